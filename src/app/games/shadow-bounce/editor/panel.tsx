import type { JSX } from 'preact';
import { t } from '../../../../i18n/translate';
import { NumberBox } from '../../../features/editor/boxes';
import { ZoomTools } from '../../../features/editor/view-widgets';
import { Group } from '../../../features/editor/widgets';
import { AnalysisPanel } from './analysis-panel';
import { Buttons, type PanelProps } from './command-buttons';
import { COMMANDS, TOOL_LABELS } from './commands';
import { PegPanel } from './peg-panel';
import { SagBox, SelectionPanel } from './selection-panel';
import { SettingsPanel } from './settings-panel';
import { canBend } from './tool-setting';

const SPACING = { min: 16, max: 256 };
const SWEEP = { min: 10, max: 340 };
const STRIKE = { min: -180, max: 180 };

/** The peg editor's controls. Each shows only while it has something to work on. */
export function Panel({ editor }: PanelProps): JSX.Element {
  return (
    <>
      <Group title={t('Tool')}>
        <Buttons editor={editor} commands={COMMANDS.tools} />
        <span class="row apart">
          <Buttons editor={editor} commands={COMMANDS.view} />
        </span>
        <ZoomTools viewport={editor.document.viewport} subject={editor.subject} />
      </Group>
      <ToolOptions editor={editor} />
      {editor.styled.length > 0 && <PegPanel editor={editor} />}
      <Light editor={editor} />
      <SelectionPanel editor={editor} />
      <AnalysisPanel editor={editor} />
      <SettingsPanel editor={editor} />
    </>
  );
}

function ToolOptions({ editor }: PanelProps): JSX.Element | null {
  const setting = editor.setting.value;
  const { tool, spacing, sweep, isBending } = setting;
  if (tool === 'select' || tool === 'peg') return null;
  return (
    <Group title={t(TOOL_LABELS[tool])}>
      <Buttons editor={editor} commands={COMMANDS.toolOptions} />
      {!(canBend(setting) && isBending) && (
        <NumberBox
          label={t('Spacing')}
          value={spacing}
          {...SPACING}
          onType={(value) => editor.set({ spacing: value ?? spacing })}
        />
      )}
      {tool === 'arc' && (
        <NumberBox
          label={t('Degrees')}
          value={sweep}
          {...SWEEP}
          onType={(value) => editor.set({ sweep: value ?? sweep })}
        />
      )}
      {tool === 'rope' && <SagBox editor={editor} sag={setting.sag} />}
    </Group>
  );
}

/** The side from which a prism is struck, and in words, what the light that is shown would do. */
function Light({ editor }: PanelProps): JSX.Element | null {
  const { strikeDegrees } = editor.setting.value;
  const light = editor.chosenTrial.value?.light;
  if (!light || !editor.isSelecting) return null;
  const lanterns = new Set(
    light.flashes.flatMap(({ lantern, reached }) =>
      light.beams.length > 0 ? [lantern, ...reached] : reached,
    ),
  );
  return (
    <Group title={t('noun|Light')}>
      {editor.prism.value && (
        <NumberBox
          label={t('Struck from, in degrees')}
          value={strikeDegrees}
          {...STRIKE}
          onType={(value) => editor.set({ strikeDegrees: value ?? strikeDegrees })}
        />
      )}
      <p class="aside">
        {t(
          'Takes {pegs, plural, one {# peg} other {# pegs}}, and reaches {lanterns, plural, one {# lantern} other {# lanterns}}.',
          { pegs: light.taken.length, lanterns: lanterns.size },
        )}
      </p>
    </Group>
  );
}
