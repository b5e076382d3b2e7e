import type { Trophies } from '../../../../formats/saves';
import type { Board } from '../../../../rules/shadow-bounce/board';
import { type Stars, starsOf } from '../../../../rules/shadow-bounce/modes/stars';
import type { State } from '../../../../rules/shadow-bounce/state';

/** A board's three stars, in order. */
export const STARS = ['cleared', 'par', 'everyPeg'] as const satisfies readonly (keyof Stars)[];

/** The stars that a run keeps. An unranked one keeps only the first. */
export function keptStars(state: State): Stars {
  const stars = starsOf(state);
  return state.ranked ? stars : { ...stars, par: false, everyPeg: false };
}

/** The name of a star's trophy, whose figure is its best score. Players store it, so a board's name is for good. */
export function starTrophy({ name }: Board, star: keyof Stars): string {
  return `adventure/${name}/${star}`;
}

/** How many boards have their first star. */
export function countCleared(trophies: Trophies): number {
  return Object.keys(trophies).filter((name) => /^adventure\/.*\/cleared$/.test(name)).length;
}

/** The first board, from 0, that has not been cleared; or the last, if all have. */
export function frontier(boards: readonly Board[], trophies: Trophies): number {
  const first = boards.findIndex((board) => !isCleared(board, trophies));
  return first < 0 ? boards.length - 1 : first;
}

/** Whether a board, from 0, may be played for its stars: it has been reached, or has been cleared before. */
export function isOpen(boards: readonly Board[], index: number, trophies: Trophies): boolean {
  const board = boards[index];
  return board !== undefined && (index <= frontier(boards, trophies) || isCleared(board, trophies));
}

/** Whether a board has its first star. */
export function isCleared(board: Board, trophies: Trophies): boolean {
  return starTrophy(board, 'cleared') in trophies;
}
