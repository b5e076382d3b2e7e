import * as v from 'valibot';
import { msg } from '../i18n/translatable';
import type { GameTypes, Setup, Status } from '../rules/contract';
import { TICKS_PER_SECOND } from '../rules/field';
import { LATEST_RULESET, RULESETS, type Ruleset } from '../rules/rulesets';
import { tuningFaults } from '../rules/tunables';
import { countEntries, type Entry, type PackedEntry, packEntries, unpackEntries } from './entries';
import type { GameFormat } from './game-format';
import { checkJsonSize, checkVersion, conform, damaged, NewerVersion } from './json';
import { quote, Refusal } from './refusal';

/** The format version that this release writes. */
export const REPLAY_VERSION = 1;

/** The longest run that can be stored: 4 hours. */
export const MOST_TICKS = 4 * 60 * 60 * TICKS_PER_SECOND;

/** The most commands in a replay. A pointer that never rests sends 864,000 in 4 hours. */
const MOST_COMMANDS = 1_000_000;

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
export interface Replay<Game extends GameTypes = GameTypes> extends Setup<Game> {
  readonly version: number;
  readonly game: string;
  /** The names of the extensions that it needs, if it needs any. */
  readonly extensions?: readonly string[];
  readonly commands: readonly Entry<Game>[];
  readonly hashes: readonly Checkpoint[];
  readonly result: Result;
}

/** A replay as files, links and saves hold it. */
export interface PackedReplay<Game extends GameTypes = GameTypes> extends Replay<Game> {
  readonly commands: readonly PackedEntry<Game>[];
}

/** How a refusal names a replay. */
export const REPLAY_SUBJECT = msg('The replay');

/** The ruleset of a replay that names none. */
const FIRST_RULESET: Ruleset = 1;
const whole = v.pipe(v.number(), v.safeInteger());
const status = v.picklist(['playing', 'won', 'lost']);
const extensionNames = v.optional(v.array(v.string()));
const tick = v.pipe(whole, v.minValue(0));

/** The game that a replay says it is of. Throws a `Refusal` unless this release has its version and ruleset. */
export function gameOfReplay(value: unknown): string {
  checkVersion(REPLAY_SUBJECT, value, REPLAY_VERSION);
  const version = v.literal(REPLAY_VERSION);
  const opening = v.object({ version, game: v.string(), ruleset: v.optional(whole) });
  const { game, ruleset = FIRST_RULESET } = conform(REPLAY_SUBJECT, opening, value);
  if (ruleset <= LATEST_RULESET) return game;
  throw new NewerVersion([
    msg(
      'The replay is of ruleset {ruleset}, from a newer release; this one plays up to ruleset {latest}. Update the game.',
      { ruleset, latest: LATEST_RULESET },
    ),
  ]);
}

/** Checks that parsed JSON is a well-formed replay of this game. Only playing it shows whether it is true. */
export function readReplay<Game extends GameTypes>(format: GameFormat<Game>, value: unknown): Replay<Game> {
  const game = gameOfReplay(value);
  if (game !== format.name)
    throw new Refusal([
      msg('The replay is of {game}; expected {expected}.', { game: quote(game), expected: format.name }),
    ]);
  checkExtensions(format, value);
  checkLength(conform(REPLAY_SUBJECT, v.object({ result: v.object({ tick }) }), value).result.tick);
  const replay = conform(REPLAY_SUBJECT, replaySchema(format), value);
  checkCommandCount(countEntries(replay.commands));
  const commands = unpackEntries(replay.commands, replay.result.tick);
  if (!commands) throw damaged(REPLAY_SUBJECT, msg('its commands are out of order, or after its end.'));
  const lacksBoards = replay.boards.length === 0 && !format.generatedModes?.includes(replay.mode);
  const faults = [
    ...(lacksBoards ? [msg('"boards" is empty.')] : []),
    ...tuningFaults(format.tunables, replay.tuning),
    ...(isInOrder([...replay.hashes, replay.result])
      ? []
      : [msg('its hashes are out of order, or after its end.')]),
  ];
  if (faults[0]) throw damaged(REPLAY_SUBJECT, faults[0]);
  // A field that the tuning lacks was added later, and the ruleset's own value for it changes nothing.
  return { ...replay, commands, tuning: { ...format.tuning(replay.mode, replay.ruleset), ...replay.tuning } };
}

/** A replay as it is stored. */
export function packReplay(replay: Replay): PackedReplay {
  return { ...replay, commands: packEntries(replay.commands) };
}

/** A replay as the text of its file. Throws a `Refusal` for one that could not be read back. */
export function writeReplay(replay: Replay): string {
  checkLength(replay.result.tick);
  checkCommandCount(replay.commands.length);
  const text = `${JSON.stringify(packReplay(replay))}\n`;
  checkJsonSize(REPLAY_SUBJECT, text.length);
  return text;
}

function replaySchema<Game extends GameTypes>(
  format: GameFormat<Game>,
): v.GenericSchema<unknown, PackedReplay<Game>> {
  const schema = v.object({
    version: v.number(),
    game: v.string(),
    extensions: extensionNames,
    ruleset: v.optional(v.picklist(RULESETS), FIRST_RULESET),
    mode: v.picklist(format.modes),
    seed: whole,
    boards: v.array(format.boardSchema),
    tuning: v.looseObject({}),
    commands: v.array(v.object({ tick, command: format.commandSchema, steps: v.optional(v.array(whole)) })),
    hashes: v.array(v.object({ tick, hash: v.string() })),
    result: v.object({ status, score: v.number(), tick, hash: v.string(), ranked: v.boolean() }),
  });
  // The tuning is checked against the game's tunables, which the compiler cannot follow.
  return schema as v.GenericSchema<unknown, PackedReplay<Game>>;
}

function checkExtensions({ extensions: given = [] }: GameFormat, value: unknown): void {
  const { extensions: needed = [] } = conform(
    REPLAY_SUBJECT,
    v.object({ extensions: extensionNames }),
    value,
  );
  const missing = needed.find((name) => !given.some((extension) => extension.name === name));
  if (missing === undefined) return;
  throw new Refusal([
    msg(
      'The replay needs the extension {name}, which is not loaded. Verify it with that extension, in the library or on the command line.',
      { name: quote(missing) },
    ),
  ]);
}

function checkLength(ticks: number): void {
  if (ticks > MOST_TICKS) throw new Refusal([msg('The replay is over the limit of 4 hours of ticks.')]);
}

function checkCommandCount(count: number): void {
  if (count > MOST_COMMANDS) throw new Refusal([msg('The replay is over the limit of 1,000,000 commands.')]);
}

function isInOrder(items: readonly { readonly tick: number }[]): boolean {
  return items.every((item, index) => item.tick >= (items[index - 1]?.tick ?? 0));
}
