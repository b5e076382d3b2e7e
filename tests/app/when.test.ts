import { signal } from '@preact/signals';
import { expect, test, vi } from 'vitest';
import { when } from '../../src/app/services/when';

test.each([false, true])('an action runs once when its test passes, from a start of %s', (start) => {
  const isDue = signal(start);
  const action = vi.fn();
  when(() => isDue.value, action);
  expect(action).toHaveBeenCalledTimes(start ? 1 : 0);
  for (const value of [true, false, true]) isDue.value = value;
  expect(action).toHaveBeenCalledTimes(1);
});
