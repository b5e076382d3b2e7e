import { FIELD } from '../../field';
import { award, currentBoard } from '../../run-state';
import { clamp } from '../../vector';
import type { Board } from '../board';
import type { Event } from '../messages';
import { takesLastRed } from '../pegs';
import { scoringOf, VARIANTS } from '../rulesets';
import type { State } from '../state';
import { nextTurn } from '../turns';
import type { Mode } from './mode';
import { clearBoardWithOwnShots } from './own-shots';
import { followBricks } from './slides';
import { judgeStyle } from './styles';

/** The points of the slots that share the bottom of the field after the last red peg, from left to right. */
export const SLOT_POINTS = [1000, 2500, 10_000, 2500, 1000] as const;

const SHOTS_PER_BOARD = 10;

/** Boards with shots of their own, powers, style shots, and a finale after the last red peg. */
export const adventure: Mode = {
  id: 'adventure',
  boards: 'adventure',
  shots: SHOTS_PER_BOARD,
  isOnMap: true,
  usesBoardSettings: true,
  hasPowers: true,
  tuning: (ruleset) => VARIANTS[ruleset].adventure,
  startBoard(state) {
    state.shots = shotsOn(currentBoard(state));
  },
  beforeStrike: followBricks,
  afterContact(state, caused) {
    const events = [...caused, ...startFinale(state, caused)];
    return [
      ...events.flatMap((event) => [event, ...judgeStyle(state, event), ...land(state, event)]),
      ...grantFreeShot(state),
    ];
  },
  endTurn: (state) => (state.isFinale ? clearBoardWithOwnShots(state, shotsOn) : nextTurn(state)),
};

/** The shots that a board gives in Adventure. */
export function shotsOn(board: Board): number {
  return board.shots ?? SHOTS_PER_BOARD;
}

/** Starts the finale, if these events took the last red peg. */
export function startFinale(state: State, events: readonly Event[]): Event[] {
  if (!takesLastRed(state, events)) return [];
  state.isFinale = true;
  return [{ type: 'last-red' }];
}

/** Notes a catch, and scores the slot that a ball falls into in the finale. */
export function land(state: State, event: Event): Event[] {
  if (event.type !== 'ball-left') return [];
  if (event.caught) state.tally.hasWonShot = true;
  if (!state.isFinale) return [];
  const slot = clamp(Math.floor((event.x * SLOT_POINTS.length) / FIELD.width), 0, SLOT_POINTS.length - 1);
  return [{ type: 'slot-scored', ball: event.ball, slot, points: award(state, SLOT_POINTS[slot] ?? 0) }];
}

function grantFreeShot(state: State): Event[] {
  const { tally, score, isFinale } = state;
  if (isFinale || tally.hasFreeShot || score - tally.scoreBefore < scoringOf(state).freeShotPoints) return [];
  state.shots += 1;
  tally.hasFreeShot = true;
  tally.hasWonShot = true;
  return [{ type: 'free-shot' }];
}
