import type { JSX } from 'preact';
import type { Trophies } from '../../../../formats/saves';
import { formatNumber } from '../../../../i18n/intl';
import type { Board } from '../../../../rules/shadow-bounce/board';
import { count } from '../../../text/words';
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
  const stars = count(earned.filter(Boolean).length, 'star');
  const record = best ? `Best ${formatNumber(best)}` : `Par ${board.par}`;
  return (
    <button
      type="button"
      class={isMain ? 'tile main' : 'tile'}
      disabled={isLocked}
      aria-label={`${board.name}, ${isLocked ? 'locked' : stars}${isUnderWay ? ', under way' : ''}`}
      onClick={onPress}
    >
      <Thumbnail board={board} />
      {board.name}
      <span class="stars">{earned.map((isEarned) => (isEarned ? '★' : '☆')).join('')}</span>
      <small>{isLocked ? 'Locked' : isUnderWay ? 'Continue' : record}</small>
    </button>
  );
}
