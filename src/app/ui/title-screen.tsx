import type { JSX } from 'preact';
import { pickAndOpen } from '../files/open';
import { Button } from './buttons';
import { formatNumber } from './figure';
import { RuleList } from './rule-list';
import { Screen, type ShellProps } from './screen';

/** The game's name, its rules in a few lines, and one click to play. */
export function TitleScreen({ shell }: ShellProps): JSX.Element {
  const { title, tagline, ruleLines } = shell.game;
  const canContinue = shell.runs.saved.value !== null;
  const [best] = shell.runs.scores.value;
  return (
    <Screen kind="title" heading={title}>
      <p class="tagline">{tagline}</p>
      <RuleList lines={ruleLines} />
      <div class="actions">
        <Button main onPress={() => (canContinue ? void shell.runs.continueSaved() : shell.runs.play())}>
          {canContinue ? 'Continue' : 'Play'}
        </Button>
        {canContinue && <Button onPress={() => shell.runs.play()}>New game</Button>}
      </div>
      <div class="actions quiet">
        {best && <Button onPress={() => shell.stage.open('scores')}>Best {formatNumber(best.score)}</Button>}
        <Button onPress={() => shell.stage.open('help')}>Help</Button>
        <Button onPress={() => shell.stage.open('settings')}>Settings</Button>
        <Button onPress={() => pickAndOpen(shell)}>Open files</Button>
      </div>
    </Screen>
  );
}
