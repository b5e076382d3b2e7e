import type { Vector } from '../rules/vector';
import type { Line } from '../sim/run';
import type { Limits } from '../sim/script';

/** A file named on the command line, and its bytes. */
export interface InputFile {
  readonly path: string;
  readonly bytes: Uint8Array;
}

/** What `check` found in a file that loads. */
export interface Report {
  /** The file's contents, as fields of its JSON object. */
  readonly contents: object;
  readonly summary: string;
  readonly warnings: readonly string[];
}

/** What `simulate` was asked to play. With no files, the built-in boards are played. */
export interface Simulation extends Limits {
  readonly files: readonly InputFile[];
  readonly seed: number;
  readonly aims: readonly Vector[];
}

/** A game, as the command line sees it. */
export interface CommandLineGame {
  /** The first is the default. */
  readonly modes: readonly string[];
  /** Throws a `Refusal` for a file that does not load. */
  check(file: InputFile): Report;
  simulate(simulation: Simulation): Iterable<Line>;
  /** One of this game's event lines in words, or null for one that a transcript leaves out. */
  describe(line: Line): string | null;
}
