import type { Contact, Step } from '../bodies';
import { ballById, moveBalls } from './balls';
import { BUCKET_SENSOR } from './bucket';
import { moveHangingPegs } from './hanging-pegs';
import { isFlashToCome, spreadSpark, takeDueSparks } from './kinds/lantern';
import { kindOf } from './kinds/table';
import type { Event } from './messages';
import type { Mode } from './modes/mode';
import { modeById } from './modes/table';
import { ageModifiers } from './modifiers';
import { boardPegById, pegById } from './pegs';
import { releasePower } from './powers';
import { POWERUP_SENSOR, takePowerup } from './powerup';
import { releasePinnedBall, releaseStalledBalls } from './release';
import type { Ball, State, Striker } from './state';
import { strikePeg } from './strikes';
import { leave } from './turns';

/** Resolves a tick's contacts in order, then the sparks that are due, and sees whether the board or the turn is over. */
export function resolve(state: State, step: Step): Event[] {
  if (step.cords) moveHangingPegs(state, step.cords);
  if (state.phase !== 'flying') return [];
  moveBalls(state, step.motions);
  if (step.contacts.length === 0 && state.sparks.length === 0) return releaseStalledBalls(state);
  const mode = modeById(state.mode);
  const events: Event[] = [];
  for (const contact of step.contacts) {
    const ball = ballById(state, contact.mover);
    events.push(...withEffects(state, mode, ball, resolveContact(state, mode, ball, contact)));
  }
  for (const spark of takeDueSparks(state)) {
    const striker = state.balls.find(({ id }) => id === spark.ball) ?? { id: spark.ball, fire: spark.fire };
    events.push(...withEffects(state, mode, striker, spreadSpark(state, spark, striker)));
  }
  events.push(...(mode.checkBoard?.(state, events) ?? []));
  if (state.phase !== 'flying') return events;
  if (state.balls.length > 0 || isFlashToCome(state)) return [...events, ...releaseStalledBalls(state)];
  ageModifiers(state);
  return [...events, ...mode.endTurn(state)];
}

/** The events of one contact or spark, with all that a power and the mode add to them. */
function withEffects(state: State, mode: Mode, striker: Striker, events: readonly Event[]): Event[] {
  const caused: Event[] = [];
  for (const event of events) caused.push(...withPower(state, mode, striker, event));
  return mode.afterContact?.(state, caused) ?? caused;
}

function resolveContact(state: State, mode: Mode, ball: Ball, contact: Contact): Event[] {
  switch (contact.kind) {
    case 'strike': {
      const peg = pegById(state, contact.solid);
      const kind = peg.standing ? kindOf(boardPegById(state, peg.id)) : undefined;
      mode.beforeStrike?.(state, peg, ball, contact);
      return [
        ...strikePeg(state, peg, ball, contact.speed),
        ...(kind?.onStrike?.(state, peg, ball, contact) ?? []),
        ...(contact.pinnedBy ? releasePinnedBall(state, ball, contact.pinnedBy) : []),
      ];
    }
    case 'wall':
      return [{ type: 'wall-struck', ball: ball.id, ...contact.at, speed: contact.speed }];
    case 'touch':
      return contact.sensor === POWERUP_SENSOR
        ? takePowerup(state, ball)
        : touchPeg(state, ball, contact.sensor);
    case 'exit':
      return leave(state, mode, ball, contact.at.x, contact.touching.includes(BUCKET_SENSOR));
  }
}

function touchPeg(state: State, ball: Ball, sensor: string): Event[] {
  const id = state.sensorPegs.find((peg) => peg.sensor === sensor)?.id;
  if (id === undefined) return [];
  return kindOf(boardPegById(state, id))?.onTouch?.(state, pegById(state, id), ball) ?? [];
}

/** An event, and after a green peg's destruction all that its power does (docs/playing.md, rule 9). */
function withPower(state: State, { hasPowers }: Mode, striker: Striker, event: Event): Event[] {
  if (event.type !== 'peg-destroyed' || event.colour !== 'green') return [event];
  const { peg, ball } = event;
  const released: Event[] = hasPowers ? [{ type: 'power-released', power: state.power, peg, ball }] : [];
  return [event, ...released, ...releasePower(state, striker, pegById(state, peg))];
}
