import type { Timbre } from './synthesis';

/** The instruments that only effects use. */
export const EFFECT_TIMBRES = {
  /** A slow beat in the fundamental, a quick bright overtone, and the tick of the strike. */
  glass: {
    hertz: 440,
    seconds: 1.6,
    layers: [
      { ratio: 1, level: 1, decay: 0.32 },
      { ratio: 1.004, level: 0.25, decay: 0.45, attack: 0.02 },
      { ratio: 2, level: 0.3, decay: 0.2 },
      { ratio: 3, level: 0.1, decay: 0.1 },
      { ratio: 4.2, level: 0.14, decay: 0.035 },
      { ratio: 5.4, level: 0.12, decay: 0.006, noise: 0.5 },
    ],
  },
  bell: {
    hertz: 440,
    seconds: 2.6,
    layers: [
      { ratio: 1, level: 1, decay: 0.7 },
      { ratio: 0.997, level: 0.3, decay: 0.9, attack: 0.03 },
      { ratio: 2.002, level: 0.5, decay: 0.5 },
      { ratio: 3, level: 0.22, decay: 0.3 },
      { ratio: 4.01, level: 0.12, decay: 0.2 },
      { ratio: 5.43, level: 0.06, decay: 0.06 },
    ],
  },
  horn: {
    hertz: 392,
    seconds: 2.6,
    layers: [
      { ratio: 1, level: 1, decay: 1.6, attack: 0.015 },
      { ratio: 1.004, level: 0.3, decay: 1.6, attack: 0.05 },
      { ratio: 2, level: 0.65, decay: 1.2, attack: 0.025 },
      { ratio: 3, level: 0.42, decay: 0.9, attack: 0.035 },
      { ratio: 4, level: 0.22, decay: 0.7, attack: 0.045 },
      { ratio: 5, level: 0.1, decay: 0.5, attack: 0.05 },
    ],
  },
  /** Slides up an octave. */
  bubble: {
    hertz: 294,
    seconds: 0.3,
    layers: [
      { ratio: 1, level: 1, decay: 0.06, attack: 0.004, glide: { to: 2, time: 0.015 } },
      { ratio: 2, level: 0.2, decay: 0.03, glide: { to: 2, time: 0.015 } },
    ],
  },
  /** Two close tones that beat, and rise by a fifth through a hiss. */
  shimmer: {
    hertz: 784,
    seconds: 1.2,
    layers: [
      { ratio: 1, level: 1, decay: 0.25, attack: 0.03, glide: { to: 1.5, time: 0.05 } },
      { ratio: 1.015, level: 0.8, decay: 0.25, attack: 0.03, glide: { to: 1.5, time: 0.05 } },
      { ratio: 4, level: 0.4, decay: 0.2, attack: 0.02, noise: 0.6, glide: { to: 1.5, time: 0.2 } },
    ],
  },
  /** Slides down an octave. */
  droop: {
    hertz: 392,
    seconds: 0.8,
    layers: [
      { ratio: 1, level: 1, decay: 0.17, attack: 0.01, glide: { to: 0.5, time: 0.12 } },
      { ratio: 2, level: 0.3, decay: 0.12, attack: 0.01, glide: { to: 0.5, time: 0.12 } },
    ],
  },
  /** A voice that sinks by a minor third, on its breath. */
  moan: {
    hertz: 392,
    seconds: 1.4,
    layers: [
      { ratio: 1, level: 1, decay: 0.4, attack: 0.15, glide: { to: 0.84, time: 0.3 } },
      { ratio: 2, level: 0.45, decay: 0.35, attack: 0.15, glide: { to: 0.84, time: 0.3 } },
      { ratio: 3, level: 0.9, decay: 0.35, attack: 0.15, noise: 0.4, glide: { to: 0.5, time: 0.5 } },
    ],
  },
  puff: {
    hertz: 170,
    seconds: 0.4,
    layers: [
      { ratio: 1, level: 1, decay: 0.05, attack: 0.002, glide: { to: 2.4, time: 0.06 } },
      { ratio: 4, level: 0.7, decay: 0.07, attack: 0.01, noise: 0.7, glide: { to: 3.5, time: 0.12 } },
    ],
  },
  /** The modes of a struck bar. */
  metal: {
    hertz: 410,
    seconds: 0.5,
    layers: [
      { ratio: 1, level: 0.8, decay: 0.06 },
      { ratio: 1.47, level: 0.7, decay: 0.08 },
      { ratio: 2.76, level: 1, decay: 0.09 },
      { ratio: 3.93, level: 0.55, decay: 0.06 },
      { ratio: 5.4, level: 0.4, decay: 0.04 },
      { ratio: 7, level: 0.6, decay: 0.008, noise: 0.8 },
    ],
  },
  knock: {
    hertz: 230,
    seconds: 0.18,
    layers: [
      { ratio: 1, level: 1, decay: 0.03, attack: 0.002, glide: { to: 0.8, time: 0.03 } },
      { ratio: 2.3, level: 0.35, decay: 0.015 },
    ],
  },
  /** Glass that gives but holds. */
  splinter: {
    hertz: 1300,
    seconds: 0.3,
    layers: [
      { ratio: 1, level: 0.7, decay: 0.035 },
      { ratio: 1.62, level: 0.5, decay: 0.03 },
      { ratio: 2.6, level: 1, decay: 0.05, noise: 0.7, strokes: 60 },
    ],
  },
  zap: {
    hertz: 1500,
    seconds: 0.3,
    layers: [
      { ratio: 1, level: 1, decay: 0.06, attack: 0.002, glide: { to: 0.2, time: 0.06 } },
      { ratio: 1.5, level: 0.35, decay: 0.04, glide: { to: 0.2, time: 0.06 } },
    ],
  },
  explosion: {
    hertz: 120,
    seconds: 1.4,
    layers: [
      { ratio: 1, level: 1, decay: 0.2, glide: { to: 0.35, time: 0.09 } },
      { ratio: 10, level: 1.6, decay: 0.22, noise: 1.2, glide: { to: 0.12, time: 0.16 } },
      { ratio: 22, level: 0.3, decay: 0.12, noise: 1, strokes: 31 },
    ],
  },
  vapour: {
    hertz: 1900,
    seconds: 0.9,
    layers: [
      { ratio: 1, level: 1, decay: 0.2, attack: 0.08, noise: 0.03, glide: { to: 1.6, time: 0.4 } },
      { ratio: 1.5, level: 0.5, decay: 0.18, attack: 0.1, noise: 0.03, glide: { to: 1.6, time: 0.4 } },
    ],
  },
  wind: {
    hertz: 300,
    seconds: 1.2,
    layers: [{ ratio: 1, level: 1, decay: 0.3, attack: 0.6, noise: 0.5, glide: { to: 9, time: 0.9 } }],
  },
  /** A snare over a kettledrum, growing louder. */
  roll: {
    hertz: 110,
    seconds: 4,
    layers: [
      { ratio: 1, level: 0.3, decay: 60, attack: 0.05, strokes: 18 },
      { ratio: 2.1, level: 0.4, decay: 60, attack: 0.5, noise: 0.3, strokes: 18 },
      { ratio: 16, level: 0.4, decay: 60, attack: 0.02, noise: 1, strokes: 18 },
      { ratio: 22, level: 0.8, decay: 60, attack: 1.5, noise: 0.9, strokes: 18 },
    ],
  },
  /** A pop, then crackle. */
  rocket: {
    hertz: 210,
    seconds: 1.2,
    layers: [
      { ratio: 1, level: 1, decay: 0.05, glide: { to: 0.4, time: 0.04 } },
      { ratio: 6, level: 1.2, decay: 0.03, noise: 1.1 },
      { ratio: 20, level: 0.9, decay: 0.25, attack: 0.25, noise: 0.4, strokes: 23 },
      { ratio: 15, level: 0.8, decay: 0.25, attack: 0.3, noise: 0.4, strokes: 37 },
    ],
  },
  cymbal: {
    hertz: 4400,
    seconds: 1.8,
    layers: [{ ratio: 1, level: 1, decay: 0.4, attack: 0.004, noise: 0.6 }],
  },
  tick: {
    hertz: 1250,
    seconds: 0.06,
    layers: [
      { ratio: 1, level: 1, decay: 0.008 },
      { ratio: 1.9, level: 0.4, decay: 0.005 },
    ],
  },
} satisfies Record<string, Timbre>;
