import type { JSX } from 'preact';
import { Tool } from '../../../features/editor/widgets';
import { type EditCommand, isReady } from './commands';
import type { PegTools } from './peg-tools';

/** What each part of the panel is given. */
export interface PanelProps {
  readonly editor: PegTools;
}

/** A button for each command that applies. */
export function Buttons({
  editor,
  commands,
}: PanelProps & { commands: readonly EditCommand[] }): JSX.Element {
  return (
    <>
      {commands
        .filter((command) => isReady(command, editor))
        .map((command) => (
          <Tool
            key={command.label}
            label={command.label}
            hint={command.chord
              ?.replace('mod', 'Ctrl')
              .replace(/\b[a-z]/g, (initial) => initial.toUpperCase())}
            isOn={command.isOn?.(editor)}
            onPress={() => command.run(editor)}
          />
        ))}
    </>
  );
}
