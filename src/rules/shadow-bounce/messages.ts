import type { PanelCommand, ThrowCommand } from '../run-state';
import type { Vector } from '../vector';
import type { PegColour, PegShape } from './board';
import type { Style } from './tally';
import type { Tuning } from './tuning';

/** The commands that a mode obeys itself. */
export type ModeCommand =
  /** Takes one of the upgrades on offer, and goes on to the next board. */
  | { readonly type: 'pick-upgrade'; readonly upgrade: string }
  /** Spends a fresh offer that was earned. */
  | { readonly type: 'reroll-offer' }
  /** From 1, before the run's first shot. */
  | { readonly type: 'choose-level'; readonly level: number }
  /** From the lab, so it makes the run unranked. */
  | { readonly type: 'grant-upgrade'; readonly upgrade: string };

/** Everything that anyone can do to a run. */
export type Command =
  | { readonly type: 'fire'; readonly aim: Vector }
  | { readonly type: 'continue' }
  /** The player has had a hint or rewound a turn. It makes the run unranked. */
  | { readonly type: 'use-coach' }
  /** In Adventure, before a board's first shot. */
  | { readonly type: 'choose-power'; readonly power: string }
  /** Gives a duel's second seat to a bot, whose shots are commands like any other. */
  | { readonly type: 'seat-bot' }
  /** From the lab, so it makes the run unranked. */
  | { readonly type: 'force-powerup' }
  | ModeCommand
  | ThrowCommand
  | PanelCommand<Tuning>;

/** A standing peg, as events list it. */
interface PegView extends Vector {
  readonly id: number;
  readonly colour: PegColour;
  readonly shape: PegShape;
}

/** A ball's place, velocity and type, as events and `tick` lines give them. */
export interface BallView extends Vector {
  readonly vx: number;
  readonly vy: number;
  readonly fire: boolean;
}

/** What destroyed a peg. The flare's light counts as a flash. */
export type Cause = 'ball' | 'blast' | 'flash' | 'beam' | 'shadow';

/** Everything that the rules report. `simulate --json` prints these, so their fields are public. */
export type Event = Readonly<
  | { type: 'turn-started'; board: number; turn: number; shots: number; pegs: readonly PegView[] }
  | ({ type: 'shot-fired'; ball: number } & BallView)
  | { type: 'peg-struck'; peg: number; ball: number; fire: boolean; speed: number }
  | { type: 'wall-struck'; ball: number; x: number; y: number; speed: number }
  | { type: 'blast'; peg: number; ball: number; radius: number }
  | { type: 'peg-destroyed'; peg: number; ball: number; colour: PegColour; points: number; cause: Cause }
  | { type: 'lantern-flashed'; peg: number; ball: number }
  /** `firstSpared` is the first breakable peg on the path that the beam is too weak to destroy, if any. */
  | { type: 'beam-cast'; peg: number; ball: number; path: readonly Vector[]; firstSpared: number | null }
  /** A beam that no prism cast. */
  | { type: 'beam-fired'; ball: number; path: readonly Vector[]; firstSpared: number | null }
  /** A flash that no lantern set off by being reached. */
  | { type: 'light-burst'; ball: number; x: number; y: number; radius: number }
  | { type: 'peg-cracked'; peg: number; ball: number }
  | { type: 'lantern-added'; peg: number }
  | { type: 'shade-lifted'; peg: number }
  | ({ type: 'ball-added'; ball: number } & BallView)
  | { type: 'powerup-taken'; ball: number; x: number; y: number }
  | { type: 'ball-released'; ball: number }
  | { type: 'ball-left'; ball: number; x: number; caught: boolean; winsNoShot?: true }
  | { type: 'bumped'; peg: number; ball: number }
  | { type: 'teleported'; ball: number; from: number; to: number }
  | { type: 'power-released'; power: string; peg: number; ball: number }
  | { type: 'style-shot'; style: Style; points: number; x: number; y: number }
  | { type: 'free-shot' }
  | { type: 'last-red' }
  | { type: 'slot-scored'; ball: number; slot: number; points: number }
  | { type: 'upgrades-offered'; upgrades: readonly string[] }
  | { type: 'upgrade-picked'; upgrade: string }
  /** `pegs` are those taken thanks to it, and `points` and `multiplier` what it adds to the shot besides. */
  | {
      type: 'upgrade-acted';
      upgrade: string;
      x: number;
      y: number;
      pegs: readonly number[];
      points: number;
      multiplier: number;
    }
  /** At the end of a turn in a night run. */
  | { type: 'shot-scored'; pegs: number; points: number; multiplier: number }
  /** Only an extension's hooks report one. */
  | { type: 'custom'; name: string; data?: Readonly<Record<string, number | string | boolean>> }
  | { type: 'board-cleared'; board: number }
  | { type: 'run-won'; bonus: number }
  | { type: 'run-lost' }
>;

/** Whether an event is light's destroying a peg, or lifting shade. */
export function isTakenByLight(
  event: Event,
): event is Extract<Event, { type: 'peg-destroyed' | 'shade-lifted' }> {
  return (
    event.type === 'shade-lifted' ||
    (event.type === 'peg-destroyed' && (event.cause === 'flash' || event.cause === 'beam'))
  );
}
