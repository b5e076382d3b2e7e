import type { Mover, Solid } from '../rules/bodies';
import type { Bob, Cord, CordConfig, Cords } from '../rules/cords';
import { isWithin } from '../rules/geometry';
import { ZERO } from '../rules/vector';
import { CordSolver } from './cord-solver';
import { Grid } from './grid';

type SolidBob = Bob & Solid;

/** Long enough that a slow swing is not stopped as it turns. */
const STILL_TICKS_TO_REST = 30;

/** Moves the cords that swing, wakes those that are struck, and leaves the rest alone. */
export class Hanging {
  private readonly solver = new CordSolver();
  private readonly grids = new WeakMap<Cords['resting'], Grid<SolidBob>>();

  /** The cords one tick later, before any strike. */
  swing(cords: Cords, config: CordConfig): Cords {
    if (cords.swinging.length === 0) return cords;
    let { resting } = cords;
    const swinging: Cord[] = [];
    for (const cord of cords.swinging) {
      if (cord.stillTicks < STILL_TICKS_TO_REST) swinging.push(this.solver.swing(cord, config));
      else resting = [...resting, stopped(cord)];
    }
    return { resting, swinging };
  }

  /** A solid for each bob that a mover could meet by going `travel` pixels. They last for one tick. */
  solidsNear(cords: Cords, config: CordConfig, movers: readonly Mover[], travel: number): Solid[] {
    const solids: Solid[] = [];
    const grid = this.gridOf(cords.resting);
    for (const { at: from, radius } of movers) {
      const reach = radius + travel;
      const near = grid.near(from, reach);
      for (const { bobs } of cords.swinging)
        for (const bob of bobs) if (isSolid(bob) && isWithin(bob, from, reach)) near.push(bob);
      for (const { id, at, shape, velocity, weight } of near)
        if (!solids.some((solid) => solid.id === id))
          solids.push({ id, at, shape, velocity, mass: weight * config.hangingMass });
    }
    return solids;
  }

  private gridOf(resting: Cords['resting']): Grid<SolidBob> {
    const known = this.grids.get(resting);
    if (known) return known;
    const grid = new Grid(resting.flatMap(({ bobs }) => bobs.filter(isSolid)));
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

function isSolid(bob: Bob): bob is SolidBob {
  return bob.shape !== null;
}

function stopped(cord: Cord): Cord {
  return { ...cord, bobs: cord.bobs.map((bob) => ({ ...bob, velocity: ZERO })) };
}
