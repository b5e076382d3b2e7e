import type { JSX } from 'preact';
import { LONGEST_SETTING, MOST_SHOTS } from '../../../../formats/shadow-bounce/settings';
import { msg, type Translatable } from '../../../../i18n/translatable';
import { t } from '../../../../i18n/translate';
import { type BoardSettings, SCENES, type SceneId } from '../../../../rules/shadow-bounce/board';
import { GOALS } from '../../../../rules/shadow-bounce/goals';
import { adventure } from '../../../../rules/shadow-bounce/modes/adventure';
import { trick } from '../../../../rules/shadow-bounce/modes/trick';
import { POWERS } from '../../../../rules/shadow-bounce/powers';
import { MenuBox, NumberBox, TextBox } from '../../../features/editor/boxes';
import { Fold, Tool } from '../../../features/editor/widgets';
import { goalName } from '../tricks/words';
import { withSettings } from './board-settings';
import type { PanelProps } from './command-buttons';

const SCENE_NAMES: Readonly<Record<SceneId, Translatable>> = {
  rooftops: msg('scene|Rooftops'),
  forest: msg('scene|Forest'),
  garden: msg('scene|Garden'),
  carnival: msg('scene|Carnival'),
  tides: msg('scene|Tides'),
  mirrors: msg('scene|Mirrors'),
  eclipse: msg('scene|Eclipse'),
};

/** A board's own settings, but for its name, which is in the editor's bar. */
export function SettingsPanel({ editor }: PanelProps): JSX.Element {
  const { history } = editor.document;
  const board = history.present.value;
  const choose = (changes: BoardSettings): void =>
    history.commit(withSettings(history.present.value, changes));
  const type = (changes: BoardSettings): void => history.revise((before) => withSettings(before, changes));
  const onDone = (): void => history.closeStep();
  const counts = [
    ['shots', t('Shots'), String((board.goal ? trick : adventure).shots)],
    ['par', t('Par'), '–'],
  ] as const;
  return (
    <Fold title={t('Board settings')} isOpen={editor.folds.settings}>
      <MenuBox
        label={t('Scene')}
        value={board.scene}
        options={optionsOf(SCENES.map((id) => [id, SCENE_NAMES[id]]))}
        onChoose={(scene) => choose({ scene })}
      />
      <TextBox
        label={t('Author')}
        value={board.author ?? ''}
        maxLength={LONGEST_SETTING}
        onType={(author) => type({ author })}
        onDone={onDone}
      />
      <p class="aside">
        {t(
          'Shots and dark do not count in Classic. Par and power are for Adventure and duels. Of these, a night run reads par and dark.',
        )}
      </p>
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
        label={t('board-is|Dark')}
        isOn={board.isDark === true}
        onPress={() => choose({ isDark: board.isDark ? undefined : true })}
      />
      <MenuBox
        label={t('Power')}
        value={board.power}
        options={optionsOf(POWERS.map(({ id, name }) => [id, name]))}
        onChoose={(power) => choose({ power })}
      />
      <p class="aside">
        {t('The goal and hint are for a trick shot, which has one shot unless you give it more.')}
      </p>
      <MenuBox
        label={t('Goal')}
        value={board.goal}
        options={optionsOf(GOALS.map((goal) => [goal.id, goalName(goal)]))}
        onChoose={(goal) => choose({ goal })}
      />
      <TextBox
        label={t('Hint')}
        value={board.hint ?? ''}
        maxLength={LONGEST_SETTING}
        onType={(hint) => type({ hint })}
        onDone={onDone}
      />
    </Fold>
  );
}

/** A menu's options, after one that leaves the setting out. */
function optionsOf<Id>(
  named: readonly (readonly [Id, Translatable])[],
): (readonly [Id | undefined, string])[] {
  return [[undefined, t('Not set')], ...named.map(([id, name]) => [id, t(name)] as const)];
}
