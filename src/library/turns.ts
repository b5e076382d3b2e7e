import { isHeld } from '../rules/breakout/balls';
import type { Breakout } from '../rules/breakout/rules';
import type { GameTypes } from '../rules/contract';
import type { Invaders } from '../rules/invaders/rules';
import type { PegGameTypes } from '../rules/shadow-bounce/rules';

/** How a game's play falls into turns. */
export interface Turns<Game extends GameTypes = GameTypes> {
  /** Whether it waits for `continue`. */
  isInSummary(state: Game['state']): boolean;
  /** Whether a player could do anything now. */
  takesInput(state: Game['state']): boolean;
  /** Whether the tick with these events ended a turn. */
  isOver(state: Game['state'], events: readonly Game['event'][]): boolean;
}

const pegTurns: Turns<PegGameTypes> = {
  isInSummary: ({ phase, offer }) => phase === 'summary' && offer.length === 0,
  takesInput: ({ phase }) => phase !== 'flying',
  isOver: ({ phase }) => phase !== 'flying',
};

const breakoutTurns: Turns<Breakout> = {
  isInSummary: ({ phase }) => phase === 'splash' || phase === 'summary',
  takesInput: () => true,
  isOver: ({ balls }) => balls.every(isHeld),
};

const invadersTurns: Turns<Invaders> = {
  isInSummary: () => false,
  takesInput: () => true,
  isOver: (_, events) => events.some(({ type }) => type === 'life-lost' || type === 'wave-cleared'),
};

/** The turns of each game, by its name. */
export const TURNS = { 'shadow-bounce': pegTurns, breakout: breakoutTurns, invaders: invadersTurns } as const;
