import type { JSX } from 'preact';
import { t } from '../../../../i18n/translate';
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
            key={commands.indexOf(command)}
            label={t(command.label)}
            chord={command.chord}
            isOn={command.isOn?.(editor)}
            onPress={() => command.run(editor)}
          />
        ))}
    </>
  );
}
