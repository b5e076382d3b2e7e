import type { JSX } from 'preact';
import { LONGEST_SETTING, MOST_SHOTS } from '../../../../formats/shadow-bounce/settings';
import { type BoardSettings, SCENES } from '../../../../rules/shadow-bounce/board';
import { adventure } from '../../../../rules/shadow-bounce/modes/adventure';
import { POWERS } from '../../../../rules/shadow-bounce/powers';
import { MenuBox, NumberBox, TextBox } from '../../../features/editor/boxes';
import { Fold, Tool } from '../../../features/editor/widgets';
import { withSettings } from './board-settings';
import type { PanelProps } from './command-buttons';

const UNSET = [undefined, 'Not set'] as const;
const SCENE_OPTIONS = [
  UNSET,
  ...SCENES.map((id) => [id, id.replace(/^./, (initial) => initial.toUpperCase())] as const),
];
const POWER_OPTIONS = [UNSET, ...POWERS.map(({ id, name }) => [id, name] as const)];
const COUNTS = [
  ['shots', 'Shots', String(adventure.shots)],
  ['par', 'Par', 'none'],
] as const;

/** A board's own settings, but for its name, which is in the editor's bar. */
export function SettingsPanel({ editor }: PanelProps): JSX.Element {
  const { history } = editor.document;
  const board = history.present.value;
  const choose = (changes: BoardSettings): void =>
    history.commit(withSettings(history.present.value, changes));
  const type = (changes: BoardSettings): void => history.revise((before) => withSettings(before, changes));
  const onDone = (): void => history.closeStep();
  return (
    <Fold title="Board settings" isOpen={editor.folds.settings}>
      <MenuBox
        label="Scene"
        value={board.scene}
        options={SCENE_OPTIONS}
        onChoose={(scene) => choose({ scene })}
      />
      <TextBox
        label="Author"
        value={board.author ?? ''}
        maxLength={LONGEST_SETTING}
        onType={(author) => type({ author })}
        onDone={onDone}
      />
      <p class="aside">Shots, par, power and dark count in Adventure and duels only.</p>
      {COUNTS.map(([field, label, placeholder]) => (
        <NumberBox
          key={field}
          {...{ label, placeholder, onDone }}
          value={board[field]}
          min={1}
          max={MOST_SHOTS}
          onType={(value) => type({ [field]: value ?? undefined })}
        />
      ))}
      <Tool
        label="Dark"
        isOn={board.isDark === true}
        onPress={() => choose({ isDark: board.isDark ? undefined : true })}
      />
      <MenuBox
        label="Power"
        value={board.power}
        options={POWER_OPTIONS}
        onChoose={(power) => choose({ power })}
      />
    </Fold>
  );
}
