import type { Bodies, Contact, Mover, PhysicsConfig, Solid, StaticSolids, Step } from '../rules/bodies';
import { capSpeed } from '../rules/bodies';
import { isFiniteVector, length, type Vector } from '../rules/vector';
import { Flight, type TimedContact } from './flight';
import { Grid } from './grid';
import { afterStrikes, Hanging } from './hanging';
import { solveWithMatter } from './matter-solver';
import { MatterWorld } from './matter-world';

/** Substeps are added to keep each this short, which keeps Matter's list of candidates short too. */
const LONGEST_SUBSTEP_TRAVEL = 12;
const NOTHING: Step = { motions: [], contacts: [] };

/** Moves bodies and reports what they meet. A step depends on its argument alone, never on earlier steps. */
export class Physics {
  private readonly world = new MatterWorld();
  private source: object | null = null;
  private grid = new Grid<Solid>([]);
  private readonly hanging = new Hanging();

  /** Runs one tick. A mover that leaves the field has an `exit` contact and no motion. */
  step(bodies: Bodies): Step {
    if (!bodies.hanging) return this.move(bodies);
    const { config } = bodies.hanging;
    const cords = this.hanging.swing(bodies.hanging.cords, config);
    const near = this.hanging.solidsNear(cords, config, bodies.movers, bodies.config.topSpeed);
    const among =
      near.length === 0 ? bodies : { ...bodies, kinematicSolids: near.concat(bodies.kinematicSolids ?? []) };
    const { motions, contacts } = this.move(among);
    const struck = near.filter(({ id }) =>
      contacts.some((contact) => contact.kind === 'strike' && contact.solid === id),
    );
    return { motions, contacts, cords: afterStrikes(cords, struck) };
  }

  /** The polygons that Matter held in the latest substep, for the debug overlay. */
  hulls(): Vector[][] {
    return this.world.hulls();
  }

  private move(bodies: Bodies): Step {
    if (bodies.movers.length === 0) return NOTHING;
    this.index(bodies.staticSolids);
    if (bodies.config.bounce === 'matter') return this.solve(bodies);
    const substeps = countSubsteps(bodies);
    const met: TimedContact[] = [];
    let flights: Flight[] = [];
    for (const mover of bodies.movers) {
      const flight = new Flight(
        mover,
        cappedVelocity(mover, bodies.config),
        bodies,
        this.grid,
        1 / substeps,
        met,
      );
      flight.begin();
      flights.push(flight);
    }
    for (let substep = 0; substep < substeps; substep++) {
      this.world.survey(flights, bodies.config, 1 / substeps);
      for (const flight of flights) flight.fly();
      if (met.length > 0) flights = flights.filter(({ hasLeft }) => !hasLeft);
    }
    return { motions: flights.map((flight) => flight.motion()), contacts: inOrder(met) };
  }

  private solve(bodies: Bodies): Step {
    const met: TimedContact[] = [];
    const motions = bodies.movers.flatMap(
      (mover) => solveWithMatter(mover, cappedVelocity(mover, bodies.config), bodies, this.grid, met) ?? [],
    );
    return { motions, contacts: inOrder(met) };
  }

  private index(staticSolids: StaticSolids): void {
    if (staticSolids.source === this.source) return;
    this.source = staticSolids.source;
    this.grid = new Grid(staticSolids.solids());
    this.world.forgetSolids();
  }
}

function cappedVelocity({ id, at, velocity }: Mover, config: PhysicsConfig): Vector {
  if (!isFiniteVector(at) || !isFiniteVector(velocity)) {
    throw new RangeError(`Mover ${id} has a position or velocity that is not finite.`);
  }
  return capSpeed(velocity, config);
}

function countSubsteps({ movers, config }: Bodies): number {
  let count = config.substeps;
  for (const mover of movers)
    count = Math.max(count, Math.ceil(length(cappedVelocity(mover, config)) / LONGEST_SUBSTEP_TRAVEL));
  return count;
}

/** A tick's contacts by time and then by mover, without repeats. */
function inOrder(met: TimedContact[]): Contact[] {
  if (met.length <= 1) return met.map(({ contact }) => contact);
  met.sort((a, b) => a.time - b.time || a.contact.mover - b.contact.mover);
  const firsts = new Map<string, Contact>();
  for (const { contact } of met) if (!firsts.has(pairOf(contact))) firsts.set(pairOf(contact), contact);
  return [...firsts.values()];
}

/** Names the mover and what it met. */
function pairOf(contact: Contact): string {
  const { kind, mover } = contact;
  return `${mover} ${kind} ${kind === 'strike' ? contact.solid : kind === 'touch' ? contact.sensor : ''}`;
}
