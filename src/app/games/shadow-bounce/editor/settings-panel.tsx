import type { JSX } from 'preact';
import { LONGEST_SETTING, MOST_SHOTS } from '../../../../formats/shadow-bounce/settings';
import { t } from '../../../../i18n/translate';
import { type BoardSettings, SCENES } from '../../../../rules/shadow-bounce/board';
import { GOALS } from '../../../../rules/shadow-bounce/goals';
import { adventure } from '../../../../rules/shadow-bounce/modes/adventure';
import { trick } from '../../../../rules/shadow-bounce/modes/trick';
import { POWERS } from '../../../../rules/shadow-bounce/powers';
import { MenuBox, NumberBox, TextBox } from '../../../features/editor/boxes';
import { Fold, Tool } from '../../../features/editor/widgets';
import { goalName } from '../tricks/words';
import { withSettings } from './board-settings';
import type { PanelProps } from './command-buttons';

const UNSET = [undefined, 'Not set'] as const;
const SCENE_OPTIONS = [
  UNSET,
  ...SCENES.map((id) => [id, id.replace(/^./, (initial) => initial.toUpperCase())] as const),
];
const powerOptions = () => [UNSET, ...POWERS.map(({ id, name }) => [id, t(name)] as const)];
const goalOptions = () => [UNSET, ...GOALS.map((goal) => [goal.id, t(goalName(goal))] as const)];

/** A board's own settings, but for its name, which is in the editor's bar. */
export function SettingsPanel({ editor }: PanelProps): JSX.Element {
  const { history } = editor.document;
  const board = history.present.value;
  const choose = (changes: BoardSettings): void =>
    history.commit(withSettings(history.present.value, changes));
  const type = (changes: BoardSettings): void => history.revise((before) => withSettings(before, changes));
  const onDone = (): void => history.closeStep();
  const counts = [
    ['shots', 'Shots', String((board.goal ? trick : adventure).shots)],
    ['par', 'Par', 'none'],
  ] as const;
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
      <p class="aside">Shots and dark do not count in Classic. Par and power are for Adventure and duels.</p>
      {counts.map(([field, label, placeholder]) => (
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
        options={powerOptions()}
        onChoose={(power) => choose({ power })}
      />
      <p class="aside">The goal and hint are for a trick shot, which has one shot unless you give it more.</p>
      <MenuBox
        label="Goal"
        value={board.goal}
        options={goalOptions()}
        onChoose={(goal) => choose({ goal })}
      />
      <TextBox
        label="Hint"
        value={board.hint ?? ''}
        maxLength={LONGEST_SETTING}
        onType={(hint) => type({ hint })}
        onDone={onDone}
      />
    </Fold>
  );
}
