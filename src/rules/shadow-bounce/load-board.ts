import { currentBoard } from '../run-state';
import { pegShape } from './board';
import type { Content } from './content';
import { cordsOf } from './hanging-pegs';
import { kindValue } from './kinds/kind';
import { kindOf } from './kinds/table';
import type { Event } from './messages';
import { modeById } from './modes/table';
import { isMoving, poseAt } from './motion';
import { isSensorPeg, pickRedPegs } from './pegs';
import { DEFAULT_POWER } from './powers';
import type { State } from './state';
import { nextTurn } from './turns';

/** Loads a board, which begins a turn (docs/playing.md, rule 2). */
export function loadBoard(state: State, content: Content, board: number): Event[] {
  const mode = modeById(state.mode, content.modes);
  state.board = board;
  if (mode.boardFor) state.boards = state.boards.with(board, mode.boardFor(state));
  state.turn = 0;
  state.scoreBeforeBoard = state.score;
  state.isFinale = false;
  state.modifiers = [];
  state.offer = [];
  state.counters = {};
  state.isDark = Boolean(mode.usesBoardSettings && currentBoard(state).isDark);
  if (mode.hasPowers) state.power = currentBoard(state).power ?? DEFAULT_POWER;
  setUpPegs(state, content);
  pickRedPegs(state, mode);
  mode.startBoard?.(state);
  return nextTurn(state, mode);
}

function setUpPegs(state: State, { kinds }: Content): void {
  const { pegs } = currentBoard(state);
  state.pegs = pegs.map((peg, id) => {
    const { colour, shape } = peg;
    return { id, colour, shape, ...poseAt(peg, state.tick), standing: true };
  });
  state.moving = pegs.flatMap((peg, id) => (isMoving(peg) ? [{ id, rest: pegShape(peg) }] : []));
  // The order settles which of two sensors a ball touches first, so replays depend on it.
  state.sensorPegs = pegs
    .flatMap((peg, id) => {
      const kind = kindOf(peg, kinds);
      if (!kind?.sensor) return [];
      return [
        {
          id,
          sensor: `${kind.name} ${id}`,
          shape: kind.sensor(pegShape(peg)),
          pair: Number(kindValue(peg, kind)),
        },
      ];
    })
    .sort((a, b) => a.pair - b.pair);
  state.cords = cordsOf(pegs, (id) => !isSensorPeg(state, id));
  state.litLanterns = [];
}
