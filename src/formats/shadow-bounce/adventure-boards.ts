import { LATEST_RULESET, RULESETS, type Ruleset } from '../../rules/rulesets';
import type { Board } from '../../rules/shadow-bounce/board';
import { POWERS } from '../../rules/shadow-bounce/powers';
import { VARIANTS } from '../../rules/shadow-bounce/rulesets';
import { areSameBoards } from '../board-identity';
import { ADVENTURE_FILES } from './adventure-files';
import { readExactBoard } from './exact-form';

/** The boards in each of Adventure's worlds. */
export const BOARDS_PER_WORLD = 6;

// Only the page has a download to keep small. A top-level `await` would stop some bundlers from taking the library.
let files: Readonly<Record<string, string>> | undefined = import.meta.env.SSR ? ADVENTURE_FILES : undefined;
const parsed = new Map<string, readonly Board[]>();

/** Fetches Adventure's boards and the trick shots. The page must wait for this before it calls anything else here. */
export async function loadAdventureBoards(): Promise<void> {
  if (!import.meta.env.SSR) files ??= (await import('./adventure-files')).ADVENTURE_FILES;
}

/** Whether Adventure's boards have been fetched. */
export function hasAdventureBoards(): boolean {
  return files !== undefined;
}

/** Adventure's thirty boards, in order. Every ruleset's have the same names. */
export function adventureBoards(ruleset: Ruleset = LATEST_RULESET): Board[] {
  return readFolder(VARIANTS[ruleset].adventureFolder, inWorld);
}

/** The trick shots, in order. */
export function trickBoards(): Board[] {
  return readFolder('tricks', (board) => board);
}

/** The place on the map, from 0, of a run's only board, if that is one of any ruleset's own; otherwise -1. */
export function placeOnMap(boards: readonly { readonly name: string }[]): number {
  const place = adventureBoards().findIndex(({ name }) => name === boards[0]?.name);
  const isOwn = (ruleset: Ruleset): boolean =>
    areSameBoards(adventureBoards(ruleset).slice(place, place + 1), boards);
  return place >= 0 && RULESETS.toReversed().some(isOwn) ? place : -1;
}

/** The ids of the powers that the player has on reaching a board. One that no board brings is there from the start. */
export function powersAt(board: number): string[] {
  const boards = adventureBoards();
  return POWERS.map(({ id }) => id).filter((id) => boards.findIndex(({ power }) => power === id) <= board);
}

/** Whether a board is the first of its world. */
export function opensWorld({ name, world }: Board): boolean {
  return world !== undefined && adventureBoards()[world * BOARDS_PER_WORLD]?.name === name;
}

/** The world gives the scene, and digests hash these fields in this order. */
function inWorld({ name, pegs, scene: _scene, ...settings }: Board, index: number): Board {
  return { name, pegs, world: Math.floor(index / BOARDS_PER_WORLD), ...settings };
}

function readFolder(folder: string, finish: (board: Board, index: number) => Board): Board[] {
  const texts = files;
  if (!texts) throw new Error("Adventure's boards have not been fetched; await loadAdventureBoards() first.");
  const boards =
    parsed.get(folder) ??
    Object.keys(texts)
      .filter((path) => path.includes(`/${folder}/`))
      .sort()
      .map((path, index) => finish(readExactBoard(path, texts[path] ?? ''), index));
  parsed.set(folder, boards);
  return [...boards];
}
