import * as v from 'valibot';
import { breakoutFormat } from '../formats/breakout/format';
import type { GameFormat } from '../formats/game-format';
import { invadersFormat } from '../formats/invaders/format';
import { pegFormatWith } from '../formats/shadow-bounce/format';
import { type Breakout, rules as breakoutRules } from '../rules/breakout/rules';
import type { GameTypes, Rules, Setup } from '../rules/contract';
import { type Invaders, rules as invadersRules } from '../rules/invaders/rules';
import { LATEST_RULESET, RULESETS } from '../rules/rulesets';
import type { Content } from '../rules/shadow-bounce/content';
import { type PegGameTypes, rulesWith } from '../rules/shadow-bounce/rules';
import { checked, checkedExactly, oneOf, only, WHOLE } from './arguments';
import { contentFor } from './extension-rows';
import { pegSnapshot } from './snapshot';
import { tuningSchema } from './tuning-schema';
import type { Games } from './types/games.js';

/** A game as the library runs it, with no physics. */
export interface LibraryGame<Game extends GameTypes = GameTypes> {
  readonly format: GameFormat<Game>;
  readonly rules: Rules<Game>;
  /** A state as users see it. */
  snapshot(state: Game['state']): object;
}

/** A user's options, checked. */
export interface OpenedGame {
  readonly name: keyof Games;
  readonly game: LibraryGame;
  readonly content: Content;
  readonly setup: Setup;
}

/** Our own types of each game. The compiler holds their events to the promised ones, and the promised commands to theirs. */
type Promised<Name extends keyof Games, Game extends GameTypes> = [
  Game['event'],
  Games[Name]['command']['type'],
] extends [Games[Name]['event'], Game['command']['type']]
  ? LibraryGame<Game>
  : never;

const DEFAULT_SEED = 1;

/** The `game` option. */
export const GAME_NAME = v.optional(oneOf(['shadow-bounce', 'breakout', 'invaders']), 'shadow-bounce');

/** The options of a run. Those that depend on the game are checked once it is known. */
export const RUN_OPTIONS = {
  game: GAME_NAME,
  mode: v.optional(v.string()),
  seed: v.optional(WHOLE, DEFAULT_SEED),
  boards: v.optional(v.pipe(v.array(v.unknown()), v.minLength(1, 'one or more boards'))),
  tuning: v.optional(v.unknown(), {}),
  ruleset: v.optional(oneOf(RULESETS), LATEST_RULESET),
  extensions: v.optional(v.unknown()),
};

/** Every game by name. Only Shadow Bounce has tables. */
export function gamesWith(content: Content): {
  readonly 'shadow-bounce': Promised<'shadow-bounce', PegGameTypes>;
  readonly breakout: Promised<'breakout', Breakout>;
  readonly invaders: Promised<'invaders', Invaders>;
} {
  return {
    'shadow-bounce': {
      format: pegFormatWith(content),
      rules: rulesWith(content),
      snapshot: (state) => pegSnapshot(state, content),
    },
    breakout: gridGame(breakoutFormat, breakoutRules),
    invaders: gridGame(invadersFormat, invadersRules),
  };
}

/** The game and the setup that a user's options describe. Throws a `TypeError` that names a wrong one. */
export function openGame(options: unknown = {}): OpenedGame {
  const { game: name, seed, ruleset, ...given } = checked('options', only(RUN_OPTIONS), options);
  const content = contentFor('options.extensions', given.extensions);
  if (name !== 'shadow-bounce' && content.extensions.length > 0)
    throw new TypeError(`options.extensions is given for ${name}; expected it only for shadow-bounce.`);
  const game: LibraryGame = gamesWith(content)[name];
  const { format } = game;
  const mode = checked('options.mode', v.optional(oneOf(format.modes), format.modes[0]), given.mode);
  const boards = given.boards
    ? checkedExactly('options.boards', v.array(format.boardSchema), given.boards)
    : format.builtInBoards(mode, ruleset);
  const changes = checked('options.tuning', tuningSchema(format.tunables), given.tuning);
  const tuning = { ...format.tuning(mode, ruleset), ...changes };
  return { name, game, content, setup: { ruleset, mode, seed, boards, tuning } };
}

function gridGame<Game extends GameTypes>(format: GameFormat<Game>, rules: Rules<Game>): LibraryGame<Game> {
  return {
    format,
    rules,
    snapshot: (state) => ({ status: rules.status(state), tick: state.tick, ...rules.view(state) }),
  };
}
