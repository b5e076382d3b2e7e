import { deflateSync, Inflate, strToU8 } from 'fflate';
import * as v from 'valibot';
import type { GameFormat } from './game-format';
import { checkJsonSize, conform, parseJson } from './json';
import { Refusal } from './refusal';
import { boardsDigest, gameOfReplay, LINK_MARK, packReplay, type Replay, readReplay } from './replay';

/** A link this short goes through any chat or mail program. Checkpoints are thinned to reach it. */
export const SHORT_LINK = 2000;
/** A longer link would be cut by too many programs, so the replay has to travel as a file. */
export const LONGEST_LINK = 8000;

const CHECKPOINT_COUNTS = [16, 4, 1];
/** Inflating this much at a time overshoots the limit by no more than about a megabyte. */
const INFLATE_CHUNK_BYTES = 1024;
const SUBJECT = 'The link';

/** A link to the page at `address` that holds the whole replay, or null if that would be too long. */
export function writeLink(format: GameFormat, replay: Replay, address: string): string | null {
  const builtIn = builtInByDigest(format);
  const boards = replay.boards.map((board) =>
    builtIn.has(boardsDigest([board])) ? boardsDigest([board]) : board,
  );
  const packed = packReplay(replay);
  let link = '';
  for (const count of CHECKPOINT_COUNTS) {
    const stride = Math.ceil(replay.hashes.length / count);
    const hashes = replay.hashes.filter((_, index) => index % stride === 0);
    const bytes = deflateSync(strToU8(JSON.stringify({ ...packed, hashes, boards })), { level: 9 });
    if (bytes.length > LONGEST_LINK) return null;
    link = address + LINK_MARK + toBase64Url(bytes);
    if (link.length < SHORT_LINK) break;
  }
  return link.length <= LONGEST_LINK ? link : null;
}

/** Reads a replay from the text of its file, or from a link. `formatOf` finds a game by name, or throws. */
export function readReplayText(text: string, formatOf: (game: string) => GameFormat): Replay {
  checkJsonSize('The replay', text.length);
  const isLink = text.includes(LINK_MARK) && !text.trimStart().startsWith('{');
  const value = isLink ? parseJson(SUBJECT, inflateLink(text)) : parseJson('The replay', text);
  const format = formatOf(gameOfReplay(value));
  return readReplay(format, isLink ? withBoards(format, value) : value);
}

/** Puts back the built-in boards that a link names by their digests. */
function withBoards(format: GameFormat, value: unknown): object {
  const linked = conform(SUBJECT, v.looseObject({ boards: v.array(v.unknown()) }), value);
  const builtIn = builtInByDigest(format);
  const named = linked.boards.filter((board) => typeof board === 'string');
  if (named.some((digest) => !builtIn.has(digest))) {
    throw new Refusal([
      `${SUBJECT} names a built-in board that this release does not have. Update the game.`,
    ]);
  }
  // A short digest stands for a whole board, so the limit has to count the boards.
  checkJsonSize(
    SUBJECT,
    named.length * Math.max(...[...builtIn.values()].map((board) => JSON.stringify(board).length)),
  );
  return {
    ...linked,
    boards: linked.boards.map((board) => (typeof board === 'string' ? builtIn.get(board) : board)),
  };
}

function builtInByDigest(format: GameFormat): Map<string, object> {
  const boards = format.modes.flatMap((mode) => format.builtInBoards(mode));
  return new Map(boards.map((board) => [boardsDigest([board]), board]));
}

function inflateLink(link: string): string {
  const decoder = new TextDecoder();
  let [text, size] = ['', 0];
  const inflater = new Inflate((chunk) => {
    size += chunk.length;
    checkJsonSize(`${SUBJECT}, once inflated,`, size);
    text += decoder.decode(chunk, { stream: true });
  });
  try {
    // Mail programs wrap long lines.
    const bytes = fromBase64Url(link.slice(link.indexOf(LINK_MARK) + LINK_MARK.length).replace(/\s/g, ''));
    for (let start = 0; start < bytes.length; start += INFLATE_CHUNK_BYTES) {
      inflater.push(
        bytes.subarray(start, start + INFLATE_CHUNK_BYTES),
        start + INFLATE_CHUNK_BYTES >= bytes.length,
      );
    }
    return text;
  } catch (error) {
    throw error instanceof Refusal
      ? error
      : new Refusal([`${SUBJECT} is damaged or has been cut short. Copy all of it.`]);
  }
}

function toBase64Url(bytes: Uint8Array): string {
  return btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
}

function fromBase64Url(text: string): Uint8Array {
  const binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  return new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
}
