import type { BaseState, Point, Tagged, TuneCommand } from './common.js';

/** A level of Breakout or a wave of Invaders: a character for each cell. */
export interface GridBoard {
  readonly name: string;
  readonly rows: readonly string[];
}

/** What a player of either game can do. `steer` holds a direction from -1 to 1, and `move` heads for a place. */
export type GridCommand =
  TuneCommand | Tagged<{ steer: { amount: number }; move: { x: number }; fire: object }>;

/** Breakout at one moment. */
export interface BreakoutState extends BaseState {
  readonly phase: 'splash' | 'playing' | 'summary' | 'won' | 'lost';
  readonly level: number;
  readonly lives: number;
  /** How many are left to destroy. */
  readonly blocks: number;
  readonly paddle: Point & { width: number };
  readonly balls: readonly (Point & { id: number; vx: number; vy: number; held: boolean })[];
  readonly drops: readonly (Point & { id: number; power: string })[];
  readonly lasers: readonly (Point & { id: number })[];
  /** The ticks left of each. */
  readonly powers: Readonly<Record<string, number>>;
}

/** What the rules of Breakout report. Later releases may add types and fields. */
export type BreakoutEvent = Tagged<{
  'level-started': { level: number; lives: number; blocks: number };
  'ball-launched': Point & { ball: number };
  'ball-added': Point & { ball: number };
  'paddle-struck': Point & { ball: number; caught: boolean };
  'wall-struck': Point & { ball: number };
  'steel-struck': Point & { block: number };
  'block-damaged': { block: number; cause: string; health: number; points: number };
  'block-destroyed': { block: number; cause: string; kind: string; points: number };
  explosion: { block: number };
  blast: { block: number; ball: number; radius: number };
  spark: Point & { block: number; ball: number };
  'powerup-dropped': Point & { power: string };
  'powerup-taken': Point & { power: string; points: number };
  'powerup-ended': { power: string };
  'lasers-fired': object;
  'ball-released': { ball: number };
  'ball-left': { ball: number; x: number };
  'life-lost': { lives: number };
  'level-cleared': { level: number; bonus: number };
  'run-won': { bonus: number };
  'run-lost': object;
}>;

/** Invaders at one moment. */
export interface InvadersState extends BaseState {
  readonly wave: number;
  readonly lives: number;
  readonly seconds: number;
  readonly hard: boolean;
  readonly ship: Point & { speed: number; upgraded: boolean; safe: boolean };
  readonly shot: Point | null;
  readonly aliens: readonly (Point & { id: number; kind: number })[];
  readonly bombs: readonly (Point & { id: number })[];
  readonly icon: Point | null;
  readonly saucer: Point | null;
  /** How many are left in the bunkers. */
  readonly bricks: number;
}

/** What the rules of Invaders report. Later releases may add types and fields. */
export type InvadersEvent = Tagged<{
  'wave-started': { wave: number; lives: number; aliens: number };
  beat: { beat: number };
  'stepped-down': object;
  'shot-fired': Point & { upgraded: boolean };
  'shot-missed': Point;
  'alien-destroyed': Point & { alien: number; kind: number; streak: number };
  'bomb-dropped': Point & { bomb: number };
  'bomb-landed': Point & { bomb: number };
  'bunker-struck': Point & { bricks: number };
  'icon-appeared': Point;
  'gun-upgraded': Point;
  'saucer-appeared': Point;
  'saucer-destroyed': Point & { points: number };
  'life-lost': Point & { lives: number };
  'wave-cleared': { wave: number };
  'run-won': object;
  'run-lost': { landed: boolean };
}>;
