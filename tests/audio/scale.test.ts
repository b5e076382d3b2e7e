import { expect, test } from 'vitest';
import { climb, hertzOf, pitchOf, relativeMajor } from '../../src/audio/scale';

const scaleOf = (key) => Array.from({ length: 8 }, (_, degree) => pitchOf(key, degree));

test('each mode has its own steps', () => {
  expect(scaleOf({ tonic: 60, mode: 'major' })).toEqual([60, 62, 64, 65, 67, 69, 71, 72]);
  expect(scaleOf({ tonic: 62, mode: 'dorian' })).toEqual([62, 64, 65, 67, 69, 71, 72, 74]);
  expect(scaleOf({ tonic: 55, mode: 'mixolydian' })).toEqual([55, 57, 59, 60, 62, 64, 65, 67]);
});

test('degrees go on below the tonic', () => {
  expect(hertzOf(pitchOf({ tonic: 60, mode: 'major' }, -2))).toBe(220);
});

test('the relative major is the nearest with the same notes', () => {
  expect(relativeMajor({ tonic: 62, mode: 'dorian' }).tonic).toBe(60);
  expect(relativeMajor({ tonic: 55, mode: 'mixolydian' }).tonic).toBe(60);
});

test('at every step of a climb, a note rises by one degree', () => {
  expect(climb(0)).toEqual([{ degree: 0, level: 1 }]);
  for (let step = 1; step < 100; step += 1) {
    const before = climb(step - 1).map(({ degree }) => degree);
    const loudest = climb(step).toSorted((a, b) => b.level - a.level)[0];
    expect(before).toContain(loudest.degree - 1);
  }
});
