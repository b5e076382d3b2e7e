import type { JSX } from 'preact';
import { isProgressionMode } from '../../formats/game-format';
import type { Uses } from '../session/parts';
import { Button } from './buttons';
import { ProgressionButton } from './progression-button';
import { RuleList } from './rule-list';
import { formatRecord } from './scores-screen';
import { Screen } from './screen';

/** The game's name, its rules in a few lines, one click to play, and the choice of games. */
export function TitleScreen(
  parts: Uses<'screens' | 'driver' | 'runs' | 'games' | 'features' | 'notices' | 'progress' | 'tasks'>,
): JSX.Element {
  const { screens, runs, features } = parts;
  const { title, tagline, ruleLines, format, progression } = screens.game;
  const saved = runs.savedModes.value;
  const [first] = runs.standings.value;
  const modes = format.modes.filter((mode) => !isProgressionMode(format, mode));
  const startLabel = (mode: string): string => {
    if (modes.length > 1) return `${saved.includes(mode) ? 'New' : 'Play'} ${mode}`;
    return saved.includes(mode) ? 'New game' : 'Play';
  };
  const continueButtons = (isProgression: boolean): JSX.Element[] =>
    saved
      .filter((mode) => isProgressionMode(format, mode) === isProgression)
      .map((mode) => (
        <Button key={mode} main={mode === saved[0]} onPress={() => void runs.continueSaved(mode)}>
          {format.modes.length > 1 ? `Continue ${mode}` : 'Continue'}
        </Button>
      ));
  return (
    <Screen key={title} kind="title" heading={title}>
      <p class="tagline">{tagline}</p>
      <RuleList lines={ruleLines} />
      <div class="actions">
        {continueButtons(false)}
        {modes.map((mode, index) => (
          <Button
            key={mode}
            main={saved.length === 0 && index === 0}
            onPress={() => runs.introduce({ mode })}
          >
            {startLabel(mode)}
          </Button>
        ))}
        {continueButtons(true)}
        {progression && <ProgressionButton {...parts} progression={progression} />}
      </div>
      <GamePicker {...parts} />
      <div class="actions quiet">
        {first?.scores[0] && (
          <Button onPress={() => screens.open('scores')}>
            Best {formatRecord(first.leaderboard, first.scores[0])}
          </Button>
        )}
        <Button onPress={() => screens.open('help')}>Help</Button>
        <Button onPress={() => screens.open('settings')}>Settings</Button>
        <Button onPress={() => features.openEditor()}>Editor</Button>
        <Button onPress={() => features.pickFiles()}>Open files</Button>
      </div>
    </Screen>
  );
}

function GamePicker(parts: Uses<'screens' | 'runs' | 'games' | 'notices'>): JSX.Element {
  const { screens, games } = parts;
  const choose = async (name: string): Promise<void> => {
    const game = await games.load(name);
    // The player may have started a run while it was being fetched.
    if (screens.isOnTitle.value && game !== screens.game) parts.runs.showTitle(game);
  };
  return (
    <fieldset class="choices games" aria-label="Game">
      {games.listings.map(({ name, title }) => (
        <button
          key={name}
          type="button"
          aria-pressed={name === screens.game.format.name}
          onClick={() => void parts.notices.attempt('game', `${title} did not open`, () => choose(name))}
        >
          {title}
        </button>
      ))}
    </fieldset>
  );
}
