import type { JSX } from 'preact';
import { msg } from '../../../../i18n/translatable';
import { t } from '../../../../i18n/translate';
import { NumberBox } from '../../../features/editor/boxes';
import { ArrowTools, ClipboardTools, Fold, Group } from '../../../features/editor/widgets';
import { Buttons, type PanelProps } from './command-buttons';
import { COMMANDS, isReady } from './commands';
import { chosenRopes, draped } from './cords';
import { chosenPegs } from './edits';
import { sagOf } from './hanging-curve';
import { withTwins } from './mirror';

const PERCENT = 100;
const COURSE_FIELDS = [
  ['x', msg('distance|Across'), 500],
  ['y', msg('distance|Down'), 400],
  ['seconds', msg('Seconds'), 120],
] as const;
const NUDGE_LABELS = {
  left: msg('Nudge left'),
  up: msg('Nudge up'),
  down: msg('Nudge down'),
  right: msg('Nudge right'),
};

/** What can be done with the selection. Until Select has one, that is only to make one. */
export function SelectionPanel({ editor }: PanelProps): JSX.Element {
  const chosen = editor.isSelecting ? editor.layout.value.chosen.length : 0;
  return (
    <>
      <Group title={t('Selection')}>
        <Buttons editor={editor} commands={COMMANDS.choosing} />
        {chosen > 0 && <Buttons editor={editor} commands={COMMANDS.selection} />}
        <ClipboardTools clipboard={editor.document.clipboard} target={editor} canCopy={chosen > 0} />
        {chosen > 0 && <ArrowTools labels={NUDGE_LABELS} onPress={(heading) => editor.nudge(heading)} />}
      </Group>
      {chosen > 0 && <Ropes editor={editor} />}
      {chosen > 1 && (
        <Fold title={t('Align')} isOpen={editor.folds.align}>
          <Buttons editor={editor} commands={COMMANDS.alignment} />
        </Fold>
      )}
      {chosen > 0 && <Motion editor={editor} />}
    </>
  );
}

/** The sag of the selected ropes, or with the rope tool, of the next to be laid. */
export function SagBox({ editor, sag }: PanelProps & { readonly sag: number }): JSX.Element {
  const type = (percent: number | null): void => {
    if (percent === null) return;
    const { isMirroring } = editor.setting.value;
    if (editor.isSelecting)
      editor.revise((layout) => draped(isMirroring ? withTwins(layout) : layout, percent / PERCENT));
    else editor.set({ sag: percent / PERCENT });
  };
  return (
    <NumberBox
      label={t('Sag %')}
      value={Math.round(sag * PERCENT)}
      min={0}
      max={PERCENT}
      onType={type}
      onDone={() => editor.document.history.closeStep()}
    />
  );
}

function Ropes({ editor }: PanelProps): JSX.Element | null {
  if (!COMMANDS.ropes.some((command) => isReady(command, editor))) return null;
  const [rope] = chosenRopes(editor.layout.value);
  return (
    <Group title={t('Rope')}>
      <Buttons editor={editor} commands={COMMANDS.ropes} />
      {rope && <SagBox editor={editor} sag={sagOf(chosenPegs(rope))} />}
    </Group>
  );
}

function Motion({ editor }: PanelProps): JSX.Element {
  const { course } = editor.setting.value;
  return (
    <Fold title={t('Slide and orbit')} isOpen={editor.folds.motion}>
      <span class="row line">
        <Buttons editor={editor} commands={COMMANDS.motion} />
      </span>
      {COURSE_FIELDS.map(([field, label, most]) => (
        <NumberBox
          key={field}
          label={t(label)}
          value={course[field]}
          min={-most}
          max={most}
          onType={(value) => editor.set({ course: { ...course, [field]: value ?? course[field] } })}
        />
      ))}
    </Fold>
  );
}
