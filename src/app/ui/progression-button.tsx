import type { JSX } from 'preact';
import { msg } from '../../i18n/translatable';
import { t } from '../../i18n/translate';
import type { Progression, ProgressionHost } from '../contracts/page-game';
import { fetchBoards, fetched } from '../services/fetched';
import type { Uses } from '../session/parts';
import { Button } from './buttons';

/** Opens a progression's own screen. */
export function ProgressionButton({
  progression,
  label = t(progression.label),
  ...parts
}: Uses<'screens' | 'runs' | 'notices' | 'progress' | 'preferences' | 'tasks'> & {
  readonly progression: Progression;
  readonly label?: string;
}): JSX.Element {
  const { screens, runs, progress } = parts;
  const host: ProgressionHost = {
    isOneSwitch: parts.preferences.settings.value.isOneSwitch,
    trophies: () => progress.trophies(),
    bestScores: (mode) => progress.bestScores(screens.game.format, mode),
    savedRun: (mode) => progress.runs.load(screens.game.format, mode)?.run ?? null,
    continueSaved: (mode) => void runs.continueSaved(mode),
    play: (setup, choices) => void runs.playAsChosen(setup, choices),
    open: (screen) => screens.open(screen),
    back: () => screens.back(),
  };
  const open = async (): Promise<void> => {
    const { format } = screens.game;
    const screen = fetched(progression.loadScreen());
    const loading = Promise.all([screen, fetchBoards(format, progression.modes)]);
    if (!(await parts.tasks.waitFor(t('Opening {name}', { name: progression.label }), loading))) return;
    const Chosen = await screen;
    screens.open(() => <Chosen host={host} />);
  };
  return (
    <Button
      onPress={() =>
        void parts.notices.attempt(
          'progression',
          msg('{name} did not open', { name: progression.label }),
          open,
        )
      }
    >
      {label}
    </Button>
  );
}
