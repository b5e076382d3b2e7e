import type { JSX } from 'preact';
import { LONGEST_CREDIT, tidyCredit } from '../../../formats/board-set';
import type { Draft, SetDraft } from '../../../formats/saves';
import { t } from '../../../i18n/translate';
import { PresetStore } from '../../services/storage/presets';
import { presetName } from '../../text/preset-names';
import { modeName } from '../../text/words';
import { MenuScreen } from '../../ui/menu-screen';
import { MenuBox, TextBox } from './boxes';
import type { Editor } from './editor';
import { draftsInSet, modeOfSet, playableSet } from './playable-set';
import { downloadSite, removeSet, saveSetFile, testSet } from './set-actions';
import { ShareScreen } from './share-screen';
import { Tool } from './widgets';

interface Props {
  readonly editor: Editor;
}

type TuningOption = readonly [tuning: object | undefined, name: string];

/** The set in hand: its title, author, mode, tuning and order, and the ways to hand it on. */
export function SetScreen({ editor }: Props): JSX.Element {
  const { parts, sets } = editor;
  const { modes } = parts.screens.game.format;
  const drafts = draftsInSet(editor);
  const set = sets.current;
  return (
    <MenuScreen screens={parts.screens} kind="set" heading={t('The set')}>
      <div class="group fields">
        {(['title', 'author'] as const).map((field) => (
          <TextBox
            key={field}
            label={field === 'title' ? t('of-a-set|Title') : t('Author')}
            value={set[field] ?? ''}
            maxLength={LONGEST_CREDIT}
            onType={(text) => sets.change({ [field]: tidyCredit(text) })}
          />
        ))}
        {modes.length > 1 && (
          <MenuBox
            label={t('Mode')}
            value={modeOfSet(editor)}
            options={modes.map((mode) => [mode, modeName(mode)])}
            onChoose={(mode) => sets.change({ mode })}
          />
        )}
        <TuningBox editor={editor} />
      </div>
      <Order editor={editor} drafts={drafts} />
      {drafts.length === 0 ? (
        <p>{t('Add boards with the + beside each in the library.')}</p>
      ) : (
        <div class="group">
          <Tool label={t('Test the set')} onPress={() => void testSet(editor)} />
          <Tool label={t('Share a link')} onPress={() => shareSet(editor)} />
          <Tool label={t('Save file')} onPress={() => void saveSetFile(editor)} />
          <Tool label={t('Download site')} onPress={() => void downloadSite(editor)} />
          <p class="hint">
            {t('The site is a zip, which plays on itch.io or any web host as your own game.')}
          </p>
        </div>
      )}
    </MenuScreen>
  );
}

/** Chooses the set in hand, among the stored ones and a new one. It shows only once there is a set. */
export function SetPicker({ editor }: Props): JSX.Element | null {
  const { sets } = editor;
  const all = sets.all();
  if (all.length === 0) return null;
  const { id } = sets.current;
  const current = all.find((set) => set.id === id);
  const drafts = editor.drafts.all();
  const nameOf = ({ title = t('Untitled'), boards }: SetDraft): string =>
    t('{title} ({boards, plural, one {# board} other {# boards}})', {
      title,
      boards: drafts.filter((draft) => boards.includes(draft.id)).length,
    });
  return (
    <div class="group fields picker">
      <MenuBox
        label={t('set-of-boards|Set')}
        value={current}
        options={[...all.map((set) => [set, nameOf(set)] as const), [undefined, t('A new set')]]}
        onChoose={(set) => sets.choose(set)}
      />
      <Tool label={t('Delete the set')} isEnabled={current !== undefined} onPress={() => removeSet(editor)}>
        {t('Delete')}
      </Tool>
    </div>
  );
}

/** Shows a link to the set in hand. */
export function shareSet(editor: Editor): void {
  const modes = editor.sets.current.mode ? [] : draftsInSet(editor).map((draft) => editor.modeOf(draft));
  const isMixed = new Set(modes).size > 1;
  editor.parts.screens.open(() => <ShareScreen editor={editor} isMixed={isMixed} gather={playableSet} />);
}

function TuningBox({ editor: { parts, sets } }: Props): JSX.Element {
  const { format } = parts.screens.game;
  const { tuning } = sets.current;
  const own = new PresetStore(parts.saves).all().filter(({ game }) => game === format.name);
  const options: TuningOption[] = [
    [undefined, t("tuning|The mode's own")],
    ...Object.entries(format.presets).map(([id, preset]): TuningOption => [preset, t(presetName(id))]),
    ...own.map((preset): TuningOption => [preset.tuning, preset.name]),
  ];
  const match = options.find(([option]) => JSON.stringify(option) === JSON.stringify(tuning));
  return (
    <MenuBox
      label={t('Tuning')}
      value={match ? match[0] : tuning}
      options={match ? options : [...options, [tuning, t("tuning|The set's own")]]}
      onChoose={(chosen) => sets.change({ tuning: chosen && { ...chosen } })}
    />
  );
}

function Order({ editor: { sets }, drafts }: Props & { readonly drafts: readonly Draft[] }): JSX.Element {
  const mover = (draft: Draft, label: string, arrow: string, neighbour?: Draft): JSX.Element => (
    <Tool
      label={label}
      isEnabled={neighbour !== undefined}
      onPress={() => neighbour && sets.swap(draft, neighbour)}
    >
      {arrow}
    </Tool>
  );
  return (
    <ol class="order" aria-label={t('of-boards|Order')}>
      {drafts.map((draft, index) => (
        <li key={draft.id}>
          <span>
            {index + 1}. <bdi>{draft.name}</bdi>
          </span>
          {mover(draft, t('Move {board} up', { board: draft.name }), '↑', drafts[index - 1])}
          {mover(draft, t('Move {board} down', { board: draft.name }), '↓', drafts[index + 1])}
          <Tool
            label={t('Take {board} out of the set', { board: draft.name })}
            onPress={() => sets.toggle(draft)}
          >
            <span class="sign">×</span>
          </Tool>
        </li>
      ))}
    </ol>
  );
}
