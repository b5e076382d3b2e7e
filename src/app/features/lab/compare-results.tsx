import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { describeBoards } from '../../../formats/board-identity';
import type { GameFormat } from '../../../formats/game-format';
import { currentLanguage } from '../../../i18n/language';
import { verbatim } from '../../../i18n/translatable';
import { t } from '../../../i18n/translate';
import { formatExact } from '../../../i18n/typed-numbers';
import { drawChart } from '../../../sim/compare/chart';
import { verdictsOn } from '../../../sim/compare/compare';
import { formatMeasure, measuresIn } from '../../../sim/compare/measures';
import { modeName } from '../../text/words';
import { BOT_LABELS } from './bot-labels';
import type { Compared } from './comparer';
import { LabButton } from './widgets';
import '../../ui/table.css';

interface Props {
  readonly compared: Compared;
  readonly format: GameFormat;
  onUse(tuning: object): void;
}

/** What was compared, which differences are real, the chart, and each tuning's wins. */
export function CompareResults({ compared, format, onUse }: Props): JSX.Element {
  const { comparison, labels, field } = compared;
  const swept = field ? format.tunables[field] : undefined;
  const results = compared.results.map((result, index) => ({
    ...result,
    name:
      field && swept
        ? `${t(swept.label)} = ${formatExact(Reflect.get(result.tuning, field))}`
        : t(labels[index] ?? verbatim(result.name)),
  }));
  const { bot, runs, setup } = comparison;
  const [wins] = measuresIn(results);
  const section = useRef<HTMLElement>(null);
  const chart = useMemo(
    () => `data:image/svg+xml,${encodeURIComponent(drawChart(results, 1, field, swept && t(swept.label)))}`,
    [compared, currentLanguage()],
  );
  useLayoutEffect(() => section.current?.scrollIntoView({ block: 'start' }), [compared]);
  return (
    <section class="results" aria-label={t('Results')} ref={section}>
      <small>
        {t('{mode}, {boards}. Bot: {bot}. {runs, plural, one {# seed} other {# seeds}} from {firstSeed}.', {
          mode: modeName(setup.mode),
          boards: describeBoards(format, setup),
          bot: BOT_LABELS[bot],
          runs,
          firstSeed: setup.seed,
        })}
      </small>
      <table>
        <thead>
          <tr>
            <th scope="col">{t('Tuning')}</th>
            <th scope="col">{t('Wins (95%)')}</th>
          </tr>
        </thead>
        <tbody>
          {results.map((result) => (
            <tr key={result.name}>
              <th scope="row">
                <LabButton
                  label={t('Use {tuning}', { tuning: result.name })}
                  onPress={() => onUse(result.tuning)}
                >
                  {result.name}
                </LabButton>
              </th>
              <td>{wins && formatMeasure(wins, result)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {!field && <Verdicts results={results} />}
      <img src={chart} alt={t('A chart of each measure')} />
      {field && <Verdicts results={results} />}
    </section>
  );
}

function Verdicts({ results }: Pick<Compared, 'results'>): JSX.Element {
  return (
    <div role="status">
      {verdictsOn(results).map((verdict) => (
        <p key={verdict}>{verdict}</p>
      ))}
    </div>
  );
}
