import type { Cause, Event } from './messages';
import { modified } from './modifiers';
import { isDestructible, removePeg, standingPegsWithin } from './pegs';
import { noteDestruction, noteGreyStrike } from './release';
import { scorePeg } from './score';
import type { Ball, Peg, State, Striker } from './state';

/** Resolves a ball's strike on a peg. On a peg already destroyed in this tick it does nothing (docs/playing.md, rule 10). */
export function strikePeg(state: State, peg: Peg, ball: Ball, speed: number): Event[] {
  const struck: Event = { type: 'peg-struck', peg: peg.id, ball: ball.id, fire: ball.fire, speed };
  if (!peg.standing) return [struck];
  if (!isDestructible(peg)) noteGreyStrike(ball);
  if (ball.fire) return [struck, ...blast(state, peg, ball)];
  return isDestructible(peg) ? [struck, ...destroyPeg(state, peg, ball, 'ball')] : [struck];
}

/** Destroys a peg that is struck, if it stands, and then those around it. Blasts do not chain (docs/playing.md, rule 13). */
export function blast(state: State, struck: Peg, ball: Striker): Event[] {
  const radius = modified(state, 'fireRadius');
  const around = standingPegsWithin(state, struck.at, radius).filter((peg) => peg !== struck);
  return [
    { type: 'blast', peg: struck.id, ball: ball.id, radius },
    ...[struck, ...around]
      .filter((peg) => peg.standing && isDestructible(peg))
      .flatMap((peg) => destroyPeg(state, peg, ball, 'blast')),
  ];
}

/** Destroys a peg, for its points; or cracks one that has armour. */
export function destroyPeg(state: State, peg: Peg, striker: Striker, cause: Cause): Event[] {
  if (peg.armour) {
    peg.armour -= 1;
    return [{ type: 'peg-cracked', peg: peg.id, ball: striker.id }];
  }
  const points = scorePeg(state, peg);
  removePeg(peg);
  state.tally.pegs += 1;
  noteDestruction(state, striker.id);
  return [{ type: 'peg-destroyed', peg: peg.id, ball: striker.id, colour: peg.colour, points, cause }];
}
