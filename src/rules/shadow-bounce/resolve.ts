import type { Contact, Step } from '../bodies';
import { ballById, moveBalls } from './balls';
import { BUCKET_SENSOR } from './bucket';
import type { Event } from './messages';
import { pegById, redsLeft } from './pegs';
import { POWERUP_SENSOR, takePowerup } from './powerup';
import { releaseStalledBalls } from './release';
import type { State } from './state';
import { strikePeg } from './strikes';
import { clearBoard, endTurn, leave } from './turns';

/** Resolves a tick's contacts in order, then sees whether the board or the turn is over. */
export function resolve(state: State, step: Step): Event[] {
  if (state.phase !== 'flying') return [];
  moveBalls(state, step.motions);
  if (step.contacts.length === 0) return releaseStalledBalls(state);
  const events = step.contacts.flatMap((contact) => resolveContact(state, contact));
  if (events.some(destroysRed) && redsLeft(state) === 0) return [...events, ...clearBoard(state)];
  if (state.balls.length === 0) return [...events, ...endTurn(state)];
  return [...events, ...releaseStalledBalls(state)];
}

function resolveContact(state: State, contact: Contact): Event[] {
  const ball = ballById(state, contact.mover);
  switch (contact.kind) {
    case 'strike':
      return strikePeg(state, pegById(state, contact.solid), ball, contact.speed);
    case 'wall':
      return [{ type: 'wall-struck', ball: ball.id, ...contact.at, speed: contact.speed }];
    case 'touch':
      return contact.sensor === POWERUP_SENSOR ? takePowerup(state, ball) : [];
    case 'exit':
      return leave(state, ball, contact.at.x, contact.touching.includes(BUCKET_SENSOR));
  }
}

function destroysRed(event: Event): boolean {
  return event.type === 'peg-destroyed' && event.colour === 'red';
}
