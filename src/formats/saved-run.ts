import * as v from 'valibot';
import { msg } from '../i18n/translatable';
import { compress, decompress } from './compression';
import { packEntries } from './entries';
import type { GameFormat } from './game-format';
import { conform } from './json';
import { type Checkpoint, gameOfReplay, packReplay, type Replay, readReplay } from './replay';

/** A run in progress, and the replay that it is trying to beat, if any. */
export interface SavedRun {
  readonly run: Replay;
  readonly rival: Replay | null;
}

/** A saved run less its chunks, which are stored apart and never change. Its replays are still to be checked. */
export interface RunHead {
  readonly run: Readonly<Record<keyof typeof lists, readonly unknown[]>>;
  readonly rival: unknown;
  /** The names of the chunks, in order. */
  readonly chunks: readonly string[];
  /** Tells a tab whether what is stored is still what it wrote. */
  readonly writer: string;
}

/** A minute of a run, compressed. */
interface Chunk {
  readonly text: string;
  readonly lastHash?: Checkpoint;
}

const SUBJECT = msg('The saved run');
const HASHES_PER_CHUNK = 12;
/** Chunks are made during play, so they are compressed quickly rather than well. */
const QUICK = 1;

const lists = { commands: v.array(v.unknown()), hashes: v.array(v.unknown()) };

const headSchema = v.object({
  run: v.looseObject(lists),
  rival: v.unknown(),
  chunks: v.array(v.string()),
  writer: v.string(),
});

const chunkSchema = v.partial(v.object({ ...lists, rival: v.unknown() }));

/** Checks a saved run that is all in one piece. `formatOf` finds a game by name, or throws. */
export function readSavedRun(data: unknown, formatOf: (game: string) => GameFormat): SavedRun {
  const { run, rival } = conform(SUBJECT, v.object({ run: v.unknown(), rival: v.unknown() }), data);
  const format = formatOf(gameOfReplay(run));
  return { run: readReplay(format, run), rival: rival === null ? null : readReplay(format, rival) };
}

/** A saved run in one piece, as an export holds it. */
export function packSavedRun({ run, rival }: SavedRun): Pick<RunHead, 'run' | 'rival'> {
  return { run: packReplay(run), rival: rival && packReplay(rival) };
}

/** Checks a stored head, as far as can be done quickly. */
export function readRunHead(data: unknown): RunHead {
  gameOfReplay(conform(SUBJECT, v.object({ run: v.unknown() }), data).run);
  return conform(SUBJECT, headSchema, data);
}

/** Checks a stored chunk, as far as can be done quickly. */
export function readChunk(data: unknown): string {
  return conform(SUBJECT, v.string(), data);
}

/** The text of a chunk that holds a rival. */
export function rivalChunk(rival: Replay): string {
  return compress({ rival: packReplay(rival) }, QUICK);
}

/** Cuts each whole minute off the front of a run, and gives what is left too. */
export function cutIntoChunks(run: Replay): { chunks: Chunk[]; rest: Replay } {
  const chunks: Chunk[] = [];
  let command = 0;
  let hash = 0;
  for (; hash + HASHES_PER_CHUNK <= run.hashes.length; hash += HASHES_PER_CHUNK) {
    const hashes = run.hashes.slice(hash, hash + HASHES_PER_CHUNK);
    const first = command;
    const end = hashes.at(-1)?.tick ?? 0;
    while ((run.commands[command]?.tick ?? end) < end) command += 1;
    const commands = packEntries(run.commands.slice(first, command));
    chunks.push({ text: compress({ commands, hashes }, QUICK), lastHash: hashes.at(-1) });
  }
  return { chunks, rest: { ...run, commands: run.commands.slice(command), hashes: run.hashes.slice(hash) } };
}

/** Puts a saved run together from its head and the texts of its chunks, and checks it. */
export function joinChunks(format: GameFormat, head: RunHead, texts: readonly string[]): SavedRun {
  const chunks = texts.map((text) => conform(SUBJECT, chunkSchema, decompress(SUBJECT, text)));
  const joined = (list: keyof typeof lists): unknown[] =>
    [...chunks, head.run].flatMap((piece) => piece[list] ?? []);
  const run = { ...head.run, commands: joined('commands'), hashes: joined('hashes') };
  return readSavedRun({ run, rival: chunks[0]?.rival ?? head.rival }, () => format);
}
