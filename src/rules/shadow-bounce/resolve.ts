import type { Contact, Step } from '../bodies';
import { slideOn } from './adventure/slides';
import { embellish, settleTurn } from './adventure/turns';
import { ballById, moveBalls } from './balls';
import { BUCKET_SENSOR } from './bucket';
import type { Event } from './messages';
import { pegById, takesLastRed } from './pegs';
import { bump, enterPortal } from './pieces';
import { POWERUP_SENSOR, takePowerup } from './powerup';
import { releasePinnedBall, releaseStalledBalls } from './release';
import type { State } from './state';
import { strikePeg } from './strikes';
import { clearBoard, endTurn, leave } from './turns';

/** Resolves a tick's contacts in order, then sees whether the board or the turn is over. */
export function resolve(state: State, step: Step): Event[] {
  if (state.phase !== 'flying') return [];
  moveBalls(state, step.motions);
  if (step.contacts.length === 0) return releaseStalledBalls(state);
  if (state.adventure) {
    const events = step.contacts.flatMap((contact) => embellish(state, resolveContact(state, contact)));
    return [...events, ...(state.balls.length === 0 ? settleTurn(state) : releaseStalledBalls(state))];
  }
  const events = step.contacts.flatMap((contact) => resolveContact(state, contact));
  if (takesLastRed(state, events)) return [...events, ...clearBoard(state)];
  return [...events, ...(state.balls.length === 0 ? endTurn(state) : releaseStalledBalls(state))];
}

function resolveContact(state: State, contact: Contact): Event[] {
  const ball = ballById(state, contact.mover);
  switch (contact.kind) {
    case 'strike': {
      const peg = pegById(state, contact.solid);
      if (state.adventure) slideOn(state, peg, ball, contact);
      return [
        ...strikePeg(state, peg, ball, contact.speed),
        ...bump(state, peg, ball, contact.normal),
        ...(contact.pinnedBy ? releasePinnedBall(state, ball, contact.pinnedBy) : []),
      ];
    }
    case 'wall':
      return [{ type: 'wall-struck', ball: ball.id, ...contact.at, speed: contact.speed }];
    case 'touch':
      return contact.sensor === POWERUP_SENSOR
        ? takePowerup(state, ball)
        : enterPortal(state, ball, contact.sensor);
    case 'exit':
      return leave(state, ball, contact.at.x, contact.touching.includes(BUCKET_SENSOR));
  }
}
