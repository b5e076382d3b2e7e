import type { JSX } from 'preact';
import type { Trophies } from '../../../../formats/saves';
import { pegFormat } from '../../../../formats/shadow-bounce/format';
import { formatList, formatNumber } from '../../../../i18n/intl';
import { t } from '../../../../i18n/translate';
import type { Board } from '../../../../rules/shadow-bounce/board';
import { boardTitle } from '../../../text/words';
import { STARS, starTrophy } from './stars';
import { Thumbnail } from './thumbnail';

interface Props {
  readonly board: Board;
  readonly trophies: Trophies;
  readonly isLocked: boolean;
  /** Whether it has the saved run, which pressing it continues. */
  readonly isUnderWay: boolean;
  /** Whether it is the one that the map offers first. */
  readonly isMain: boolean;
  onPress(): void;
}

/** A board on the map. */
export function Tile({ board, trophies, isLocked, isUnderWay, isMain, onPress }: Props): JSX.Element {
  const earned = STARS.map((star) => starTrophy(board, star) in trophies);
  const best = trophies[starTrophy(board, 'cleared')];
  const title = boardTitle(pegFormat, board);
  const stars = earned.filter(Boolean).length;
  const standing = isLocked ? t('locked') : t('{stars, plural, one {# star} other {# stars}}', { stars });
  const record = best
    ? t('Best {record}', { record: formatNumber(best) })
    : t('Par {par}', { par: board.par ?? 0 });
  return (
    <button
      type="button"
      class={isMain ? 'tile main' : 'tile'}
      disabled={isLocked}
      aria-label={formatList([title, standing, ...(isUnderWay ? [t('under way')] : [])], 'unit')}
      onClick={onPress}
    >
      <Thumbnail board={board} />
      {title}
      <span class="stars">{earned.map((isEarned) => (isEarned ? '★' : '☆')).join('')}</span>
      <small>{isLocked ? t('Locked') : isUnderWay ? t('Continue') : record}</small>
    </button>
  );
}
