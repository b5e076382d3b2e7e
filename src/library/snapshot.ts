import { statusOf } from '../rules/run-state';
import { viewBall } from '../rules/shadow-bounce/balls';
import type { Content } from '../rules/shadow-bounce/content';
import { kindOf } from '../rules/shadow-bounce/kinds/table';
import { boardPegById, standingPegs } from '../rules/shadow-bounce/pegs';
import type { Ball, Peg, State } from '../rules/shadow-bounce/state';
import { view } from '../rules/shadow-bounce/view';
import type * as Public from './types/peg-game.js';

/** A state of Shadow Bounce as users see it. It shares nothing with the state. */
export function pegSnapshot(state: State, content: Content): Public.PegState {
  const { tick, score, phase, board, turn, power } = state;
  const { shots, balls, bucket, powerup } = view(state);
  const pegs = standingPegs(state).map((peg) => publicPeg(state, content, peg));
  return {
    status: statusOf(state),
    tick,
    score,
    phase,
    board,
    boardScore: score - state.scoreBeforeBoard,
    turn,
    shots,
    power,
    offer: [...state.offer],
    upgrades: Object.fromEntries(state.night?.upgrades.map(({ id, stacks }) => [id, stacks]) ?? []),
    rerolls: state.night?.rerolls ?? 0,
    pegs,
    balls,
    bucket,
    powerup,
  };
}

/** A peg as users see it. */
export function publicPeg(state: State, { kinds }: Content, { id, colour, shape, at }: Peg): Public.Peg {
  return { id, colour, shape, ...at, kind: kindOf(boardPegById(state, id), kinds)?.name ?? null };
}

/** A ball as users see it. */
export function publicBall(ball: Ball): Public.Ball {
  return { id: ball.id, ...viewBall(ball) };
}
