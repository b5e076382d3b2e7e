import type { JSX } from 'preact';
import { t } from '../../../../i18n/translate';
import { redsAmong } from '../../../../rules/shadow-bounce/pegs';
import { verdictOn } from '../../../../sim/shadow-bounce/analysis/findings';
import { Group, Tool } from '../../../features/editor/widgets';
import type { PanelProps } from './command-buttons';
import { FindingButton } from './overlay';

/** The count of pegs, the analysis and its findings. */
export function AnalysisPanel({ editor }: PanelProps): JSX.Element {
  const { analysis, showsHeat } = editor;
  const report = analysis.report.value;
  const progress = analysis.progress.value;
  const findings = analysis.findings.value;
  const { pegs } = editor.layout.value;
  const reds = redsAmong(pegs, editor.document.history.present.value.goal !== undefined);
  return (
    <Group
      title={t('{pegs, plural, one {# peg} other {# pegs}}, {reds, number} to turn red', {
        pegs: pegs.length,
        reds,
      })}
    >
      <Tool
        label={progress === null ? t('Analyse') : t('Cancel')}
        onPress={() => (progress === null ? analysis.start() : analysis.cancel())}
      />
      {report && (
        <Tool
          label={t('Heat map')}
          isOn={showsHeat.value}
          onPress={() => Object.assign(showsHeat, { value: !showsHeat.value })}
        />
      )}
      {progress !== null && <progress value={progress} aria-label={t('Analysis')} />}
      <p role="status">
        {report &&
          `${verdictOn(report)} ${analysis.isThorough.value && findings.length === 0 ? t('Nothing is amiss.') : ''}`}
      </p>
      {report && showsHeat.value && (
        <p class="aside">{t('The lighter a peg, the more often it is struck.')}</p>
      )}
      {findings.map((finding, index) => (
        <FindingButton key={`${index} ${finding.pegs[0]}`} editor={editor} finding={finding} />
      ))}
    </Group>
  );
}
