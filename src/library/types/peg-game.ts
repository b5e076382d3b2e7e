import type { BaseState, Point, Tagged, TuneCommand } from './common.js';

/** A peg's colour in play. The rules turn some of a board's blue pegs red, and one green. */
export type PegColour = 'blue' | 'red' | 'green' | 'grey';

/** The three outlines that a peg can have. */
export type PegShape = 'round' | 'horizontal' | 'vertical';

/** A board of Shadow Bounce. Other fields hold its settings and its pegs' extras, such as `lantern: true`. */
export interface PegBoard {
  readonly name: string;
  readonly pegs: readonly (Point & { colour: 'blue' | 'grey'; shape: PegShape; [extra: string]: unknown })[];
  readonly [setting: string]: unknown;
}

/** A peg in play. Its id is its place in the board, from 0. */
export interface Peg extends Point {
  readonly id: number;
  readonly colour: PegColour;
  readonly shape: PegShape;
  /** Such as `lantern`, or null for a plain peg. */
  readonly kind: string | null;
}

/** A ball in flight. Its velocity is in pixels a tick. */
export interface Ball extends Point {
  readonly id: number;
  readonly vx: number;
  readonly vy: number;
  readonly fire: boolean;
}

/** Shadow Bounce at one moment. */
export interface PegState extends BaseState {
  /** `summary` waits between boards for the `continue` command, or for a pick if there is an `offer`. */
  readonly phase: 'aiming' | 'flying' | 'summary' | 'won' | 'lost';
  /** From 0. */
  readonly board: number;
  /** The part of the score that was made on this board. */
  readonly boardScore: number;
  /** On this board, from 1. */
  readonly turn: number;
  readonly shots: number;
  /** What the green peg releases. */
  readonly power: string;
  /** In a night run: the upgrades on offer, the stacks of those held, and the fresh offers in hand. */
  readonly offer: readonly string[];
  readonly upgrades: Readonly<Record<string, number>>;
  readonly rerolls: number;
  /** Those that still stand. */
  readonly pegs: readonly Peg[];
  readonly balls: readonly Ball[];
  readonly bucket: Point;
  readonly powerup: Point | null;
}

/** What a player of Shadow Bounce can do. One that is out of turn is ignored. */
export type PegCommand =
  | TuneCommand
  | Tagged<{
      fire: { aim: Point };
      continue: object;
      'choose-power': { power: string };
      'choose-level': { level: number };
      'pick-upgrade': { upgrade: string };
      'reroll-offer': object;
      /** The rest are the lab's, and make the run unranked. */
      'jump-to-board': { board: number };
      'throw-ball': { at: Point; velocity: Point };
      'force-powerup': object;
      'grant-upgrade': { upgrade: string };
    }>;

/** What the rules of Shadow Bounce report. Later releases may add types and fields. */
export type PegEvent = Tagged<{
  'turn-started': { board: number; turn: number; shots: number; pegs: readonly Omit<Peg, 'kind'>[] };
  'shot-fired': Omit<Ball, 'id'> & { ball: number };
  'ball-added': Omit<Ball, 'id'> & { ball: number };
  'peg-struck': { peg: number; ball: number; fire: boolean; speed: number };
  'wall-struck': Point & { ball: number; speed: number };
  'peg-destroyed': { peg: number; ball: number; colour: PegColour; points: number; cause: string };
  blast: { peg: number; ball: number; radius: number };
  'lantern-flashed': { peg: number; ball: number };
  'beam-cast': { peg: number; ball: number; path: readonly Point[]; firstSpared: number | null };
  'shade-lifted': { peg: number };
  bumped: { peg: number; ball: number };
  teleported: { ball: number; from: number; to: number };
  'powerup-taken': Point & { ball: number };
  'power-released': { power: string; peg: number; ball: number };
  'ball-released': { ball: number };
  'ball-left': { ball: number; x: number; caught: boolean; winsNoShot?: true };
  'style-shot': Point & { style: string; points: number };
  'free-shot': object;
  'last-red': object;
  'slot-scored': { ball: number; slot: number; points: number };
  custom: { name: string; data?: Readonly<Record<string, number | string | boolean>> };
  'beam-fired': { ball: number; path: readonly Point[] };
  'light-burst': Point & { ball: number; radius: number };
  'peg-cracked': { peg: number; ball: number };
  'lantern-added': { peg: number };
  'upgrades-offered': { upgrades: readonly string[] };
  'upgrade-picked': { upgrade: string };
  'upgrade-acted': Point & { upgrade: string; pegs: readonly number[] };
  'shot-scored': { pegs: number; points: number; multiplier: number };
  'board-cleared': { board: number };
  'run-won': { bonus: number };
  'run-lost': object;
}>;
