import type { Rebound } from '../../bodies';
import type { Ruleset } from '../../rulesets';
import type { Board } from '../board';
import type { Event, ModeCommand } from '../messages';
import type { Ball, Peg, RedMultiplier, State, Striker } from '../state';
import type { Tuning } from '../tuning';

/** A way to play: its settings, and hooks for the rules that are its own. */
export interface Mode {
  /** Its name in URLs, commands and stored data. */
  readonly id: string;
  /** The built-in set that it plays when given no boards, and how many of them if not all. `generated` is none, for `boardFor` to make. */
  readonly boards: 'classic' | 'adventure' | 'tricks' | 'generated';
  readonly boardCount?: number;
  /** The shots that a run starts with. */
  readonly shots: number;
  /** Whether it is played a board at a time, from the map. */
  readonly isOnMap?: boolean;
  /** Whether two players take turns. */
  readonly isForTwo?: boolean;
  /** Whether a board is the same every time: only targets are red, and there is no green peg or powerup. */
  readonly isPuzzle?: boolean;
  /** Whether a board's own shots, par and darkness count. */
  readonly usesBoardSettings?: boolean;
  /** Whether a board or the player chooses the green peg's power. */
  readonly hasPowers?: boolean;
  /** How many levels of difficulty it has, if it has a choice of them. */
  readonly levels?: number;
  /** In place of the usual ones. */
  readonly redMultipliers?: readonly RedMultiplier[];
  /** The tuning of a ranked run. */
  tuning(ruleset: Ruleset): Tuning;
  /** Called once, before the first board. */
  startRun?(state: State): void;
  /** The board that is about to load, as it is to be played. */
  boardFor?(state: State): Board;
  /** Obeys a command that is the mode's own. One with an impossible value throws before anything has changed. */
  applyCommand?(state: State, command: ModeCommand, loadBoard: (board: number) => Event[]): Event[];
  /** Called when a board's pegs are up, before its first turn. */
  startBoard?(state: State): void;
  /** Called when a ball has bounced off a peg, before the strike has any effect. */
  beforeStrike?(state: State, peg: Peg, ball: Ball, rebound: Rebound): void;
  /** Called for each event of a shot, a contact or a spark, those that it returns itself included. */
  onEvent?(state: State, event: Event, striker: Striker): Event[];
  /** About how many events `onEvent` may take and give in one tick. The rest wait, so a long chain unfolds over several ticks. */
  readonly eventsPerTick?: number;
  /** Takes the events of one contact or spark, and returns them with its own added, each effect after its cause. */
  afterContact?(state: State, events: Event[]): Event[];
  /** Takes the events of all a tick's contacts, and may end the board. Returns only its own events. */
  checkBoard?(state: State, events: readonly Event[]): Event[];
  /** Whether a catch would now win a shot back. Without this, every catch does. */
  paysForCatch?(state: State): boolean;
  /** What a player could observe of the mode's own state, for the hash. */
  observe?(state: State): (number | string)[];
  /** Called when the last ball has left. It must begin a turn or end the board. */
  endTurn(state: State): Event[];
}
