import { TICKS_PER_SECOND } from '../field';
import type { Event } from './messages';
import type { Spell, State } from './state';

/** How long each spell lasts, as a share of the tuning's time. The strongest are the shortest. */
const DURATIONS: Readonly<Record<Spell, number>> = {
  wide: 1.5,
  catch: 1,
  fast: 0.75,
  laser: 0.75,
  fire: 0.5,
  slow: 1,
};

/** Whether a spell is in force. */
export function hasSpell(state: State, spell: Spell): boolean {
  return state.spells[spell] !== undefined;
}

/** The ticks for which a spell lasts. */
export function spellTicks(state: State, spell: Spell): number {
  return Math.round(DURATIONS[spell] * state.tuning.powerSeconds * TICKS_PER_SECOND);
}

/** The spells in force with their ticks left, oldest first. */
export function spellsInForce(state: State): [Spell, number][] {
  return Object.entries(state.spells) as [Spell, number][];
}

/** Starts a spell, or starts its time again. */
export function castSpell(state: State, spell: Spell): void {
  state.spells = { ...state.spells, [spell]: spellTicks(state, spell) };
}

/** Takes a tick from every spell, and ends those that have run out. */
export function ageSpells(state: State): Event[] {
  const aged = spellsInForce(state).map(([spell, ticks]) => [spell, ticks - 1] as const);
  state.spells = Object.fromEntries(aged.filter(([, ticks]) => ticks > 0));
  return aged.filter(([, ticks]) => ticks <= 0).map(([power]) => ({ type: 'powerup-ended', power }));
}

/** Ends every spell at once. */
export function endSpells(state: State): void {
  state.spells = {};
}
