import type { JSX } from 'preact';
import { t } from '../../../i18n/translate';
import { TRIAL_KEY } from '../../contracts/controls';
import { modeName } from '../../text/words';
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
      <h1 class="unseen">{t('{game} editor', { game: parts.screens.game.title })}</h1>
      <div class="editor-bar">
        <NameBox history={history} />
        <Tool
          label={t('Undo')}
          chord="mod+z"
          isEnabled={history.past.value.length > 0}
          onPress={() => step('undo')}
        >
          <b class="sign">↶</b>
        </Tool>
        <Tool
          label={t('Redo')}
          chord="mod+y"
          isEnabled={history.future.value.length > 0}
          onPress={() => step('redo')}
        >
          <b class="sign">↷</b>
        </Tool>
        <Tool label={t('verb|Test')} chord={TRIAL_KEY} onPress={() => editor.toggle()} />
        <Tool
          label={t('Library')}
          onPress={() => parts.screens.open(() => <LibraryScreen editor={editor} />)}
        />
        <Tool label={t('Import')} onPress={() => parts.features.pickFiles()} />
        <Tool label={t('Export')} onPress={() => editor.export()} />
        <Tool
          label={t('Share')}
          onPress={() => parts.screens.open(() => <ShareScreen editor={editor} gather={playableBoard} />)}
        />
        <Tool label={t('Close')} onPress={() => parts.runs.showTitle()}>
          <b class="sign">×</b>
        </Tool>
      </div>
      <Surface editor={editor} holdCanvas={holdCanvas} onStep={step} />
      <div class="editor-panel">
        {tools.panel()}
        {modes.length > 1 && (
          <Group title={t('Mode')}>
            {modes.map((each) => (
              <Tool
                key={each}
                label={modeName(each)}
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
