import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fromColumns, toColumns } from '../../vite-plugins/columns';

test('any text comes back whole from its columns', () => {
  const text = fc.string({ unit: fc.constantFrom(',', '\n', '\r', 'a', ' ', '\u2028'), maxLength: 40 });
  fc.assert(
    fc.property(text, (given) => void expect(fromColumns(toColumns(given))).toBe(given)),
    { seed: 1 },
  );
});
