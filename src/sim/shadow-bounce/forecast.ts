import { Physics } from '../../physics/physics';
import type { Contact } from '../../rules/bodies';
import { TICKS_PER_SECOND } from '../../rules/field';
import { modified } from '../../rules/shadow-bounce/modifiers';
import { isDestructible, pegById } from '../../rules/shadow-bounce/pegs';
import type { PegGameTypes } from '../../rules/shadow-bounce/rules';
import type { Ball } from '../../rules/shadow-bounce/state';
import type { Vector } from '../../rules/vector';
import type { Run } from '../run';
import type { LightPreview } from './light-preview';
import { joinLight, lightIn } from './light-preview';

/** A run of Shadow Bounce. */
export type PegRun = Run<PegGameTypes>;

/** A ball's way from the launcher, and whether it ends against a peg. */
export interface Guide {
  readonly path: readonly Vector[];
  readonly endsOnPeg: boolean;
  /** Any light of the firing itself, and the first that it sets off on that way. */
  readonly light: LightPreview | null;
  /** The guide of another ball that is fired with it. */
  readonly next: Guide | null;
}

const LONGEST_GUIDE_TICKS = 10 * TICKS_PER_SECOND;

/** Looks ahead by playing copies of a run, so what it shows is what will happen. */
export class Forecaster {
  private readonly physics = new Physics();

  /**
   * The path of a shot at `aim`, as far as the first peg that turns it, or a portal. With the long guide it goes two
   * pegs further. `index` chooses among the balls that leave the launcher.
   */
  guide(run: PegRun, aim: Vector, index = 0): Guide {
    const future = run.fork(this.physics);
    const fired = future.send({ type: 'fire', aim });
    const { balls } = future.state;
    const isFiredToo = balls.length > index + 1;
    const muzzleLight = index === 0 ? lightIn(fired, future.state) : null;
    const { light, ...way } = follow(future, balls[index]?.id);
    const next = isFiredToo ? this.guide(run, aim, index + 1) : null;
    return { ...way, light: joinLight(muzzleLight, light), next };
  }

  /** Every ball's path for the rest of the turn or `ticks` ticks, after firing at `aim` if that is due. */
  paths(run: PegRun, aim: Vector, ticks: number): Vector[][] {
    const future = this.fire(run, aim);
    const paths = new Map(future.state.balls.map(({ id, at }) => [id, [at]]));
    for (let tick = 0; tick < ticks && future.state.phase === 'flying'; tick++) {
      future.tick();
      for (const { mover, at } of future.contacts.filter(bendsPath)) paths.get(mover)?.push(at);
      for (const { id, at } of future.state.balls) {
        const path = paths.get(id) ?? [];
        path.push(at);
        paths.set(id, path);
      }
    }
    return [...paths.values()];
  }

  /** A copy of the run, ready to be played on, with a shot at `aim` fired if it was time to fire. */
  fire(run: PegRun, aim: Vector): PegRun {
    const future = run.fork(this.physics);
    future.send({ type: 'fire', aim });
    return future;
  }
}

/** Plays a run on, for as far as the guide of one of its balls goes. */
function follow(future: PegRun, shot: number | undefined): Omit<Guide, 'next'> {
  const { state } = future;
  const followed = (): Ball[] => state.balls.filter(({ id }) => id === shot);
  const path = followed().map(({ at }) => at);
  let light: LightPreview | null = null;
  let strikesLeft = modified(state, 'guideStrikes');
  for (let tick = 0; tick < LONGEST_GUIDE_TICKS && state.phase === 'flying'; tick++) {
    const isPiercing = followed()[0]?.piercing;
    const events = future.tick().filter((event) => !('ball' in event) || event.ball === shot);
    light ??= lightIn(events, state);
    if (events.some(({ type }) => type === 'teleported')) return { path, endsOnPeg: true, light };
    for (const contact of future.contacts.filter(bendsPath).filter(({ mover }) => mover === shot)) {
      path.push(contact.at);
      if (contact.kind !== 'strike' || (isPiercing && isDestructible(pegById(state, contact.solid))))
        continue;
      if (--strikesLeft === 0) return { path, endsOnPeg: true, light };
    }
    path.push(...followed().map(({ at }) => at));
  }
  return { path, endsOnPeg: false, light };
}

function bendsPath(contact: Contact): contact is Exclude<Contact, { kind: 'touch' }> {
  return contact.kind !== 'touch';
}
