import type { Vector } from '../../vector';
import type { Board } from '../board';

/** An upgrade that the player has, and how many times over. */
export interface Held {
  readonly id: string;
  readonly stacks: number;
}

/** What an upgrade has done in a run. Each peg and point is counted for one upgrade at most. */
export interface Earnings {
  readonly acts: number;
  readonly pegs: number;
  readonly points: number;
  readonly shots: number;
}

/** What an upgrade has added to the shot in flight. */
export interface Share {
  readonly acts: number;
  readonly points: number;
  readonly multiplier: number;
}

/** A peg or a ball, by its id, and an upgrade that is to be thanked for it. */
export interface Claim {
  readonly id: number;
  readonly upgrade: string;
}

/** The shot in flight, or the last one. It is worth its points times its multiplier. */
export interface Shot {
  readonly pegs: number;
  readonly reds: number;
  /** The pegs that balls took by striking them. */
  readonly hits: number;
  readonly points: number;
  /** What upgrades have added to the multiplier. */
  readonly bonus: number;
  /** How much of its worth the score holds so far. */
  readonly paid: number;
  /** The lantern that flashed, or the prism that shone, last. */
  readonly lastLight: number | null;
  /** Where its blasts were. */
  readonly blasts: readonly Vector[];
  /** By peg, how far from its centre the line of the ball that struck it ran. */
  readonly strikeOffsets: Readonly<Record<number, number>>;
  /** By upgrade. */
  readonly shares: Readonly<Record<string, Share>>;
  /** The upgrades to thank for pegs, and for balls. The first claim to each holds. */
  readonly pegClaims: readonly Claim[];
  readonly ballClaims: readonly Claim[];
}

/** What a night run has beyond any other. No part of it is changed in place, so copies of a state may share it. */
export interface Night {
  /** Of difficulty, from 1. */
  readonly level: number;
  /** The player's own boards, or none if they are generated. */
  readonly givenBoards: readonly Board[];
  /** In the order of their table. */
  readonly upgrades: readonly Held[];
  /** The fresh offers in hand. */
  readonly rerolls: number;
  /** The upgrades that fresh offers have replaced since the last board. */
  readonly passedOver: readonly string[];
  /** The upgrade that put each piece on this board, by its peg's id. */
  readonly placedBy: Readonly<Record<number, string>>;
  readonly shot: Shot;
  /** The one before it on this board. */
  readonly lastShot: Shot;
  /** The most that one shot has been worth. */
  readonly bestShot: number;
  /** By upgrade. */
  readonly earnings: Readonly<Record<string, Earnings>>;
}
