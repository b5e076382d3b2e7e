import type { Bodies, Contact, Mover, Step } from '../rules/bodies';
import { isFiniteVector, length, scale, type Vector } from '../rules/vector';
import { Flight, type TimedContact } from './flight';
import { MatterWorld } from './matter-world';

/** The speed, in pixels a tick, to which a faster mover is slowed as a tick begins. */
export const TOP_SPEED = 60;

/** Substeps are added to keep each this short, which keeps Matter's list of candidates short too. */
const LONGEST_SUBSTEP_TRAVEL = 12;

/** Moves bodies and reports what they meet. A step depends on its argument alone, never on earlier steps. */
export class Physics {
  private readonly world = new MatterWorld();

  /** Runs one tick. A mover that leaves the field has an `exit` contact and no motion. */
  step(bodies: Bodies): Step {
    let movers = bodies.movers.map(admit);
    const substeps = countSubsteps(movers, bodies.laws.substeps);
    const duration = 1 / substeps;
    const contacts: Contact[] = [];
    for (let substep = 0; substep < substeps && movers.length > 0; substep++) {
      const met: TimedContact[] = [];
      const staying: Mover[] = [];
      for (const survey of this.world.survey(bodies, movers, duration)) {
        const flight = new Flight(survey, bodies, duration);
        flight.fly();
        met.push(...flight.contacts);
        if (!flight.hasLeft) staying.push({ ...survey.mover, at: flight.at, velocity: flight.velocity });
      }
      appendInOrder(contacts, met);
      movers = staying;
    }
    return { motions: movers.map(({ id, at, velocity }) => ({ id, at, velocity })), contacts };
  }

  /** The polygons that Matter held in the latest substep, for the debug overlay. */
  hulls(): Vector[][] {
    return this.world.hulls();
  }
}

function admit(mover: Mover): Mover {
  if (!isFiniteVector(mover.at) || !isFiniteVector(mover.velocity)) {
    throw new RangeError(`Mover ${mover.id} has a position or velocity that is not finite.`);
  }
  const speed = length(mover.velocity);
  return speed > TOP_SPEED ? { ...mover, velocity: scale(mover.velocity, TOP_SPEED / speed) } : mover;
}

function countSubsteps(movers: readonly Mover[], fewest: number): number {
  return movers.reduce(
    (count, mover) => Math.max(count, Math.ceil(length(mover.velocity) / LONGEST_SUBSTEP_TRAVEL)),
    fewest,
  );
}

/** Adds a substep's contacts by time and then by mover, leaving out those that this tick already has. */
function appendInOrder(contacts: Contact[], met: TimedContact[]): void {
  met.sort((a, b) => a.time - b.time || a.contact.mover - b.contact.mover);
  for (const { contact } of met) {
    if (!contacts.some((earlier) => repeats(earlier, contact))) contacts.push(contact);
  }
}

function repeats(earlier: Contact, later: Contact): boolean {
  if (earlier.mover !== later.mover) return false;
  if (earlier.kind === 'strike') return later.kind === 'strike' && earlier.solid === later.solid;
  if (earlier.kind === 'touch') return later.kind === 'touch' && earlier.sensor === later.sensor;
  return earlier.kind === later.kind;
}
