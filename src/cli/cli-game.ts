import type { GameTypes, Setup } from '../rules/contract';
import type { Vector } from '../rules/vector';
import type { Bots } from '../sim/bots';
import type { Playable } from '../sim/playable';
import type { Player } from '../sim/script';
import type { Work } from '../sim/work';

/** What `analyze` makes of a board: as JSON, in words, and as an SVG picture. */
export interface Judgement {
  readonly report: object;
  readonly lines: readonly string[];
  picture(): string;
}

/** A game, as the command line sees it. */
export interface CommandLineGame<Game extends GameTypes = GameTypes> extends Playable<Game> {
  readonly bots: Bots<Game>;
  /** The player that `--aim` asks for, in a game whose shots are aimed at a point. */
  aimedPlayer?(aims: readonly Vector[]): Player<Game>;
  /** The player, made to choose a power before each board. Throws a `Refusal` if the mode has no such power. */
  withPower?(player: Player<Game>, mode: string, power: string): Player<Game>;
  /** The player, made to choose a level of difficulty first. Throws a `Refusal` if the mode has no such level. */
  withLevel?(player: Player<Game>, mode: string, level: number): Player<Game>;
  /** Judges a setup's one board by playing it, in the game that `analyze` serves. */
  judge?(setup: Setup<Game>): Work<Judgement>;
  /** What a run was played with, beyond its mode, seed and boards. */
  describeConditions?(state: Game['state']): string[];
  /** A board's contents, as fields of its object in `check --json`. */
  contents(board: Game['board'], path: string): object;
  /** A board in a few words. */
  summarise(board: Game['board']): string;
  /** An event in words, or null for one that a transcript leaves out. */
  describe(event: Game['event']): string | null;
}
