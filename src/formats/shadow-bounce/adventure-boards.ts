import type { Board } from '../../rules/shadow-bounce/board';
import { POWERS } from '../../rules/shadow-bounce/powers';
import { namedInOrder } from '../built-in';
import { readExactBoard } from './exact-form';

/** The boards in each of Adventure's worlds. */
const BOARDS_PER_WORLD = 6;

const FILES = import.meta.glob<string>('../../../boards/adventure/*.csv', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** The ids of the powers that the player has on reaching a board. One that no board brings is there from the start. */
export function powersAt(board: number): string[] {
  const boards = adventureBoards();
  return POWERS.map(({ id }) => id).filter((id) => boards.findIndex(({ power }) => power === id) <= board);
}

let parsed: readonly Board[] | undefined;

/** Adventure's thirty boards, in order. */
export function adventureBoards(): Board[] {
  parsed ??= namedInOrder(FILES).map(([fileName, text], index) => {
    // The world gives the scene, and digests hash these fields in this order.
    const { name, pegs, scene: _scene, ...settings } = readExactBoard(fileName, text);
    return { name, pegs, world: Math.floor(index / BOARDS_PER_WORLD), ...settings };
  });
  return [...parsed];
}

/** Whether a board is the first of its world. */
export function opensWorld({ name, world }: Board): boolean {
  return world !== undefined && adventureBoards()[world * BOARDS_PER_WORLD]?.name === name;
}
