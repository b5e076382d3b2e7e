import { type Board, POWERS, type Power } from '../../rules/shadow-bounce/board';
import { namedInOrder } from '../built-in';
import { readExactBoard } from './exact-form';

/** The boards in each of Adventure's worlds. */
const BOARDS_PER_WORLD = 6;
const DARK_WORLD = 4;

/** The board, from 0, that brings each power. It stays that board's and the next ones' own until the next comes. */
const POWER_BOARDS: Readonly<Record<Power, number>> = {
  multiball: 0,
  'long-guide': 3,
  fire: 6,
  'wide-bucket': 12,
  piercing: 18,
  flare: 24,
};

const FILES = import.meta.glob<string>('../../../boards/adventure/*.csv', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** Each board's par, a world to a row: one shot fewer than the casual bot's median, and at most ten. */
const PARS = [
  [7, 5, 6, 7, 6, 7],
  [6, 7, 8, 7, 7, 8],
  [8, 9, 9, 9, 9, 10],
  [8, 8, 9, 8, 8, 9],
  [9, 10, 10, 10, 10, 10],
].flat();

/** The powers that the player has on reaching a board, the newest last. */
export function powersAt(board: number): Power[] {
  return POWERS.filter((power) => POWER_BOARDS[power] <= board);
}

let parsed: readonly Board[] | undefined;

/** Adventure's thirty boards, in order. */
export function adventureBoards(): Board[] {
  parsed ??= namedInOrder(FILES).map(([name, text], index) => ({
    ...readExactBoard(name, text),
    world: Math.floor(index / BOARDS_PER_WORLD),
    par: PARS[index],
    power: powersAt(index).at(-1),
    isDark: index >= DARK_WORLD * BOARDS_PER_WORLD,
  }));
  return [...parsed];
}

/** Whether a board is the first of its world. */
export function opensWorld({ name, world }: Board): boolean {
  return world !== undefined && adventureBoards()[world * BOARDS_PER_WORLD]?.name === name;
}
