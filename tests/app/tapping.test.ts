import { expect, test, vi } from 'vitest';
import { Tapping } from '../../src/app/input/tapping';

test('taps that began in play do not press a screen until they pause', () => {
  vi.useFakeTimers();
  const tapping = new Tapping();
  const tapAfter = (milliseconds, isInPlay) => {
    vi.advanceTimersByTime(milliseconds);
    return tapping.accepts(isInPlay);
  };
  expect([tapAfter(1, true), tapAfter(200, true)]).toEqual([true, true]);
  expect([tapAfter(200, false), tapAfter(200, false), tapAfter(200, false)]).toEqual([false, false, false]);
  expect([tapAfter(500, false), tapAfter(100, false)]).toEqual([true, true]);
  vi.useRealTimers();
});
