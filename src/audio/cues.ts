// The page imports this file before any gesture, so it imports nothing.

/** The sound effects. `docs/sound.md` says what each is for. */
export type CueName =
  | 'launch'
  | 'note'
  | 'chime'
  | 'split'
  | 'clank'
  | 'wall'
  | 'bounce'
  | 'crack'
  | 'laser'
  | 'hurt'
  | 'march'
  | 'trill'
  | 'blast'
  | 'flash'
  | 'beam'
  | 'powerup'
  | 'fade'
  | 'fall'
  | 'catch'
  | 'sweep'
  | 'drumroll'
  | 'sigh'
  | 'firework'
  | 'fanfare'
  | 'victory'
  | 'defeat'
  | 'click';

/** A request for one sound effect. */
export interface Cue {
  readonly name: CueName;
  /** For `note`, `chime`, `flash` and `march`: degrees up the current track's scale, from 0 and without limit. */
  readonly step?: number;
  /** From -1, left, to 1, right. */
  readonly pan?: number;
  /** From 0 to 1, the default. */
  readonly strength?: number;
  /** Seconds from now. */
  readonly delay?: number;
}
