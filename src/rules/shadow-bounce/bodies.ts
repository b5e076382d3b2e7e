import type { Bodies, Edges, Mover } from '../bodies';
import { currentBoard } from '../campaign';
import { FIELD } from '../field';
import { PEG_SHAPES } from './board';
import { bucketSensor } from './bucket';
import { pegById } from './pegs';
import { powerupSensor } from './powerup';
import { stopsBall } from './release';
import type { Ball, State } from './state';

/** Two side walls, no ceiling, and a bottom that balls leave through (rule 4). */
const EDGES: Edges = { left: 0, right: FIELD.width, floor: FIELD.height };

/** The state as physics needs it. */
export function bodies(state: State): Bodies {
  return {
    laws: state.tuning,
    edges: EDGES,
    layout: {
      source: currentBoard(state),
      solids: () => state.pegs.map(({ id, at, shape }) => ({ id, at, shape: PEG_SHAPES[shape] })),
    },
    sensors: state.powerup ? [bucketSensor(state), powerupSensor(state.powerup)] : [bucketSensor(state)],
    movers: state.balls.map((ball) => ballMover(state, ball)),
  };
}

function ballMover(state: State, ball: Ball): Mover {
  return {
    id: ball.id,
    at: ball.at,
    velocity: ball.velocity,
    radius: state.tuning.ballRadius,
    isStoppedBy: (peg) => stopsBall(state, pegById(state, peg), ball),
  };
}
