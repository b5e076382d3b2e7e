import type { Bodies, Edges, Mover, PhysicsConfig, Solid } from '../bodies';
import { allCords } from '../cords';
import { FIELD } from '../field';
import { currentBoard } from '../run-state';
import { bucketSensors } from './bucket';
import { hasBucket } from './goals';
import { modified, modifiedPhysics } from './modifiers';
import { kinematicSolids } from './moving-pegs';
import { bodyOf, isDestructible, pegById } from './pegs';
import { powerupSensor } from './powerup';
import { isOvertime, stopsBall } from './release';
import { VARIANTS } from './rulesets';
import type { Ball, State } from './state';

/** Two side walls, no ceiling unless the tuning has one, and a bottom that balls leave through (docs/playing.md, rule 4). */
const EDGES: Edges = { left: 0, right: FIELD.width, floor: FIELD.height };

const CLOSED_EDGES: Edges = { ...EDGES, ceiling: 0 };

/** The state as physics needs it. */
export function bodies(state: State): Bodies {
  const config = modifiedPhysics(state);
  const sensors = hasBucket(state) ? bucketSensors(state) : [];
  if (state.powerup) sensors.push(powerupSensor(state.powerup));
  for (const { id, sensor, shape } of state.sensorPegs) {
    const { at, standing } = pegById(state, id);
    if (standing) sensors.push({ id: sensor, at, shape });
  }
  return {
    config: isOvertime(state) ? inOvertime(config) : config,
    edges: state.tuning.ceiling === 'closed' ? CLOSED_EDGES : EDGES,
    staticSolids: { source: currentBoard(state), solids: () => fixedSolids(state) },
    kinematicSolids: state.moving.length > 0 ? kinematicSolids(state) : undefined,
    hanging: state.cords ? { cords: state.cords, config: state.tuning } : undefined,
    sensors,
    movers: state.balls.map((ball) => ballMover(state, ball)),
    checksSpeedGains: VARIANTS[state.ruleset].checksSpeedGains,
  };
}

/** Wind could press a ball to a wall until friction holds it for ever, and Matter's friction needs no wind for that. */
function inOvertime(config: PhysicsConfig): PhysicsConfig {
  return { ...config, wind: 0, bounce: config.bounce === 'matter' ? 'mirror' : config.bounce };
}

function fixedSolids({ pegs, moving, sensorPegs, cords }: State): Solid[] {
  const bobs = allCords(cords).flatMap((cord) => cord.bobs);
  const others = new Set([...moving, ...sensorPegs, ...bobs].map(({ id }) => id));
  return pegs.filter(({ id }) => !others.has(id)).map(bodyOf);
}

function ballMover(state: State, ball: Ball): Mover {
  return {
    id: ball.id,
    at: ball.at,
    velocity: ball.velocity,
    radius: modified(state, 'ballRadius'),
    isStoppedBy: (peg) => stopsBall(state, pegById(state, peg), ball),
    pierces: ball.piercing && ((peg) => isDestructible(pegById(state, peg))),
  };
}
