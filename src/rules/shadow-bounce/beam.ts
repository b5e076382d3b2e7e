import { FIELD } from '../field';
import { impactOn, mayMeet, RAY_RADIUS, type Sweep } from '../geometry';
import type { Impact } from '../impacts';
import { addScaled, mirrored, scale, type Vector } from '../vector';
import { isKind } from './kinds/kind';
import { reflector } from './kinds/reflector';
import { bodyOf, isDestructible } from './pegs';
import type { Peg, State } from './state';

/** The way that a beam goes. */
export interface Beam {
  /** Its start, each reflection, and its end. */
  readonly path: readonly Vector[];
  /** The breakable pegs on it, in order. */
  readonly crossed: readonly Peg[];
  /** The grey peg that it ends on, and that surface's outward normal; or null for an edge of the field. */
  readonly end: { readonly peg: Peg; readonly normal: Vector } | null;
}

/** Follows a beam from a point along a unit vector, through any prism on whose surface it starts. It changes nothing. */
export function traceBeam(state: State, prism: Peg | null, from: Vector, heading: Vector): Beam {
  const path = [from];
  const crossed = new Set<Peg>();
  let ray = rayToEdge(from, heading);
  for (let reflections = 0; ; reflections++) {
    const met = pegsOn(state, ray).filter(({ peg }) => reflections > 0 || peg !== prism);
    const end = met.find(({ peg }) => !isDestructible(peg));
    for (const { peg } of end ? met.slice(0, met.indexOf(end)) : met) crossed.add(peg);
    const at = addScaled(ray.from, ray.path, end?.share ?? 1);
    path.push(at);
    if (!end || !isKind(state, end.peg, reflector) || reflections >= state.tuning.beamReflections)
      return { path, crossed: [...crossed], end: end ? { peg: end.peg, normal: end.normal } : null };
    // Starting just clear of the mirror, it cannot meet a flush neighbour's end.
    ray = rayToEdge(addScaled(at, end.normal, RAY_RADIUS), mirrored(ray.path, end.normal));
  }
}

/** The standing pegs on a ray, the nearest first. */
function pegsOn(state: State, ray: Sweep): (Impact & { readonly peg: Peg })[] {
  return state.pegs
    .filter((peg) => peg.standing && mayMeet(peg.at, peg.outline, ray))
    .flatMap((peg) => {
      const impact = impactOn(bodyOf(peg), ray);
      return impact ? [{ ...impact, peg }] : [];
    })
    .sort((a, b) => a.share - b.share);
}

function rayToEdge(from: Vector, heading: Vector): Sweep {
  const toEdge = (place: number, step: number, side: number): number =>
    step === 0 ? Number.POSITIVE_INFINITY : ((step > 0 ? side : 0) - place) / step;
  const share = Math.min(toEdge(from.x, heading.x, FIELD.width), toEdge(from.y, heading.y, FIELD.height));
  return { from, path: scale(heading, Math.max(0, share)), radius: RAY_RADIUS };
}
