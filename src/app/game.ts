import type { Art } from '../render/atlas';
import type { Backdrop, Framing, Painter } from '../render/painter';
import type { Vector } from '../rules/vector';
import type { Line } from '../sim/run';
import type { Inspection } from './debug/inspection';

/** What the player wants, whichever device said so. */
export type Action =
  /** A pointer is at this place on the field, or beside it. */
  | { readonly type: 'point'; readonly at: Vector }
  /** Fine steps to the right, or to the left if negative. */
  | { readonly type: 'nudge'; readonly steps: number }
  /** The main button. */
  | { readonly type: 'press' };

/** One figure on the HUD. */
export interface Readout {
  readonly label: string;
  readonly value: number;
  /** Shown after the value, as in "2 of 5". */
  readonly suffix?: string;
  /** Shown under the value. */
  readonly note?: string;
  /** A small picture, shown once for each unit of the value. */
  readonly pip?: string;
}

/** A screen that holds up play: the summary between boards, or the end of the run. */
export interface Interlude {
  readonly kind: 'summary' | 'won' | 'lost';
  readonly heading: string;
  readonly message: string;
  readonly figures: readonly Readout[];
}

/** One run on the page: the simulation, with its picture and its controls. */
export interface Match {
  /** Whether the score counts. Debug commands make it false. */
  readonly isRanked: boolean;
  readonly backdrop: Backdrop;
  readonly framing: Framing;
  act(action: Action): void;
  tick(): void;
  /** Ages the passing effects. It never changes the simulation. */
  animate(seconds: number): void;
  /** Paints the scene `blend` of the way from the last tick but one to the last. */
  paint(painter: Painter, blend: number): void;
  readouts(): readonly Readout[];
  interlude(): Interlude | null;
  /** Goes on from a summary. */
  proceed(): void;
  /** A new run on the same boards. */
  again(seed: number): Match;
  /** The current `tick` line. */
  view(): Line;
  inspect(): Promise<Inspection>;
}

/** A board file that a player has handed in. */
export interface BoardFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** A line of the rules on the title screen, with a small picture. */
export interface RuleLine {
  readonly picture: string;
  readonly text: string;
}

/** A game, as the page sees it. */
export interface PageGame {
  readonly title: string;
  readonly tagline: string;
  readonly rules: readonly RuleLine[];
  /** The first is the default. */
  readonly modes: readonly string[];
  readonly sprites: Art['sprites'];
  /** A board file's warnings. Throws a `Refusal` if it does not load. */
  check(file: BoardFile): readonly string[];
  /** A new run on boards that `check` has passed, or on the built-in ones if there are none. */
  start(seed: number, files: readonly BoardFile[]): Match;
  /** A run that plays itself behind the title screen. */
  demonstrate(seed: number): Match;
}
