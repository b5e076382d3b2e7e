/** 95% of a normal distribution lies within this many standard deviations. */
export const Z = 1.959964;

/** Wilson's 95% interval for a share, which stays sound when the share is near 0 or 1. */
export function wilsonInterval(successes: number, trials: number): [low: number, high: number] {
  const centre = successes + (Z * Z) / 2;
  const spread = Z * Math.sqrt((successes * (trials - successes)) / trials + (Z * Z) / 4);
  const bound = (sign: number): number => (centre + sign * spread) / (trials + Z * Z);
  return [successes === 0 ? 0 : bound(-1), successes === trials ? 1 : bound(1)];
}

/**
 * Whether chance could explain how two lists differ, pair by pair. It is the sign test at 95%, with a continuity
 * correction: it asks only on how many seeds each list is the higher, so one wild run cannot sway it.
 */
export function isWithinNoise(ours: readonly number[], theirs: readonly number[]): boolean {
  const signs = ours.map((value, seed) => Math.sign(value - (theirs[seed] ?? value)));
  const lead = Math.abs(signs.reduce((sum, sign) => sum + sign, 0));
  return lead - 1 <= Z * Math.sqrt(signs.filter(Boolean).length);
}
