import * as v from 'valibot';
import { verbatim } from '../i18n/translatable';
import type * as Tables from '../rules/shadow-bounce/content';
import { type Content, withExtensions } from '../rules/shadow-bounce/content';
import type { PegKind } from '../rules/shadow-bounce/kinds/kind';
import type { Event } from '../rules/shadow-bounce/messages';
import { shotsOn } from '../rules/shadow-bounce/modes/adventure';
import type { Mode } from '../rules/shadow-bounce/modes/mode';
import { clearBoardWithOwnShots } from '../rules/shadow-bounce/modes/own-shots';
import { modeById } from '../rules/shadow-bounce/modes/table';
import { FULL_CONTENT } from '../rules/shadow-bounce/night/content';
import type { Power } from '../rules/shadow-bounce/powers';
import type { Ball, Peg, State, Striker } from '../rules/shadow-bounce/state';
import { clearBoard } from '../rules/shadow-bounce/turns';
import { checked } from './arguments';
import { checkedExtensions } from './extension-schema';
import { callHook, type HookOwner } from './hook-context';
import { publicBall, publicPeg } from './snapshot';
import type * as Public from './types/extension.js';

/** The striker of a hook that can destroy nothing. */
const NO_BALL: Striker = { id: -1, fire: false };

/** Our tables, with a row for each of a user's pegs, powers and modes. `name` is the argument's, for its errors. */
export function contentFor(name: string, extensions: unknown): Content {
  const rows = checkedExtensions(name, extensions).map((extension) => rowsOf(extension, () => content));
  const content: Content = rows.length > 0 ? withExtensions(FULL_CONTENT, rows) : FULL_CONTENT;
  return content;
}

function rowsOf(
  { name, pegs = [], powers = [], modes = [] }: Public.Extension,
  content: () => Content,
): Tables.Extension {
  const owner = { name, content };
  return {
    name,
    kinds: pegs.map((kind) => kindRow(owner, kind)),
    powers: powers.map((power) => powerRow(owner, power)),
    modes: modes.map((mode) => modeRow(owner, mode)),
  };
}

function kindRow(owner: HookOwner, kind: Public.PegKind): PegKind {
  const { name, colour = 'grey', shapes = [], onStrike, onTouch } = kind;
  const [shape = 'round', ...otherShapes] = shapes;
  const hook = (onStrike ?? onTouch)?.bind(kind);
  const react = (state: State, peg: Peg, ball: Ball): Event[] =>
    callHook(state, owner, ball, (game) =>
      hook?.(game, publicPeg(state, owner.content(), peg), publicBall(ball)),
    );
  const hooks: Partial<PegKind> = onTouch
    ? { sensor: (outline) => outline, onTouch: react }
    : { onStrike: react };
  return { name, type: { colour, shape }, otherShapes, ...hooks };
}

function powerRow(owner: HookOwner, power: Public.Power): Power {
  const { id, factors, turns = 1 } = power;
  return {
    id,
    name: verbatim(id),
    description: verbatim(`a power of ${owner.name}`),
    modifier: factors && { turnsLeft: turns, factors },
    onRelease(state, striker, green) {
      const ball = state.balls.find((each) => each.id === striker.id);
      const peg = publicPeg(state, owner.content(), green);
      return callHook(state, owner, striker, (game) =>
        power.onRelease?.(game, peg, ball ? publicBall(ball) : null),
      );
    },
  };
}

function modeRow(owner: HookOwner, mode: Public.Mode): Mode {
  const { id, base = 'classic', shots, tuning } = mode;
  const ours = modeById(base);
  const clear = (state: State): Event[] =>
    ours.usesBoardSettings ? clearBoardWithOwnShots(state, shotsOn) : clearBoard(state);
  return {
    ...ours,
    id,
    shots: shots ?? ours.shots,
    tuning: (ruleset) => ({ ...ours.tuning(ruleset), ...tuning }),
    startBoard(state) {
      ours.startBoard?.(state);
      if (ours.usesBoardSettings) state.shots = shots ?? state.shots;
    },
    // The core gives this hook only the events that the public type lists.
    onEvent:
      mode.onEvent &&
      ((state, event, striker) =>
        callHook(state, owner, striker, (game) => mode.onEvent?.(game, { ...event } as Public.HookEvent))),
    checkBoard: (state, events) =>
      isCleared(state, owner, mode) ? clear(state) : (ours.checkBoard?.(state, events) ?? []),
  };
}

function isCleared(state: State, owner: HookOwner, mode: Public.Mode): boolean {
  let answer = false;
  if (mode.isCleared)
    callHook(state, owner, NO_BALL, (game) => {
      answer = checked(
        'The answer of isCleared',
        v.boolean(),
        mode.isCleared?.({ state: game.state, count: game.count }),
      );
    });
  return answer;
}
