import { expect, test } from 'vitest';
import { KINDS } from '../../../src/rules/shadow-bounce/kinds/table';
import { MODES } from '../../../src/rules/shadow-bounce/modes/table';
import { addModifier, modified } from '../../../src/rules/shadow-bounce/modifiers';
import { POWERS } from '../../../src/rules/shadow-bounce/powers';
import { rules, start } from '../../../src/rules/shadow-bounce/rules';
import { scenario } from './scenario';

test('no two rows of a table share a name, and a kind is one lower-case word', () => {
  for (const names of [MODES.map(({ id }) => id), POWERS.map(({ id }) => id), KINDS.map(({ name }) => name)])
    expect([...new Set(names)]).toEqual(names);
  for (const { name } of KINDS) expect(name).toMatch(/^[a-z]+$/);
});

test('an unknown mode or power is an error that lists the known ones', () => {
  expect(() => start({ mode: 'adventrue' })).toThrow(/no mode "adventrue"; expected classic or adventure/);
  const game = scenario({ mode: 'adventure' });
  expect(() => rules.applyCommand(game.state, { type: 'choose-power', power: 'flair' })).toThrow(
    /no power "flair"; expected multiball/,
  );
  expect(game.state.power).toBe('multiball');
});

test('modifiers multiply, once for each stack, and one that is added again replaces itself', () => {
  const { state } = scenario({ tuning: { gravity: 0.25 } });
  addModifier(state, { id: 'a', stacks: 2, turnsLeft: 1, factors: { gravity: 2 } });
  addModifier(state, { id: 'b', stacks: 1, turnsLeft: 1, factors: { gravity: 3 } });
  addModifier(state, { id: 'b', stacks: 1, turnsLeft: 1, factors: { gravity: 3 } });
  expect([modified(state, 'gravity'), modified(state, 'bucketWidth')]).toEqual([3, 72]);
});

test('physics sees a modifier until its turns are spent, and no bounce ever adds speed', () => {
  const game = scenario({ tuning: { gravity: 0.25, restitution: 0.75 } });
  addModifier(game.state, { id: 'a', stacks: 1, turnsLeft: 2, factors: { gravity: 2, restitution: 2 } });
  game.missTurn();
  expect(game.bodies().config).toMatchObject({ gravity: 0.5, restitution: 1 });
  game.missTurn();
  expect(game.bodies().config).toMatchObject({ gravity: 0.25, restitution: 0.75 });
});
