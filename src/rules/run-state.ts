import { msg } from '../i18n/translatable';
import type { BaseState, Status } from './contract';
import { isOnField } from './field';
import { RuleError } from './rule-error';
import type { Ruleset } from './rulesets';
import { type AnyTunables, changesTuning, tuningFaults } from './tunables';
import type { Vector } from './vector';
import { length } from './vector';

/** What a state has if its run goes through a list of boards, under a tuning. */
export interface RunState<Board = { readonly name: string }, Tuning = object> extends BaseState {
  readonly ruleset: Ruleset;
  boards: readonly Board[];
  /** The current board, from 0. */
  board: number;
  seed: number;
  tuning: Tuning;
}

/** What the lab can do to any game. */
export type PanelCommand<Tuning> =
  | { readonly type: 'tune'; readonly changes: Partial<Tuning> }
  | { readonly type: 'jump-to-board'; readonly board: number }
  | { readonly type: 'set-seed'; readonly seed: number };

/** Puts a ball anywhere on the field, at any velocity. It makes the run unranked. */
export interface ThrowCommand {
  readonly type: 'throw-ball';
  readonly at: Vector;
  readonly velocity: Vector;
}

/** Physics caps a speed, but must first be able to square it. */
const FASTEST_THROW = 1000;

/** Throws a `RangeError` unless a throw starts on the field at a possible speed. */
export function checkThrow({ at, velocity }: ThrowCommand): void {
  if (isOnField(at) && length(velocity) <= FASTEST_THROW) return;
  throw new RuleError(
    msg('A ball must be thrown from the field, at {speed} pixels a tick at most.', { speed: FASTEST_THROW }),
  );
}

/** The board being played. */
export function currentBoard<Board>({ boards, board }: Pick<RunState<Board>, 'boards' | 'board'>): Board {
  const current = boards[board];
  if (!current) throw new RangeError(`There is no board ${board} among this run's ${boards.length}.`);
  return current;
}

/** Adds points to the score, and returns them. */
export function award(state: BaseState, points: number): number {
  state.score += points;
  return points;
}

/** How a run stands, if two of its phases are named `won` and `lost`. */
export function statusOf({ phase }: { readonly phase: string }): Status {
  return phase === 'won' || phase === 'lost' ? phase : 'playing';
}

/** The start of a run. It is ranked if its tuning is the standard one. An impossible seed or tuning throws. */
export function newRunState<Board, Tuning extends object>(
  { ruleset, seed, boards, tuning }: Pick<RunState<Board, Tuning>, 'ruleset' | 'seed' | 'boards' | 'tuning'>,
  tunables: AnyTunables,
  standard: Tuning,
): RunState<Board, Tuning> {
  checkTuning(tunables, tuning);
  checkSeed(seed);
  const ranked = !changesTuning(standard, tuning);
  return { ruleset, boards, seed, tuning, ranked, tick: 0, score: 0, board: 0 };
}

/** Obeys the lab, which makes the run unranked. An impossible value throws before anything has changed. */
export function applyPanelCommand<Tuning extends object, Event>(
  state: RunState<unknown, Tuning>,
  command: PanelCommand<Tuning>,
  tunables: AnyTunables,
  loadBoard: (board: number) => Event[],
): Event[] {
  switch (command.type) {
    case 'tune':
      checkTuning(tunables, command.changes);
      Object.assign(state, { ranked: false, tuning: { ...state.tuning, ...command.changes } });
      return [];
    case 'jump-to-board':
      if (!state.boards[command.board]) {
        throw new RuleError(
          msg('The board is {board}; expected one from 0 to {last}.', {
            board: command.board,
            last: state.boards.length - 1,
          }),
        );
      }
      state.ranked = false;
      return loadBoard(command.board);
    case 'set-seed':
      checkSeed(command.seed);
      Object.assign(state, { ranked: false, seed: command.seed });
      return loadBoard(state.board);
  }
}

function checkTuning(tunables: AnyTunables, changes: object): void {
  const faults = tuningFaults(tunables, changes);
  if (faults.length > 0) throw new RuleError(...faults);
}

function checkSeed(seed: number): void {
  if (!Number.isSafeInteger(seed))
    throw new RuleError(msg('The seed is {seed}; expected a whole number.', { seed }));
}
