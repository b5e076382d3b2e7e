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
  [7, 5, 7, 7, 7, 7],
  [7, 7, 8, 7, 7, 7],
  [7, 8, 9, 8, 9, 9],
  [8, 7, 8, 9, 9, 9],
  [8, 10, 10, 7, 9, 10],
].flat();

/** The powers that the player has on reaching a board, the newest last. */
export function powersAt(board: number): Power[] {
  return POWERS.filter((power) => POWER_BOARDS[power] <= board);
}

/** Adventure's thirty boards, in order. */
export function adventureBoards(): Board[] {
  return namedInOrder(FILES).map(([name, text], index) => ({
    ...readExactBoard(name, text),
    world: Math.floor(index / BOARDS_PER_WORLD),
    par: PARS[index],
    power: powersAt(index).at(-1),
    isDark: index >= DARK_WORLD * BOARDS_PER_WORLD,
  }));
}
