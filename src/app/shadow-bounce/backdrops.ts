import astrolabe from '../../../res/backdrops/astrolabe.svg';
import compass from '../../../res/backdrops/compass.svg';
import forest from '../../../res/backdrops/forest.svg';
import moon from '../../../res/backdrops/moon.svg';
import sun from '../../../res/backdrops/sun.svg';
import type { Backdrop } from '../../render/painter';

const DAWN: Backdrop = {
  pattern: sun,
  ambientTop: [0.008, 0.03, 0.105],
  ambientBottom: [0.04, 0.012, 0.085],
  near: [1.1, 0.5, 0.1],
  far: [1.2, 0.16, 0.11],
};

const BACKDROPS: readonly Backdrop[] = [
  DAWN,
  {
    pattern: moon,
    ambientTop: [0.034, 0.012, 0.1],
    ambientBottom: [0.014, 0.01, 0.07],
    near: [1, 0.52, 0.2],
    far: [1, 0.13, 0.5],
  },
  {
    pattern: forest,
    ambientTop: [0.004, 0.026, 0.055],
    ambientBottom: [0.004, 0.038, 0.028],
    near: [1.15, 0.56, 0.1],
    far: [0.1, 0.46, 0.26],
  },
  {
    pattern: compass,
    ambientTop: [0.005, 0.018, 0.08],
    ambientBottom: [0.003, 0.046, 0.075],
    near: [1.2, 0.56, 0.12],
    far: [0.1, 0.36, 0.85],
  },
  {
    pattern: astrolabe,
    ambientTop: [0.012, 0.008, 0.065],
    ambientBottom: [0.045, 0.006, 0.04],
    near: [1.05, 0.46, 0.12],
    far: [0.42, 0.15, 1.1],
  },
];

/** A board's pattern and palette. A longer set of boards goes round them again. */
export function backdropFor(board: number): Backdrop {
  return BACKDROPS[board % BACKDROPS.length] ?? DAWN;
}
