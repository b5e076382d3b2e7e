import type { Trophies } from '../../../formats/saves';
import type { Stars } from '../../../rules/shadow-bounce/adventure/boards';
import type { Board } from '../../../rules/shadow-bounce/board';

/** A board's three stars, in order. */
export const STARS = ['cleared', 'par', 'everyPeg'] as const satisfies readonly (keyof Stars)[];

/** The name of a star's trophy, whose figure is the best score that it was earned with. */
export function starTrophy({ name }: Board, star: keyof Stars): string {
  return `adventure/${name}/${star}`;
}

/** The first board, from 0, that has not been cleared; or the last, if all have. It and those before it are open. */
export function frontier(boards: readonly Board[], trophies: Trophies): number {
  const first = boards.findIndex((board) => !(starTrophy(board, 'cleared') in trophies));
  return first < 0 ? boards.length - 1 : first;
}
