import * as v from 'valibot';
import { msg } from '../i18n/translatable';
import { changesFrom } from '../rules/tunables';
import { areSameBoards, boardsDigest, everyBuiltInBoard } from './board-identity';
import type { GameFormat } from './game-format';
import { checkJsonSize, conform, parseJson } from './json';
import { isLink, LINK_MARK, LINK_SUBJECT, linkHolding, valueInLink } from './link-text';
import { Refusal } from './refusal';
import { gameOfReplay, packReplay, REPLAY_SUBJECT, type Replay, readReplay } from './replay';
import { isExport } from './saves';

/** A link this short goes through any chat or mail program. Checkpoints are thinned to reach it. */
const SHORT_LINK = 2000;

const CHECKPOINT_COUNTS = [16, 4, 1];

/** The refusal of a link that names a board which is not at hand. */
export class UnknownBoard extends Refusal {}

/** Built-in boards never change, and there are many to hash for each link. */
const builtInDigests = new WeakMap<object, string>();

/** A link to the page at `address` that holds the whole replay, or null if that would be too long. */
export function writeLink(format: GameFormat, replay: Replay, address: string): string | null {
  const builtIn = builtInByDigest(format);
  const boards = replay.boards.map((board) => {
    const digest = boardsDigest([board]);
    return areSameBoards([board], [builtIn.get(digest) ?? {}]) ? digest : board;
  });
  const tuning = changesFrom(format.tuning(replay.mode, replay.ruleset), replay.tuning);
  const packed = { ...packReplay(replay), tuning };
  let link: string | null = null;
  for (const count of CHECKPOINT_COUNTS) {
    const stride = Math.ceil(replay.hashes.length / count);
    const hashes = replay.hashes.filter((_, index) => index % stride === 0);
    link = linkHolding(address + LINK_MARK, { ...packed, hashes, boards });
    if (link && link.length < SHORT_LINK) break;
  }
  return link;
}

/** Reads a replay from the text of its file, or from a link. `formatOf` finds a game by name, or throws. */
export function readReplayText(text: string, formatOf: (game: string) => GameFormat): Replay {
  checkJsonSize(REPLAY_SUBJECT, text.length);
  const isLinked = isLink(text, LINK_MARK);
  const value = isLinked ? valueInLink(text, LINK_MARK) : parseJson(REPLAY_SUBJECT, text);
  if (isExport(value)) throw new Refusal([msg('This is a save file, not a replay. Import it in Settings.')]);
  const format = formatOf(gameOfReplay(value));
  return readReplay(format, isLinked ? withBoards(format, value) : value);
}

/** Puts back the built-in boards that a link names by their digests. */
function withBoards(format: GameFormat, value: unknown): object {
  const linked = conform(LINK_SUBJECT, v.looseObject({ boards: v.array(v.unknown()) }), value);
  const builtIn = builtInByDigest(format);
  const named = linked.boards.filter((board) => typeof board === 'string');
  if (named.some((digest) => !builtIn.has(digest))) {
    throw new UnknownBoard([
      msg('The link names a built-in board that this release does not have. Update the game.'),
    ]);
  }
  // A short digest stands for a whole board, so the limit has to count the boards.
  checkJsonSize(
    LINK_SUBJECT,
    named.length * Math.max(...[...builtIn.values()].map((board) => JSON.stringify(board).length)),
  );
  return {
    ...linked,
    boards: linked.boards.map((board) => (typeof board === 'string' ? builtIn.get(board) : board)),
  };
}

function builtInByDigest(format: GameFormat): Map<string, object> {
  return new Map(everyBuiltInBoard(format).map((board) => [digestOfBuiltIn(board), board]));
}

function digestOfBuiltIn(board: object): string {
  const digest = builtInDigests.get(board) ?? boardsDigest([board]);
  builtInDigests.set(board, digest);
  return digest;
}
