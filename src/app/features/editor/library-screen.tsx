import type { JSX } from 'preact';
import type { Draft } from '../../../formats/saves';
import { dateFormat } from '../../../i18n/intl';
import { t } from '../../../i18n/translate';
import { LATEST_RULESET } from '../../../rules/rulesets';
import { boardTitle, modeName } from '../../text/words';
import { Button } from '../../ui/buttons';
import { MenuScreen } from '../../ui/menu-screen';
import type { Editor } from './editor';
import { SetPicker, SetScreen, shareSet } from './set-screen';
import { Group, Tool } from './widgets';

const WHEN: Intl.DateTimeFormatOptions = { dateStyle: 'medium', timeStyle: 'short' };

/** The author's boards, and the built-in ones to start from. Boards ticked in turn make an ordered set. */
export function LibraryScreen({ editor }: { readonly editor: Editor }): JSX.Element {
  const { parts } = editor;
  const { format } = parts.screens.game;
  const drafts = editor.drafts.all();
  const set = editor.sets.among(drafts);
  const remixable = editor.modes.filter((mode) => !format.generatedModes?.includes(mode));
  const thenBack = (act: () => void) => (): void => {
    act();
    parts.screens.back();
  };
  return (
    <MenuScreen screens={parts.screens} kind="library" heading={t('Library')}>
      {drafts.length === 0 && <p>{t('Boards are saved here as you work.')}</p>}
      <SetPicker editor={editor} />
      <ul class="drafts">
        {drafts.map((draft) => (
          <li key={draft.id}>
            <Tool
              label={t('Put {board} in the set', { board: draft.name })}
              isOn={set.includes(draft)}
              onPress={() => editor.sets.toggle(draft)}
            >
              {set.indexOf(draft) + 1 || '+'}
            </Tool>
            <Tool label={draft.name} onPress={thenBack(() => editor.openDraft(draft))}>
              <span>
                {draft.name} <small>{captionOf(editor, draft)}</small>
              </span>
            </Tool>
            <Tool label={t('Delete {name}', { name: draft.name })} onPress={() => editor.remove(draft)}>
              {t('Delete')}
            </Tool>
          </li>
        ))}
      </ul>
      {drafts.length > 0 && (
        <div class="actions">
          <Button onPress={() => parts.screens.open(() => <SetScreen editor={editor} />)}>
            {t('Edit and publish the set')}
          </Button>
          {set.length > 0 && <Button onPress={() => shareSet(editor)}>{t('Share the set')}</Button>}
        </div>
      )}
      <Button onPress={thenBack(() => editor.startBlank())}>{t('New board')}</Button>
      {remixable.map((mode) => (
        <Group
          key={mode}
          title={editor.modes.length > 1 ? t('Remix from {mode}', { mode: modeName(mode) }) : t('Remix')}
        >
          {format.builtInBoards(mode, LATEST_RULESET).map((board) => (
            <Tool
              key={board.name}
              label={boardTitle(format, board)}
              onPress={thenBack(() => editor.remix(board, mode))}
            />
          ))}
        </Group>
      ))}
    </MenuScreen>
  );
}

/** A draft's mode, if the game has a choice of them, and its date, if that can be read. */
function captionOf(editor: Editor, draft: Draft): string {
  const time = Date.parse(draft.date);
  return [
    editor.modes.length > 1 && modeName(editor.modeOf(draft)),
    !Number.isNaN(time) && dateFormat(WHEN).format(time),
  ]
    .filter(Boolean)
    .join(' · ');
}
