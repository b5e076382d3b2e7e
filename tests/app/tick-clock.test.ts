import { expect, test } from 'vitest';
import { TickClock } from '../../src/app/tick-clock';

test.each([30, 60, 75, 144])('ten seconds of frames at %i Hz run 600 ticks, evenly', (rate) => {
  const clock = new TickClock();
  const ticks = Array.from({ length: 10 * rate }, () => clock.take(1 / rate));
  expect(ticks.reduce((sum, count) => sum + count)).toBe(600);
  expect(Math.max(...ticks)).toBe(Math.ceil(60 / rate));
});

test('the blend is how far the next tick has come', () => {
  const clock = new TickClock();
  expect(clock.take(1.25 / 60)).toBe(1);
  expect(clock.blend).toBeCloseTo(0.25);
});
