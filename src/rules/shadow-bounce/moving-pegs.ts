import type { Solid } from '../bodies';
import { isSwinging } from './hanging-pegs';
import { courseOf, phaseOf, poseIn } from './motion';
import { boardPegById, isSensorPeg, pegById } from './pegs';
import type { State } from './state';

/** Puts the standing pegs that move where this tick has them. Searches play millions of ticks, so it takes few sines. */
export function movePegs(state: State): void {
  let seconds = 0;
  let phase = { x: 1, y: 0 };
  for (const { id, rest } of state.moving) {
    const peg = pegById(state, id);
    const plan = boardPegById(state, id);
    const course = courseOf(plan);
    if (!peg.standing || !course) continue;
    if (course.seconds !== seconds) {
      seconds = course.seconds;
      phase = phaseOf(course, state.tick);
    }
    const { at, outline, velocity } = poseIn(plan, rest, phase);
    peg.at = at;
    peg.outline = outline;
    peg.velocity = velocity;
  }
}

/** The standing pegs that move, for physics. */
export function kinematicSolids(state: State): Solid[] {
  const solids: Solid[] = [];
  for (const { id } of state.moving) {
    const { at, outline, velocity, standing } = pegById(state, id);
    if (standing && !isSensorPeg(state, id)) solids.push({ id, at, shape: outline, velocity });
  }
  return solids;
}

/** Whether any peg slides, orbits or is swinging. */
export function hasPegsInMotion(state: State): boolean {
  return state.moving.length > 0 || isSwinging(state);
}
