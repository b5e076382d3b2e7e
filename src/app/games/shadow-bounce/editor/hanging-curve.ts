import { FIELD } from '../../../../rules/field';
import { add, addScaled, between, distance, subtract, type Vector, ZERO } from '../../../../rules/vector';

/** The natural logarithm of the pull along the level, in bobs' weights: from a rope that hangs double to a taut one. */
const LOG_TENSION = { slack: -4, taut: 20 };
const BISECTIONS = 36;

/**
 * The places, ends included, at which bobs of these weights hang at rest on equal links between two points. `sag` is
 * how far the rope drops below the straight line, as a share of that line's length. It sags less to stay on the field.
 */
export function hangingCurve(from: Vector, to: Vector, weights: readonly number[], sag: number): Vector[] {
  const links = weights.length + 1;
  if (Math.abs(to.x - from.x) < 1)
    return Array.from({ length: links + 1 }, (_, index) => between(from, to, index / links));
  const curveAt = (logTension: number): Vector[] => curveUnder(Math.exp(logTension), from, to, weights);
  const isTooSlack = (curve: readonly Vector[]): boolean =>
    sagOf(curve) > sag || curve.slice(1, -1).some(({ y }) => y > FIELD.height);
  return curveAt(bisect(LOG_TENSION.slack, LOG_TENSION.taut, (each) => isTooSlack(curveAt(each))));
}

/** How far some places drop below the straight line between the first and the last, as a share of its length. */
export function sagOf(curve: readonly Vector[]): number {
  const [from = ZERO, to = ZERO] = [curve[0], curve.at(-1)];
  if (from.x === to.x) return 0;
  const slope = (to.y - from.y) / (to.x - from.x);
  return Math.max(...curve.map(({ x, y }) => y - from.y - slope * (x - from.x))) / distance(from, to);
}

/** The curve between two points on which every link has this pull along the level. */
function curveUnder(tension: number, from: Vector, to: Vector, weights: readonly number[]): Vector[] {
  const span = subtract(to, from);
  const chainAt = (angle: number): Vector[] => unitChain(tension, tension * Math.tan(angle), weights);
  const slopeOf = ({ x, y }: Vector = ZERO): number => y / Math.abs(x);
  const chain = chainAt(
    bisect(-Math.PI / 2, Math.PI / 2, (angle) => slopeOf(chainAt(angle).at(-1)) < slopeOf(span)),
  );
  const link = span.x / (chain.at(-1)?.x ?? 1);
  return [...chain.slice(0, -1).map(({ x, y }) => add(from, { x: x * link, y: y * Math.abs(link) })), to];
}

/** Links of length 1 to the right, each along its own pull. Each bob takes its weight off the downward part of that. */
function unitChain(across: number, firstDown: number, weights: readonly number[]): Vector[] {
  const chain = [ZERO];
  let [end, down] = [ZERO, firstDown];
  for (const weight of [0, ...weights]) {
    down -= weight;
    end = addScaled(end, { x: across, y: down }, 1 / Math.sqrt(across * across + down * down));
    chain.push(end);
  }
  return chain;
}

/** The least number in a range that is not too low. */
function bisect(least: number, most: number, isTooLow: (value: number) => boolean): number {
  let [low, high] = [least, most];
  for (let step = 0; step < BISECTIONS; step++) {
    const middle = (low + high) / 2;
    if (isTooLow(middle)) low = middle;
    else high = middle;
  }
  return high;
}
