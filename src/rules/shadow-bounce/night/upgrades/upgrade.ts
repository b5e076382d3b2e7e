import { msg, type Translatable } from '../../../../i18n/translatable';
import type { Vector } from '../../../vector';
import type { Cause, Event } from '../../messages';
import type { Peg, StatChanges, State, Striker } from '../../state';

/** The families of upgrades. The first three are about light and shadow. */
export const FAMILIES = ['lanterns', 'beams', 'shadow', 'fire', 'balls', 'bucket'] as const;

/** A family's id. */
export type Family = (typeof FAMILIES)[number];

/** Each family's name. */
export const FAMILY_NAMES: Readonly<Record<Family, Translatable>> = {
  lanterns: msg('family|lanterns'),
  beams: msg('family|beams'),
  shadow: msg('family|shadow'),
  fire: msg('family|fire'),
  balls: msg('family|balls'),
  bucket: msg('family|bucket'),
};

/** What a hook is given beside its event. `striker` is the ball that the event is owed to. */
export interface Moment {
  readonly state: State;
  readonly striker: Striker;
  readonly stacks: number;
}

/** What an upgrade has just done. It is shown at `at`, and counted for the upgrade in the run's summary. */
export interface Act {
  readonly at: Vector;
  readonly events?: readonly Event[];
  /** The pegs to thank it for, and the balls whose later pegs to thank it for. By default, those that `events` take and add. */
  readonly pegs?: readonly number[];
  readonly balls?: readonly number[];
  /** To be added to the shot. */
  readonly points?: number;
  readonly multiplier?: number;
  /** Shots that the event has won thanks to it. */
  readonly shots?: number;
}

/** Answers an event: it changes the state and says what it did, or gives null. */
export type Hook<Given extends Event> = (event: Given, moment: Moment) => Act | null;

/** A modifier that lasts for a night run. One that only changes stats still has a hook, to show where that has counted. */
export interface Upgrade extends StatChanges {
  /** Replays store it, so it never changes. */
  readonly id: string;
  readonly name: Translatable;
  /** What one stack does, with its numbers. */
  readonly sentence: Translatable;
  /** What each further stack adds. Only one with a `mostStacks` over 1 has it. */
  readonly again?: Translatable;
  readonly family: Family;
  readonly mostStacks: number;
  /** It is offered only to a player who holds one of these. */
  readonly needs?: readonly string[];
  /** How often each stack can act. */
  readonly usesPerShot?: number;
  readonly usesPerBoard?: number;
  /** Called when a board's pegs are up. */
  startBoard?(state: State, stacks: number): void;
  /** Whether a peg that has just been destroyed would have been out of reach without it. The peg is then counted for it. */
  hasReached?(state: State, peg: Peg, cause: Cause): boolean;
  readonly on?: { readonly [Each in Event as Each['type']]?: Hook<Each> };
}
