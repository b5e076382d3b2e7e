import { cycle, wrap } from './numbers';

/** Degrees in an octave. */
export const OCTAVE = 7;

const SEMITONES = 12;
const MAJOR_SCALE = [0, 2, 4, 5, 7, 9, 11];
/** The degree of the major scale on which each mode starts. */
const MODES = { major: 0, dorian: 1, mixolydian: 4 };
const CONCERT_A = { pitch: 69, hertz: 440 };
/** The last step of a climb that is a single note. */
const SUMMIT = 11;

/** A scale. Pitches are MIDI note numbers. */
export interface Key {
  readonly tonic: number;
  readonly mode: keyof typeof MODES;
}

function semitonesUpMajor(degree: number): number {
  return Math.floor(degree / OCTAVE) * SEMITONES + cycle(MAJOR_SCALE, degree);
}

/** The pitch of a degree of a key, counting from 0 at the tonic. */
export function pitchOf(key: Key, degree: number): number {
  const start = MODES[key.mode];
  return key.tonic + semitonesUpMajor(start + degree) - semitonesUpMajor(start);
}

/** The frequency of a pitch. */
export function hertzOf(pitch: number): number {
  return CONCERT_A.hertz * 2 ** ((pitch - CONCERT_A.pitch) / SEMITONES);
}

/** Moves a degree by octaves until it is as near to the tonic as it can be. */
export function nearTonic(degree: number): number {
  const reach = Math.floor(OCTAVE / 2);
  return wrap(degree + reach, OCTAVE) - reach;
}

/** The major key that has the same notes, so that a fanfare is bright over any track. */
export function relativeMajor(key: Key): Key {
  return { tonic: pitchOf(key, nearTonic(-MODES[key.mode])), mode: 'major' };
}

/**
 * What sounds at one step of an endless climb. Past the summit each note fades as it rises, while the one
 * an octave below takes over, so the climb seems to go on but gets no higher: a Shepard scale.
 */
export function climb(step: number): { degree: number; level: number }[] {
  if (step <= SUMMIT) return [{ degree: step, level: 1 }];
  const beyond = (step - SUMMIT) % OCTAVE;
  const handedOver = beyond / OCTAVE;
  return [
    { degree: SUMMIT + beyond, level: 1 - handedOver },
    { degree: SUMMIT + beyond - OCTAVE, level: Math.sqrt(handedOver) },
  ].filter(({ level }) => level > 0);
}
