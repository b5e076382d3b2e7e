import type { Backdrop } from '../../render/painter';

/** The colours of a backdrop, without its pattern. */
export type Palette = Omit<Backdrop, 'pattern'>;

/** The palettes that the games share. */
export const PALETTES = {
  dawn: {
    ambientTop: [0.008, 0.03, 0.105],
    ambientBottom: [0.04, 0.012, 0.085],
    near: [1.1, 0.5, 0.1],
    far: [1.2, 0.16, 0.11],
  },
  dusk: {
    ambientTop: [0.034, 0.012, 0.1],
    ambientBottom: [0.014, 0.01, 0.07],
    near: [1, 0.52, 0.2],
    far: [1, 0.13, 0.5],
  },
  forest: {
    ambientTop: [0.004, 0.026, 0.055],
    ambientBottom: [0.004, 0.038, 0.028],
    near: [1.15, 0.56, 0.1],
    far: [0.1, 0.46, 0.26],
  },
  sea: {
    ambientTop: [0.005, 0.018, 0.08],
    ambientBottom: [0.003, 0.046, 0.075],
    near: [1.2, 0.56, 0.12],
    far: [0.1, 0.36, 0.85],
  },
  violet: {
    ambientTop: [0.012, 0.008, 0.065],
    ambientBottom: [0.045, 0.006, 0.04],
    near: [1.05, 0.46, 0.12],
    far: [0.42, 0.15, 1.1],
  },
} as const satisfies Record<string, Palette>;

/** A board's backdrop. A longer set of boards goes round them again. */
export function backdropAmong<T extends Backdrop>(backdrops: readonly [T, ...T[]], board: number): T {
  return backdrops[board % backdrops.length] ?? backdrops[0];
}
