import * as v from 'valibot';
import type { Setup, Status, Vocabulary } from '../rules/contract';
import { TICKS_PER_SECOND } from '../rules/field';
import { digest } from '../rules/hash';
import { tuningFaults } from '../rules/tunables';
import { type Entry, type PackedEntry, packEntries, unpackEntries } from './entries';
import type { GameFormat } from './game-format';
import { checkJsonSize, checkVersion, conform } from './json';
import { quote, Refusal } from './refusal';

/** The format version that this release writes. */
export const REPLAY_VERSION = 1;

/** What opens the fragment of a link that holds a replay. */
export const LINK_MARK = '#replay=';

/** What opens the fragment of a link that holds boards. */
export const BOARDS_MARK = '#boards=';

/** The longest run that can be stored: 4 hours. */
export const MOST_TICKS = 4 * 60 * 60 * TICKS_PER_SECOND;

/** How a run stands at some tick. */
export interface Result {
  readonly status: Status;
  readonly score: number;
  readonly tick: number;
  readonly hash: string;
  readonly ranked: boolean;
}

/** The hash just after a tick, before any command that follows it. */
export interface Checkpoint {
  readonly tick: number;
  readonly hash: string;
}

/** All that it takes to play a run again and check it. A saved run is a replay that is still `playing`. */
export interface Replay<Game extends Vocabulary = Vocabulary> extends Setup<Game> {
  readonly version: number;
  readonly game: string;
  readonly commands: readonly Entry<Game>[];
  readonly hashes: readonly Checkpoint[];
  readonly result: Result;
}

/** A replay as files, links and saves hold it. */
export interface PackedReplay<Game extends Vocabulary = Vocabulary> extends Replay<Game> {
  readonly commands: readonly PackedEntry<Game>[];
}

const SUBJECT = 'The replay';
const whole = v.pipe(v.number(), v.safeInteger());
const tick = v.pipe(whole, v.minValue(0));

/** The game that a replay says it is of. Throws a `Refusal` unless this release can read its version. */
export function gameOfReplay(value: unknown): string {
  checkVersion(SUBJECT, value, REPLAY_VERSION);
  return conform(SUBJECT, v.object({ version: v.literal(REPLAY_VERSION), game: v.string() }), value).game;
}

/** Checks that parsed JSON is a well-formed replay of this game. Only playing it shows whether it is true. */
export function readReplay<Game extends Vocabulary>(format: GameFormat<Game>, value: unknown): Replay<Game> {
  const game = gameOfReplay(value);
  if (game !== format.name) throw new Refusal([`${SUBJECT} is of ${quote(game)}; expected ${format.name}.`]);
  checkLength(conform(SUBJECT, v.object({ result: v.object({ tick }) }), value).result.tick);
  const replay = conform(SUBJECT, replaySchema(format), value);
  const commands = unpackEntries(replay.commands, replay.result.tick);
  if (!commands)
    throw new Refusal([`${SUBJECT} is damaged: its commands are out of order, or after its end.`]);
  const faults = [
    ...Object.keys(format.tunables)
      .filter((name) => !(name in replay.tuning))
      .map((name) => `its tuning has no "${name}".`),
    ...tuningFaults(format.tunables, replay.tuning),
    ...(isInOrder([...replay.hashes, replay.result])
      ? []
      : ['its hashes are out of order, or after its end.']),
  ];
  if (faults[0]) throw new Refusal([`${SUBJECT} is damaged: ${faults[0]}`]);
  return { ...replay, commands };
}

/** A replay as it is stored. */
export function packReplay(replay: Replay): PackedReplay {
  return { ...replay, commands: packEntries(replay.commands) };
}

/** A replay as the text of its file. Throws a `Refusal` for one that could not be read back. */
export function writeReplay(replay: Replay): string {
  checkLength(replay.result.tick);
  const text = `${JSON.stringify(packReplay(replay))}\n`;
  checkJsonSize(SUBJECT, text.length);
  return text;
}

/** Identifies boards by their content. */
export function boardsDigest(boards: readonly object[]): string {
  return digest(JSON.stringify(boards));
}

/** Whether a run is on its mode's own boards. */
export function usesBuiltInBoards(format: GameFormat, { mode, boards }: Setup): boolean {
  return boardsDigest(boards) === boardsDigest(format.builtInBoards(mode));
}

/** A run's boards in words: all of its mode's own, a single one of them, or others. */
export function describeBoards(format: GameFormat, setup: Setup): string {
  if (usesBuiltInBoards(format, setup)) return 'the built-in boards';
  const wanted = boardsDigest(setup.boards);
  const own = format.modes
    .flatMap((mode) => format.builtInBoards(mode))
    .find((board) => boardsDigest([board]) === wanted);
  return own ? `the built-in board ${own.name}` : 'custom boards';
}

function replaySchema<Game extends Vocabulary>(
  format: GameFormat<Game>,
): v.GenericSchema<unknown, PackedReplay<Game>> {
  const schema = v.object({
    version: v.number(),
    game: v.string(),
    mode: v.picklist(format.modes),
    seed: whole,
    boards: v.pipe(v.array(format.boardSchema), v.minLength(1)),
    tuning: v.looseObject({}),
    commands: v.array(v.object({ tick, command: format.commandSchema, steps: v.optional(v.array(whole)) })),
    hashes: v.array(v.object({ tick, hash: v.string() })),
    result: v.object({
      status: v.picklist(['playing', 'won', 'lost']),
      score: v.number(),
      tick,
      hash: v.string(),
      ranked: v.boolean(),
    }),
  });
  // The tuning is checked against the game's tunables, which the compiler cannot follow.
  return schema as v.GenericSchema<unknown, PackedReplay<Game>>;
}

function checkLength(ticks: number): void {
  if (ticks > MOST_TICKS) throw new Refusal([`${SUBJECT} is over the limit of 4 hours of ticks.`]);
}

function isInOrder(items: readonly { readonly tick: number }[]): boolean {
  return items.every((item, index) => item.tick >= (items[index - 1]?.tick ?? 0));
}
