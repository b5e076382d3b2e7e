import type { Contact, Step } from '../bodies';
import { ballById, findBall, moveBalls } from './balls';
import { isBucket } from './bucket';
import type { Content } from './content';
import { moveHangingPegs } from './hanging-pegs';
import type { PegKind } from './kinds/kind';
import { isFlashToCome, spreadSpark, takeDueSparks } from './kinds/lantern';
import { kindOf } from './kinds/table';
import type { Event } from './messages';
import type { Mode } from './modes/mode';
import { ageModifiers } from './modifiers';
import { boardPegById, pegById } from './pegs';
import { POWERUP_SENSOR, takePowerup } from './powerup';
import { Reactions } from './reactions';
import { releasePinnedBall, releaseStalledBalls } from './release';
import type { Ball, State } from './state';
import { strikePeg } from './strikes';
import { leave } from './turns';

/** Resolves any backlog, a tick's contacts in order, and the sparks that are due, and sees whether the board or the turn is over. */
export function resolve(state: State, content: Content, step: Step): Event[] {
  if (step.cords) moveHangingPegs(state, step.cords);
  if (state.phase !== 'flying') return [];
  moveBalls(state, step.motions);
  if (step.contacts.length === 0 && state.sparks.length + state.backlog.length === 0)
    return releaseStalledBalls(state);
  const reactions = new Reactions(state, content);
  const { mode } = reactions;
  const events = reactions.toBacklog();
  for (const contact of step.contacts) {
    const ball = ballById(state, contact.mover);
    events.push(...reactions.to(resolveContact(state, mode, content.kinds, ball, contact), ball));
  }
  for (const spark of takeDueSparks(state)) {
    const striker = findBall(state, spark.ball) ?? { id: spark.ball, fire: spark.fire };
    events.push(...reactions.to(spreadSpark(state, spark, striker), striker));
  }
  events.push(...(mode.checkBoard?.(state, events) ?? []));
  if (state.phase !== 'flying') return events;
  if (state.balls.length > 0 || state.backlog.length > 0 || isFlashToCome(state))
    return [...events, ...releaseStalledBalls(state)];
  ageModifiers(state);
  return [...events, ...mode.endTurn(state)];
}

function resolveContact(
  state: State,
  mode: Mode,
  kinds: readonly PegKind[],
  ball: Ball,
  contact: Contact,
): Event[] {
  switch (contact.kind) {
    case 'strike': {
      const peg = pegById(state, contact.solid);
      const kind = peg.standing ? kindOf(boardPegById(state, peg.id), kinds) : undefined;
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
        : touchPeg(state, kinds, ball, contact.sensor);
    case 'exit':
      return leave(state, mode, ball, contact.at.x, contact.touching.some(isBucket));
  }
}

function touchPeg(state: State, kinds: readonly PegKind[], ball: Ball, sensor: string): Event[] {
  const id = state.sensorPegs.find((peg) => peg.sensor === sensor)?.id;
  if (id === undefined) return [];
  return kindOf(boardPegById(state, id), kinds)?.onTouch?.(state, pegById(state, id), ball) ?? [];
}
