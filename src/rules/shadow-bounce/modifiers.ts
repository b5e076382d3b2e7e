import type { PhysicsConfig } from '../bodies';
import type { Modifier, Stat, State } from './state';

/** A stat's value under the modifiers in force. */
export function modified({ tuning, modifiers }: State, stat: Stat): number {
  let value = stat === 'guideStrikes' || stat === 'buckets' ? 1 : tuning[stat];
  for (const { stacks, bonuses, factors } of modifiers)
    for (let stack = 0; stack < stacks; stack++)
      value = (value + (bonuses?.[stat] ?? 0)) * (factors?.[stat] ?? 1);
  return value;
}

/** How balls fly and bounce under the modifiers in force. No bounce may add speed, or a turn might never end. */
export function modifiedPhysics(state: State): PhysicsConfig {
  if (state.modifiers.length === 0) return state.tuning;
  return {
    ...state.tuning,
    gravity: modified(state, 'gravity'),
    wind: modified(state, 'wind'),
    airDrag: modified(state, 'airDrag'),
    restitution: Math.min(1, modified(state, 'restitution')),
    friction: modified(state, 'friction'),
  };
}

/** Puts a modifier in force, in place of any with its id. */
export function addModifier(state: State, modifier: Modifier): void {
  state.modifiers = [...state.modifiers.filter(({ id }) => id !== modifier.id), modifier];
}

/** Takes a turn from each modifier, and ends those that have none left. */
export function ageModifiers(state: State): void {
  state.modifiers = state.modifiers
    .filter(({ turnsLeft }) => turnsLeft !== 1)
    .map((modifier) => (modifier.turnsLeft ? { ...modifier, turnsLeft: modifier.turnsLeft - 1 } : modifier));
}
