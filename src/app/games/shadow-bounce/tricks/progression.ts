import { areSameBoards } from '../../../../formats/board-identity';
import type { Trophies } from '../../../../formats/saves';
import { adventureBoards, trickBoards } from '../../../../formats/shadow-bounce/adventure-boards';
import { msg } from '../../../../i18n/translatable';
import type { Setup } from '../../../../rules/contract';
import type { Board } from '../../../../rules/shadow-bounce/board';
import type { PegGameTypes } from '../../../../rules/shadow-bounce/rules';
import type { State } from '../../../../rules/shadow-bounce/state';
import type { ModeProgression, ProgressionResult } from '../../../contracts/page-game';
import { isOpen } from '../adventure/stars';
import { WORLDS } from '../adventure/worlds';
import { RULE_LINES } from './words';

type Result = ProgressionResult<PegGameTypes>;

const NOTHING: Result = { trophies: {}, honours: [] };

/** The trick shots' part of Adventure. */
export const trickProgression: ModeProgression<PegGameTypes> = {
  ruleLines: RULE_LINES,
  boardsFor: (trophies) => [unsolved(trophies)[0] ?? trickBoards()[0] ?? []].flat(),
  resultOf,
};

/** The world of a built-in trick shot, from 0. */
export function worldOfTrick({ scene }: Board): number {
  return WORLDS.findIndex((world) => world.scene === scene);
}

/** Whether a trick shot may be played for its tick, which is so once its world is open. */
export function isTrickOpen(trick: Board, trophies: Trophies): boolean {
  const boards = adventureBoards();
  const opening = boards.findIndex(({ world }) => world === worldOfTrick(trick));
  return isOpen(boards, opening, trophies);
}

/** Whether a trick shot has its tick. */
export function isSolved(trick: Board, trophies: Trophies): boolean {
  return trophyOf(trick) in trophies;
}

/** The name of a tick's trophy, whose figure is its best score. Players store it, so a trick shot's name is for good. */
function trophyOf({ name }: Board): string {
  return `trick/${name}/solved`;
}

function unsolved(trophies: Trophies): Board[] {
  return trickBoards().filter((trick) => isTrickOpen(trick, trophies) && !isSolved(trick, trophies));
}

function resultOf({ mode, boards }: Setup<PegGameTypes>, state: State, held: Trophies): Result {
  const tricks = trickBoards();
  const trick = tricks.find((each) => areSameBoards([each], boards));
  if (!trick || state.phase !== 'won') return NOTHING;
  if (!isTrickOpen(trick, held))
    return { ...NOTHING, notes: [msg('You have not reached its world on the map, so it earns no tick.')] };
  if (!state.ranked) return { ...NOTHING, notes: [msg('An unranked run earns no tick.')] };
  const trophies = { [trophyOf(trick)]: state.score };
  const after = { ...held, ...trophies };
  const solved = tricks.filter((each) => isSolved(each, after));
  const left = unsolved(after);
  const next = left.find((each) => tricks.indexOf(each) > tricks.indexOf(trick)) ?? left[0];
  const locked = tricks.find((each) => !isTrickOpen(each, after));
  const closedWorld = locked && WORLDS[worldOfTrick(locked)];
  return {
    trophies,
    honours: [msg('✓ {solved} of {total} trick shots', { solved: solved.length, total: tricks.length })],
    notes: !next && closedWorld ? [msg('Reach {world} for more.', { world: closedWorld.name })] : [],
    sequel: next && { mode, boards: [next], keepsChoices: false, label: msg('Next trick shot') },
  };
}
