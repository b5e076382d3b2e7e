import type { JSX } from 'preact';
import { usesBuiltInBoards } from '../../formats/board-identity';
import { dateFormat } from '../../i18n/intl';
import { t } from '../../i18n/translate';
import type { Standings } from '../services/storage/progress';
import type { Uses } from '../session/parts';
import { formatRecord } from '../text/words';
import { MenuScreen } from './menu-screen';
import './table.css';

/** The best ranked runs: on the boards of the run in hand, or from the title on the built-in ones. */
export function ScoresScreen({
  screens,
  saver,
  progress,
}: Uses<'screens' | 'saver' | 'progress'>): JSX.Element {
  const { format, set } = screens.game;
  const setup = screens.recording?.setup;
  const all = setup ? progress.standings(format, setup) : saver.standings.value;
  const only = all.length === 1 ? all[0]?.leaderboard.title : undefined;
  return (
    <MenuScreen screens={screens} kind="scores" heading={only ? t(only) : t('Records')}>
      {setup && !set && !usesBuiltInBoards(format, setup) && (
        <p>{t('These boards have records of their own.')}</p>
      )}
      {all.map((standings) => (
        <Table key={t(standings.leaderboard.title)} {...standings} hasCaption={!only} />
      ))}
    </MenuScreen>
  );
}

function Table({ leaderboard, scores, hasCaption }: Standings & { hasCaption: boolean }): JSX.Element {
  return (
    <table>
      {hasCaption && <caption>{t(leaderboard.title)}</caption>}
      <thead>
        <tr>
          {[
            leaderboard.isTimed ? t('Time') : t('Score'),
            t('column-of-outcomes|Run'),
            t('Seed'),
            t('Date'),
          ].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {scores.map((record) => (
          <tr key={Object.values(record).join()}>
            <th scope="row">{formatRecord(leaderboard, record)}</th>
            <td>{record.status === 'won' ? t('Won') : t('Lost')}</td>
            <td>{record.seed}</td>
            <td>{dateFormat({ dateStyle: 'medium' }).format(new Date(record.date))}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
