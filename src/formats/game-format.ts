import type { GenericSchema } from 'valibot';
import type { Translatable } from '../i18n/translatable';
import type { GameTypes, Message, Setup } from '../rules/contract';
import type { Ruleset } from '../rules/rulesets';
import type { AnyTunables } from '../rules/tunables';
import type { Entry } from './entries';

/** A board that loaded, and anything that its author may want to know. */
export interface BoardReading<Board> {
  readonly board: Board;
  readonly warnings: readonly Translatable[];
}

/** Reads a board file. Throws a `Refusal` if it does not load. */
export type BoardReader<Board> = (file: string, bytes: Uint8Array) => BoardReading<Board>;

/** A table of records. A finished, ranked run goes on the first of its mode's leaderboards that admits it. */
export interface Leaderboard<Game extends GameTypes = GameTypes> {
  readonly mode: string;
  readonly title: Translatable;
  /** Tells it from the mode's other leaderboards in stored data. */
  readonly division?: string;
  /** Whether it ranks won runs by their time, where others rank every run by its score. */
  readonly isTimed?: boolean;
  admits?(state: Game['state']): boolean;
}

/** How one game's data is named, read and checked. */
export interface GameFormat<Game extends GameTypes = GameTypes> {
  /** The game's name in URLs, commands and stored data. */
  readonly name: string;
  /** The first is the default. */
  readonly modes: readonly [string, ...string[]];
  /** The modes that are played a board at a time. */
  readonly progressionModes?: readonly string[];
  /** The modes that make their own boards as they go. Their list of built-in boards is empty. */
  readonly generatedModes?: readonly string[];
  /** The modes for two players. A run's score is theirs together, and so is no challenge. */
  readonly contests?: readonly string[];
  readonly leaderboards: readonly Leaderboard<Game>[];
  readonly tunables: AnyTunables;
  /** Ready-made tunings, by name. */
  readonly presets: Readonly<Record<string, Game['tuning']>>;
  readonly boardSchema: GenericSchema<unknown, Game['board']>;
  readonly commandSchema: GenericSchema<unknown, Game['command']>;
  /** The commands of plain play. With `choices`, they are all that leave a run ranked. */
  readonly plays: readonly Game['command']['type'][];
  /** The commands that choose how to play, which a restart and an answer to a challenge send again. */
  readonly choices?: readonly Game['command']['type'][];
  /** The extensions that it has been given. */
  readonly extensions?: readonly {
    readonly name: string;
    isNeededBy(setup: Setup<Game>, entries: readonly Entry<Game>[]): boolean;
  }[];
  /** Fetches the reader of players' files, which play on the built-in boards does without. */
  loadReader(): Promise<BoardReader<Game['board']>>;
  /** A board from a file as an earlier ruleset read it, if that differs. */
  asReadUnder?(ruleset: Ruleset, board: Game['board']): Game['board'];
  /** The mode that a board was written for, if it says. */
  modeFor?(board: Game['board']): string | undefined;
  /** The tuning of a ranked run. */
  tuning(mode: string, ruleset: Ruleset): Game['tuning'];
  /** In an exported site, whether a run is unranked only for having the author's tuning, and so counts there. */
  ranksTuned?(setup: Setup, entries: readonly Entry[]): boolean;
  /** Whether a mode's built-in boards are still to be fetched, which is only ever so in the page. */
  lacksBoards?(mode: string): boolean;
  /** Fetches what these modes lack. */
  loadBoards?(modes: readonly string[]): Promise<void>;
  /** Throws if the mode lacks them. */
  builtInBoards(mode: string, ruleset: Ruleset): Game['board'][];
}

/** Whether a mode is played for time, not for score. */
export function isTimed({ leaderboards }: GameFormat, mode: string): boolean {
  return leaderboards.some((leaderboard) => leaderboard.mode === mode && leaderboard.isTimed);
}

/** Whether a mode is played a board at a time. */
export function isProgressionMode({ progressionModes }: GameFormat, mode: string | undefined): boolean {
  return progressionModes?.some((each) => each === mode) ?? false;
}

/** Whether a mode is for two players. */
export function isContest({ contests }: GameFormat, mode: string): boolean {
  return contests?.includes(mode) ?? false;
}

/** The last choice of each kind that a player made in a run. */
export function choicesIn({ choices = [] }: GameFormat, entries: readonly Entry[]): Message[] {
  return lastOfEach(choices, entries);
}

/** Whether a command is a shot or a serve. Until the first, a run has not been played, whatever else was pressed. */
export function isShot({ command }: Entry): boolean {
  return command.type === 'fire' || command.type === 'throw-ball';
}

/** Commands that set a new run up as a recorded one stood at its first shot: its tuning, seed, board and choices. */
export function openingOf({ choices = [] }: GameFormat, entries: readonly Entry[]): Message[] {
  const first = entries.findIndex(isShot);
  const before = first < 0 ? entries : entries.slice(0, first);
  const changes = {};
  for (const { command } of before) if ('changes' in command) Object.assign(changes, command.changes);
  const tunings = Object.keys(changes).length > 0 ? [{ type: 'tune', changes }] : [];
  return [...tunings, ...lastOfEach(['set-seed', 'jump-to-board', ...choices], before)];
}

function lastOfEach(types: readonly string[], entries: readonly Entry[]): Message[] {
  return types.flatMap((type) => entries.findLast(({ command }) => command.type === type)?.command ?? []);
}
