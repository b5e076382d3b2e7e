import type { JSX } from 'preact';
import { NameBox } from './boxes';
import type { Editor } from './editor';
import { LibraryScreen } from './library-screen';
import { playableBoard } from './playable-set';
import { ShareScreen } from './share-screen';
import { Surface } from './surface';
import { Group, Tool } from './widgets';

interface Props {
  readonly editor: Editor;
  holdCanvas(field: HTMLElement | null): void;
}

/** The editor: a bar, the field, and its tools' panel. */
export function EditorScreen({ editor, holdCanvas }: Props): JSX.Element {
  const { parts, mode, modes } = editor;
  const { history, tools } = editor.open.value;
  const step = (way: 'undo' | 'redo'): void => {
    tools.cancel();
    history[way]();
  };
  return (
    <div class="editor" inert={parts.screens.menu.value !== undefined}>
      <h1 class="unseen">{parts.screens.game.title} editor</h1>
      <div class="editor-bar">
        <NameBox history={history} />
        <Tool
          label="Undo"
          hint="Ctrl+Z"
          isEnabled={history.past.value.length > 0}
          onPress={() => step('undo')}
        />
        <Tool
          label="Redo"
          hint="Ctrl+Y"
          isEnabled={history.future.value.length > 0}
          onPress={() => step('redo')}
        />
        <Tool label="Test" hint="T" onPress={() => editor.toggle()} />
        <Tool label="Library" onPress={() => parts.screens.open(() => <LibraryScreen editor={editor} />)} />
        <Tool label="Import" onPress={() => parts.features.pickFiles()} />
        <Tool label="Export" onPress={() => editor.export()} />
        <Tool
          label="Share"
          onPress={() => parts.screens.open(() => <ShareScreen editor={editor} gather={playableBoard} />)}
        />
        <Tool label="Close" onPress={() => parts.runs.showTitle()} />
      </div>
      <Surface editor={editor} holdCanvas={holdCanvas} onStep={step} />
      <div class="editor-panel">
        {tools.panel()}
        {modes.length > 1 && (
          <Group title="Mode">
            {modes.map((each) => (
              <Tool
                key={each}
                label={each}
                isOn={each === mode.value}
                onPress={() => editor.chooseMode(each)}
              />
            ))}
          </Group>
        )}
      </div>
    </div>
  );
}
