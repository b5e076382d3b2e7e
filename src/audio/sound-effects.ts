import type { CueName } from './cues';
import type { Instrument, Note } from './instruments';
import { readBar } from './notation';
import { climb, type Key, pitchOf, relativeMajor } from './scale';

/** One instrument's share of an effect. */
interface Strand {
  readonly instrument: Instrument;
  readonly level: number;
  /** In the notation of `readBar`. Left out, it is one unpitched stroke. */
  readonly tune?: string;
  /** Stops each note at its written length, where others ring on. */
  readonly isDamped?: boolean;
}

/** The recipe for a cue. */
export interface SoundEffect {
  readonly strands: readonly Strand[];
  /** Seconds for each word of its tunes. */
  readonly pace?: number;
  /** Its `1` is the cue's step up the track's scale. Other tunes are in the track's relative major. */
  readonly climbs?: boolean;
  /** The music is turned down while it sounds, and it never overlaps itself. */
  readonly isFeatured?: boolean;
}

/** Every cue's recipe. */
export const EFFECTS: Readonly<Record<CueName, SoundEffect>> = {
  launch: { strands: [{ instrument: 'puff', level: 0.4 }] },
  note: { climbs: true, strands: [{ instrument: 'glass', level: 0.46, tune: '1' }] },
  chime: {
    climbs: true,
    pace: 0.055,
    strands: [
      { instrument: 'bell', level: 0.36, tune: '1' },
      { instrument: 'marimba', level: 0.24, tune: '1,' },
      { instrument: 'glass', level: 0.17, tune: '. 3 5' },
    ],
  },
  split: { pace: 0.06, strands: [{ instrument: 'bubble', level: 0.32, tune: "5 1' 3'" }] },
  clank: { strands: [{ instrument: 'metal', level: 0.4 }] },
  wall: { strands: [{ instrument: 'knock', level: 0.28 }] },
  bounce: {
    strands: [
      { instrument: 'marimba', level: 0.34, tune: '1,' },
      { instrument: 'knock', level: 0.16 },
    ],
  },
  crack: { strands: [{ instrument: 'splinter', level: 0.4 }] },
  laser: { strands: [{ instrument: 'zap', level: 0.24 }] },
  hurt: {
    pace: 0.13,
    strands: [
      { instrument: 'explosion', level: 0.4 },
      { instrument: 'droop', level: 0.24, tune: '3 1 6,' },
    ],
  },
  march: {
    climbs: true,
    pace: 0.13,
    strands: [
      { instrument: 'bass', level: 0.3, isDamped: true, tune: '1,,' },
      { instrument: 'marimba', level: 0.1, tune: '1,' },
    ],
  },
  trill: { pace: 0.11, strands: [{ instrument: 'bubble', level: 0.14, tune: "5 1' 5 1' 5 1' 5 1'" }] },
  blast: { strands: [{ instrument: 'explosion', level: 0.75 }] },
  flash: {
    climbs: true,
    pace: 0.04,
    strands: [
      { instrument: 'bell', level: 0.15, tune: '. 1,' },
      { instrument: 'harp', level: 0.1, tune: '. 1, 5, 1' },
    ],
  },
  beam: { strands: [{ instrument: 'shimmer', level: 0.2, tune: '5' }] },
  powerup: { pace: 0.05, strands: [{ instrument: 'marimba', level: 0.23, tune: "1 3 5 1' 5 1' 3' 5'" }] },
  fade: { strands: [{ instrument: 'vapour', level: 0.22 }] },
  fall: { strands: [{ instrument: 'droop', level: 0.3, tune: '6,' }] },
  catch: {
    pace: 0.025,
    strands: [
      { instrument: 'harp', level: 0.18, tune: '1, 5, 3' },
      { instrument: 'bell', level: 0.15, tune: ". . 5 1' 3'" },
    ],
  },
  sweep: {
    pace: 0.07,
    strands: [
      { instrument: 'wind', level: 0.25 },
      { instrument: 'harp', level: 0.11, tune: ". 1, 2, 3, 5, 6, 1 2 3 5 6 1'" },
    ],
  },
  drumroll: { isFeatured: true, strands: [{ instrument: 'roll', level: 0.55 }] },
  sigh: { strands: [{ instrument: 'moan', level: 0.35, tune: '1' }] },
  firework: { strands: [{ instrument: 'rocket', level: 0.6 }] },
  fanfare: {
    isFeatured: true,
    pace: 0.11,
    strands: [
      { instrument: 'horn', level: 0.2, isDamped: true, tune: "5, 1 3 35 - 13 35 - 351' - - - - - - - -" },
      { instrument: 'bass', level: 0.2, tune: '. . . 5,,, . . . . 1,,' },
      { instrument: 'cymbal', level: 0.12, tune: '. . . . . . . . x' },
    ],
  },
  victory: {
    isFeatured: true,
    pace: 0.14,
    strands: [
      {
        instrument: 'horn',
        level: 0.2,
        isDamped: true,
        tune: "5, 1 3 35 - - 46 - 46 461' - - 57 - 57 572' - - 51'3' - - - - - - - - -",
      },
      { instrument: 'bass', level: 0.22, tune: '. . . 1,, . . 4,, . . . . . 5,, . . . . . 1,,' },
      { instrument: 'cymbal', level: 0.13, tune: '. . . o . . . . . o . . . . . o . . x' },
      { instrument: 'bell', level: 0.12, tune: ". . . . . . . . . . . . . . . . . . 3 5 1' 3' 5'" },
    ],
  },
  defeat: {
    isFeatured: true,
    pace: 0.36,
    strands: [
      { instrument: 'piano', level: 0.2, tune: '3 2 1 7, 6,' },
      { instrument: 'strings', level: 0.06, isDamped: true, tune: '4,6, - 3,5, - 1,3, - - -' },
      { instrument: 'bass', level: 0.18, isDamped: true, tune: '2,, - 3,, - 6,,, - - -' },
    ],
  },
  click: { strands: [{ instrument: 'tick', level: 0.25 }] },
};

function playStrand(strand: Strand, pace: number, key: Key, root: number): Note[] {
  return readBar(strand.tune ?? 'x').flatMap(({ slot, slots, degrees, level }) => {
    const length = strand.isDamped ? slots * pace : undefined;
    const stroke = { instrument: strand.instrument, time: slot * pace, level: level * strand.level, length };
    if (degrees.length === 0) return [stroke];
    return degrees.map((degree) => ({ ...stroke, pitch: pitchOf(key, root + degree) }));
  });
}

/** The notes of an effect over a track in some key. */
export function notesOf({ strands, pace = 0, climbs }: SoundEffect, key: Key, step: number): Note[] {
  if (!climbs) return strands.flatMap((strand) => playStrand(strand, pace, relativeMajor(key), 0));
  return climb(step).flatMap(({ degree, level }) =>
    strands.flatMap((strand) => playStrand({ ...strand, level: strand.level * level }, pace, key, degree)),
  );
}
