import type { JSX } from 'preact';
import { pickAndOpen } from '../files/open';
import { Button } from './buttons';
import { formatNumber } from './figure';
import { RuleList } from './rule-list';
import { Screen, type ShellProps } from './screen';

/** The game's name, its rules in a few lines, and one click to play. */
export function TitleScreen({ shell }: ShellProps): JSX.Element {
  const { title, tagline, ruleLines } = shell.game;
  const canContinue = shell.savedRun.value !== null;
  const [best] = shell.scores.value;
  return (
    <Screen kind="title" heading={title}>
      <p class="tagline">{tagline}</p>
      <RuleList lines={ruleLines} />
      <div class="actions">
        <Button main onPress={() => (canContinue ? void shell.continueRun() : shell.play())}>
          {canContinue ? 'Continue' : 'Play'}
        </Button>
        {canContinue && <Button onPress={() => shell.play()}>New game</Button>}
      </div>
      <div class="actions quiet">
        {best && <Button onPress={() => shell.open('scores')}>Best {formatNumber(best.score)}</Button>}
        <Button onPress={() => shell.open('help')}>Help</Button>
        <Button onPress={() => shell.open('settings')}>Settings</Button>
        <Button onPress={() => pickAndOpen(shell)}>Open files</Button>
      </div>
    </Screen>
  );
}
