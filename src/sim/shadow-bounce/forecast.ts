import { Physics } from '../../physics/physics';
import type { Contact } from '../../rules/bodies';
import { TICKS_PER_SECOND } from '../../rules/field';
import { modified } from '../../rules/shadow-bounce/modifiers';
import type { PegGameTypes } from '../../rules/shadow-bounce/rules';
import type { Vector } from '../../rules/vector';
import type { Run } from '../run';
import type { LightPreview } from './light-preview';
import { lightIn } from './light-preview';

/** A run of Shadow Bounce. */
export type PegRun = Run<PegGameTypes>;

/** A ball's way from the launcher, and whether it ends against a peg. */
export interface Guide {
  readonly path: readonly Vector[];
  readonly endsOnPeg: boolean;
  /** The first light that it sets off on that way, if any. */
  readonly light: LightPreview | null;
}

const LONGEST_GUIDE_TICKS = 10 * TICKS_PER_SECOND;

/** Looks ahead by playing copies of a run, so what it shows is what will happen. */
export class Forecaster {
  private readonly physics = new Physics();

  /** The path of a shot at `aim`, as far as its first peg or portal. With the long guide it goes two pegs further. */
  guide(run: PegRun, aim: Vector): Guide {
    const future = this.fire(run, aim);
    const followed = (): Vector[] => future.state.balls.filter(({ id }) => id === shot).map(({ at }) => at);
    const shot = future.state.balls[0]?.id;
    const path = followed();
    let light: LightPreview | null = null;
    let strikesLeft = modified(run.state, 'guideStrikes');
    for (let tick = 0; tick < LONGEST_GUIDE_TICKS && future.state.phase === 'flying'; tick++) {
      const events = future.tick();
      light ??= lightIn(events, future.state);
      if (events.some((event) => event.type === 'teleported' && event.ball === shot))
        return { path, endsOnPeg: true, light };
      for (const contact of future.contacts.filter(bendsPath).filter(({ mover }) => mover === shot)) {
        path.push(contact.at);
        if (contact.kind === 'strike' && --strikesLeft === 0) return { path, endsOnPeg: true, light };
      }
      path.push(...followed());
    }
    return { path, endsOnPeg: false, light };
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

function bendsPath(contact: Contact): contact is Exclude<Contact, { kind: 'touch' }> {
  return contact.kind !== 'touch';
}
