import type { Rebound } from '../../bodies';
import type { Ruleset } from '../../rulesets';
import type { Event } from '../messages';
import type { Ball, Peg, State, Striker } from '../state';
import type { Tuning } from '../tuning';

/** A way to play: its settings, and hooks for the rules that are its own. */
export interface Mode {
  /** Its name in URLs, commands and stored data. */
  readonly id: string;
  /** The built-in set that it plays when given no boards, and how many of them if not all. */
  readonly boards: 'classic' | 'adventure' | 'tricks';
  readonly boardCount?: number;
  /** The shots that a run starts with. */
  readonly shots: number;
  /** Whether it is played a board at a time, from the map. */
  readonly isOnMap?: boolean;
  /** Whether two players take turns. */
  readonly isForTwo?: boolean;
  /** Whether a board is the same every time: only targets are red, there is no green peg or powerup, and a catch wins no shot. */
  readonly isPuzzle?: boolean;
  /** Whether a board's own shots, par and darkness count. */
  readonly usesBoardSettings?: boolean;
  /** Whether a board or the player chooses the green peg's power. */
  readonly hasPowers?: boolean;
  /** The tuning of a ranked run. */
  tuning(ruleset: Ruleset): Tuning;
  /** Called when a board's pegs are up, before its first turn. */
  startBoard?(state: State): void;
  /** Called when a ball has bounced off a peg, before the strike has any effect. */
  beforeStrike?(state: State, peg: Peg, ball: Ball, rebound: Rebound): void;
  /** Called for each event of a contact or spark, those that it returns itself included. */
  onEvent?(state: State, event: Event, striker: Striker): Event[];
  /** Takes the events of one contact or spark, and returns them with its own added, each effect after its cause. */
  afterContact?(state: State, events: Event[]): Event[];
  /** Takes the events of all a tick's contacts, and may end the board. Returns only its own events. */
  checkBoard?(state: State, events: readonly Event[]): Event[];
  /** Called when the last ball has left. It must begin a turn or end the board. */
  endTurn(state: State): Event[];
}
