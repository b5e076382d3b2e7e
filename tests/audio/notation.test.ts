import { expect, test } from 'vitest';
import { readBar } from '../../src/audio/notation';

test('a bar has notes, chords, holds, rests and strokes', () => {
  expect(readBar("5, - . 131' o")).toEqual([
    { slot: 0, slots: 2, degrees: [-3], level: 1 },
    { slot: 3, slots: 1, degrees: [0, 2, 7], level: 1 },
    { slot: 4, slots: 1, degrees: [], level: 0.5 },
  ]);
});

test('a slip of the pen is named', () => {
  expect(() => readBar('1 8 3')).toThrow('"8" is not a note.');
});
