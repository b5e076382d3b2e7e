import * as v from 'valibot';
import { ALPHABET as BREAKOUT_ALPHABET } from '../formats/breakout/format';
import { readGrid } from '../formats/grid-file';
import { ALPHABET as INVADERS_ALPHABET } from '../formats/invaders/format';
import { readReplayText } from '../formats/link';
import { readBoard as readPegBoard } from '../formats/shadow-bounce/board-file';
import { decodeText } from '../formats/text';
import { t } from '../i18n/translate';
import { rulesWith } from '../rules/shadow-bounce/rules';
import { breakoutBots } from '../sim/breakout/bots';
import { invadersBots } from '../sim/invaders/bots';
import type { Playable } from '../sim/playable';
import { Recording } from '../sim/recording';
import { gameNamed } from '../sim/registry';
import { pegBotsFor } from '../sim/shadow-bounce/bots';
import { verify } from '../sim/verify';
import { finish } from '../sim/work';
import { checked, only } from './arguments';
import { contentFor } from './extension-rows';
import { GAME_NAME, gamesWith, openGame } from './games';
import { LibraryRun } from './run';
import { TURNS } from './turns';
import type { Extension } from './types/extension.js';
import type { Games, RunOptions } from './types/games.js';
import type { Replay, Result, Run } from './types/run.js';

export type * from './types/common.js';
export type * from './types/extension.js';
export type * from './types/games.js';
export type * from './types/grid-games.js';
export type * from './types/peg-game.js';
export type * from './types/run.js';

// A test runner's DOM has a `Uint8Array` of its own, of which Node's buffers are no instances.
const BYTES = v.custom<Uint8Array>(ArrayBuffer.isView);
const FILE = v.union([v.string(), BYTES], "a file's text or bytes");
const REPLAY = v.union([FILE, v.looseObject({})], "a replay, a link, or a replay file's text or bytes");
const ALPHABETS = { breakout: BREAKOUT_ALPHABET, invaders: INVADERS_ALPHABET };
const VERIFY_OPTIONS = { extensions: v.optional(v.unknown()) };
const READ_OPTIONS = {
  game: GAME_NAME,
  name: v.optional(v.string(), 'board'),
  onWarning: v.optional(v.function()),
  ...VERIFY_OPTIONS,
};

/** Starts a run of any game. Throws a `TypeError` that names a wrong option. */
export function createRun<Game extends keyof Games = 'shadow-bounce'>(options?: RunOptions<Game>): Run<Game> {
  const { name, game, content, setup } = openGame(options);
  const bots = {
    'shadow-bounce': pegBotsFor(rulesWith(content)),
    breakout: breakoutBots,
    invaders: invadersBots,
  };
  const run: Record<keyof Run, unknown> = new LibraryRun(
    { ...game, bots: bots[name], turns: TURNS[name] },
    new Recording(game, setup),
  );
  // The game is chosen by name as the program runs. `gamesWith` holds each to its promised types.
  return run as Run<Game>;
}

/**
 * Reads a board from its file's text or bytes. `name` stands for the file's, in messages and as the board's name.
 * Throws an error named `Refusal`, which lists the faults by line.
 */
export function readBoard<Game extends keyof Games = 'shadow-bounce'>(
  file: string | Uint8Array,
  options: Pick<RunOptions<Game>, 'game' | 'extensions'> & {
    name?: string;
    onWarning?(message: string): void;
  } = {},
): Games[Game]['board'] {
  const given = checked('file', FILE, file);
  const { game, name, onWarning, extensions } = checked('options', only(READ_OPTIONS), options);
  const bytes = typeof given === 'string' ? new TextEncoder().encode(given) : given;
  const content = contentFor('options.extensions', extensions);
  const { board, warnings } =
    game === 'shadow-bounce' ? readPegBoard(name, bytes, content) : readGrid(name, bytes, ALPHABETS[game]);
  for (const warning of warnings) onWarning?.(t(warning));
  return board as Games[Game]['board'];
}

/**
 * Plays a replay again, and gives its result. It may be a link, or a replay file's text or bytes. Throws an error named
 * `Refusal` if it is damaged, is not true, or needs an extension that is not given.
 */
export function verifyReplay(
  replay: Replay | string | Uint8Array,
  options: { readonly extensions?: readonly Extension[] } = {},
): Result {
  const { extensions } = checked('options', only(VERIFY_OPTIONS), options);
  const games: Playable[] = Object.values(gamesWith(contentFor('options.extensions', extensions)));
  const read = readReplayText(
    textOf(checked('replay', REPLAY, replay)),
    (name) => gameNamed(games, name).format,
  );
  return finish(verify(gameNamed(games, read.game), read)).resultLine();
}

function textOf(replay: string | object): string {
  if (typeof replay === 'string') return replay;
  return v.is(BYTES, replay) ? decodeText(replay) : JSON.stringify(replay);
}
