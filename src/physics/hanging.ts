import type { Mover, Solid } from '../rules/bodies';
import type { Bob, Cord, CordConfig, Cords } from '../rules/cords';
import { isWithin } from '../rules/geometry';
import { ZERO } from '../rules/vector';
import { CordSolver } from './cord-solver';
import { Grid } from './grid';

/** Long enough that a slow swing is not stopped as it turns. */
const STILL_TICKS_TO_REST = 30;

/** Moves the cords that swing, wakes those that are struck, and leaves the rest alone. */
export class Hanging {
  private readonly solver = new CordSolver();
  private readonly grids = new WeakMap<Cords['resting'], Grid>();

  /** The cords one tick later, before any strike. */
  swing(cords: Cords, config: CordConfig): Cords {
    if (cords.swinging.length === 0) return cords;
    const settled = cords.swinging.filter(isSettled);
    return {
      resting: settled.length > 0 ? [...cords.resting, ...settled.map(stopped)] : cords.resting,
      swinging: cords.swinging
        .filter((cord) => !isSettled(cord))
        .map((cord) => this.solver.swing(cord, config)),
    };
  }

  /** A solid for each bob that a mover could meet by going `travel` pixels. They last for one tick. */
  solidsNear(cords: Cords, config: CordConfig, movers: readonly Mover[], travel: number): Solid[] {
    const grid = this.gridOf(cords.resting);
    const near = new Set<Solid>();
    for (const { at, radius } of movers) for (const solid of grid.near(at, radius + travel)) near.add(solid);
    const solids = [...near];
    for (const { bobs } of cords.swinging)
      for (const bob of bobs) {
        const solid = solidOf(bob);
        if (solid && movers.some(({ at, radius }) => isWithin(solid, at, radius + travel)))
          solids.push(solid);
      }
    return solids.map(({ id, at, shape, velocity, mass = 1 }) => ({
      id,
      at,
      shape,
      velocity,
      mass: mass * config.hangingMass,
    }));
  }

  private gridOf(resting: Cords['resting']): Grid {
    const known = this.grids.get(resting);
    if (known) return known;
    const grid = new Grid(resting.flatMap(({ bobs }) => bobs.flatMap((bob) => solidOf(bob) ?? [])));
    this.grids.set(resting, grid);
    return grid;
  }
}

/** The cords with the velocities that strikes have given these solids. Any that was struck now swings. */
export function afterStrikes(cords: Cords, struck: readonly Solid[]): Cords {
  if (struck.length === 0) return cords;
  const velocities = new Map(struck.map(({ id, velocity }) => [id, velocity]));
  const isStruck = ({ bobs }: Cord): boolean => bobs.some(({ id }) => velocities.has(id));
  const pushed = (cord: Cord): Cord => ({
    ...cord,
    bobs: cord.bobs.map((bob) => ({ ...bob, velocity: velocities.get(bob.id) ?? bob.velocity })),
    stillTicks: 0,
  });
  const woken = cords.resting.filter(isStruck);
  return {
    resting: woken.length > 0 ? cords.resting.filter((cord) => !woken.includes(cord)) : cords.resting,
    swinging: [...cords.swinging, ...woken].map((cord) => (isStruck(cord) ? pushed(cord) : cord)),
  };
}

function solidOf({ id, at, shape, velocity, weight }: Bob): Solid | null {
  return shape && { id, at, shape, velocity, mass: weight };
}

function isSettled({ stillTicks }: Cord): boolean {
  return stillTicks >= STILL_TICKS_TO_REST;
}

function stopped(cord: Cord): Cord {
  return { ...cord, bobs: cord.bobs.map((bob) => ({ ...bob, velocity: ZERO })) };
}
