import type { JSX } from 'preact';
import { Button } from './buttons';
import type { ShellProps } from './screen';

/** Leaves a run: for the editor if it is a trial, and otherwise for the title. */
export function LeaveButton({ shell }: ShellProps): JSX.Element {
  const workshop = shell.stage.workshop.value;
  return workshop ? (
    <Button onPress={() => workshop.toggle()}>Back to editing</Button>
  ) : (
    <Button onPress={() => shell.runs.showTitle()}>Title screen</Button>
  );
}
