import type { Colour } from '../../render/painter';

/** The colours of the things that shine. */
export const GLOWS = {
  lamp: [1, 0.84, 0.55],
  fire: [1, 0.42, 0.1],
  ice: [0.4, 0.88, 1],
  ghost: [0.55, 0.85, 1],
  leaf: [0.35, 1, 0.55],
  ruby: [1, 0.2, 0.16],
  white: [1, 1, 1],
} as const satisfies Record<string, Colour>;

/** A glow's colour made pale enough for lettering. */
export function paler([red, green, blue]: Colour): Colour {
  return [0.6 + 0.4 * red, 0.6 + 0.4 * green, 0.6 + 0.4 * blue];
}

/** The colour a `share` of the way from one to another. */
export function mixColours(from: Colour, to: Colour, share: number): Colour {
  const mix = (channel: 0 | 1 | 2): number => from[channel] + (to[channel] - from[channel]) * share;
  return [mix(0), mix(1), mix(2)];
}

/** A light's linear colour as a glow's, at full brightness. */
export function asShown([red, green, blue]: Colour): Colour {
  const peak = Math.max(red, green, blue);
  return [Math.sqrt(red / peak), Math.sqrt(green / peak), Math.sqrt(blue / peak)];
}
