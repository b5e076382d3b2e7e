import type { Cue } from '../../audio/cues';
import type { Trophies } from '../../formats/saves';
import type { Translatable } from '../../i18n/translatable';
import type { Art } from '../../render/atlas';
import type { Backdrop, Framing, Painter } from '../../render/painter';
import type { GameTypes } from '../../rules/contract';
import type { Vector } from '../../rules/vector';
import type { Run } from '../../sim/run';
import type { Prompts } from './controls';
import type { HudState } from './hud';
import type { Inspection } from './inspection';

/** What the player wants, whichever device said so. */
export type Action =
  /** A pointer is at this place on the field, or beside it. */
  | { readonly type: 'point'; readonly at: Vector }
  /** A captured mouse has moved this many of the field's pixels to the right, or to the left if negative. */
  | { readonly type: 'slide'; readonly pixels: number }
  /** Fine steps to the right, or to the left if negative. */
  | { readonly type: 'nudge'; readonly steps: number }
  /** A held direction, from -1 for left to 1 for right. It lasts until the next. */
  | { readonly type: 'steer'; readonly amount: number }
  /** The main button went down. A key or a pad means it at once; a pointer may still change its mind. */
  | { readonly type: 'press'; readonly isFinal: boolean }
  /** Another finger has come down beside the one that is pressing. */
  | { readonly type: 'second-finger' }
  /** The main button came up, or was lost. */
  | { readonly type: 'release'; readonly isCancelled: boolean };

/** What a player has seen of a board that hides its pieces. It is no part of the run's state. */
export interface SeenPieces {
  readonly board: number;
  /** By id, the most that each piece has been lit, from 0 to 1. */
  readonly pieces: readonly number[];
}

/** What a match may ask of the page around it. */
export interface Host {
  readonly prefersStillness: boolean;
  readonly isOneSwitch: boolean;
  readonly prompts: Prompts;
  play(cue: Cue): void;
  endDrumroll(): void;
  /** Tells a screen reader. */
  announce(text: string): void;
  /** Sends a spark from a place on the field to the readout with this id. */
  flyToReadout(from: Vector, id: string): void;
  /** Shows a fault in words. */
  complain(heading: Translatable, details: readonly Translatable[]): void;
  /** Marks a moment at which the run should be saved, or its score recorded. That is done in the next task. */
  checkpoint(): void;
  /** Gives the player trophies at once, and says which of them are new. */
  award(trophies: Trophies): string[];
}

const ignore = (): void => {};

/** A host that does nothing. */
export const NO_HOST: Host = {
  prefersStillness: false,
  isOneSwitch: false,
  prompts: { device: 'mouse', nameOf: () => '' },
  play: ignore,
  endDrumroll: ignore,
  announce: ignore,
  flyToReadout: ignore,
  complain: ignore,
  checkpoint: ignore,
  award: () => [],
};

/** Animating a new match for this long skips its entrance. */
export const ENTRANCE_SECONDS = 2;

/** A run's picture, sounds and controls. */
export interface Match<Game extends GameTypes = GameTypes> {
  readonly run: Run<Game>;
  /** Its pictures, if it needs more than its game's. */
  readonly sprites?: Art['sprites'];
  readonly backdrop: Backdrop;
  readonly framing: Framing;
  /** Seconds, for small life in the backdrop. With reduced motion it stands still. */
  readonly clock: number;
  /** How fast ticks should run: under 1 for slow motion, over 1 to hurry. */
  readonly pace: number;
  /** Whether every passing effect has finished, so that the picture could rest. */
  readonly isSettled: boolean;
  /** Whether nothing happens until the next command, so that a replay may hurry. */
  readonly isWaiting: boolean;
  /** Whether a pointer is held where letting go of it would fire. */
  readonly isAboutToFire?: boolean;
  /** Whether play would go on, and could be lost, before a player who has just come back to it was ready. */
  readonly isLive?: boolean;
  /** Lets the player get into position during the countdown to live play. The next tick ends it. */
  getReady?(seconds: number): void;
  act(action: Action): void;
  /** The one way in for everything that changes play. */
  send(command: Game['command']): void;
  tick(): void;
  /** Ages the passing effects. It never changes the simulation. */
  animate(seconds: number): void;
  /** Paints the scene `blend` of the way from the last tick but one to the last. */
  paint(painter: Painter, blend: number): void;
  hud(): HudState;
  useAction(id: string): void;
  /** In a replay, shows the player getting ready for the command that comes next. */
  anticipate?(command: Game['command']): void;
  /** For a run that is taken up part of the way through, shows what had been seen by then. */
  recall?(seen: SeenPieces | null): void;
  /** Stops any work going on for the match, which is leaving the field. */
  close?(): void;

  /** Goes on from a splash screen or a summary. */
  proceed(): void;
  inspect(): Promise<Inspection<Game>>;
}
