import type { JSX } from 'preact';
import { pickAndOpen } from '../files/open';
import { shareRun } from '../replays/load';
import { AidButtons } from './aids';
import { Button } from './buttons';
import { LeaveButton } from './leave-button';
import { Screen, type ShellProps } from './screen';

/** The menu over a paused run. */
export function PauseScreen({ shell }: ShellProps): JSX.Element {
  return (
    <Screen kind="pause" heading="Paused">
      <div class="menu">
        <Button main onPress={() => shell.stage.back()}>
          Resume
        </Button>
        <Button onPress={() => shell.runs.restart()}>Restart</Button>
        <AidButtons shell={shell} screen="pause" />
        <Button onPress={() => shell.stage.open('settings')}>Settings</Button>
        <Button onPress={() => shell.stage.open('help')}>Help</Button>
        <Button onPress={() => shareRun(shell)}>Replay</Button>
        <Button onPress={() => pickAndOpen(shell)}>Open files</Button>
        <LeaveButton shell={shell} />
      </div>
    </Screen>
  );
}
