import type { JSX } from 'preact';
import { formatList, formatNumber } from '../../../../i18n/intl';
import { t } from '../../../../i18n/translate';
import type { Earnings, Held } from '../../../../rules/shadow-bounce/night/night-state';
import { upgradeById } from '../../../../rules/shadow-bounce/night/upgrades/table';
import { familyStyle, Token } from './upgrade-parts';
import { heldName } from './words';
import './earnings.css';

/** What each upgrade earned in a run, most points first. */
export function EarningsList({ rows }: { readonly rows: readonly (Held & Earnings)[] }): JSX.Element {
  const most = Math.max(1, ...rows.map(({ points }) => points));
  return (
    <ul class="upgrade-list earnings" aria-label={t('What each upgrade earned')}>
      {rows
        .toSorted((a, b) => b.points - a.points || b.acts - a.acts)
        .map((row) => (
          <li
            key={row.id}
            style={{
              ...familyStyle(upgradeById(row.id).family),
              '--filled': `${(100 * row.points) / most}%`,
            }}
          >
            <Token id={row.id} />
            <div>
              <strong>
                {heldName(row)} {row.points > 0 && <span>+{formatNumber(row.points)}</span>}
              </strong>{' '}
              {deeds(row)}
            </div>
          </li>
        ))}
    </ul>
  );
}

/** What an upgrade was counted for, beside points. */
export function deeds({ acts, pegs, shots }: Earnings): string {
  const done = [
    acts > 0 && t('acted {times, plural, =1 {once} other {# times}}', { times: acts }),
    pegs > 0 && t('took {pegs, plural, one {# peg} other {# pegs}}', { pegs }),
    shots > 0 && t('won {shots, plural, one {# shot} other {# shots}}', { shots }),
  ].filter((deed) => deed !== false);
  return formatList(done, 'unit') || t('nothing counted');
}
