import { expect, test } from 'vitest';
import { readTuning, writeTuning } from '../../src/formats/tuning';
import { PRESETS, TUNABLES } from '../../src/rules/shadow-bounce/tuning';

test('a copied tuning pastes back whole', () => {
  expect(readTuning(TUNABLES, writeTuning(PRESETS.Moon))).toEqual(PRESETS.Moon);
});

test.each([
  ['{gravity', 'not JSON'],
  ['[1]', 'a JSON object'],
  ['null', 'a JSON object'],
  ['{"gravity": "0.2"}', '"gravity" is "0.2"; expected a number'],
  ['{"gravity": 1e999}', '"gravity" is Infinity'],
  ['{"gravty": 0.2}', '"gravty" is not a setting'],
  ['{"__proto__": {}}', '"__proto__" is not a setting'],
])('pasting %s is refused: %s', (text, reason) => {
  expect(() => readTuning(TUNABLES, text)).toThrow(reason);
});
