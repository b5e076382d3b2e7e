import { BAND_TIMBRES } from './band-timbres';
import { EFFECT_TIMBRES } from './effect-timbres';

/** Every instrument's recipe. */
export const TIMBRES = { ...BAND_TIMBRES, ...EFFECT_TIMBRES };

/** The name of a recipe. */
export type Instrument = keyof typeof TIMBRES;

/** One sound from one instrument. Times are in seconds. */
export interface Note {
  readonly instrument: Instrument;
  /** From the start of its track or effect. */
  readonly time: number;
  readonly level: number;
  /** Without a pitch, it sounds at its timbre's own frequency. */
  readonly pitch?: number;
  /** Without a length, it rings until it dies. */
  readonly length?: number;
}
