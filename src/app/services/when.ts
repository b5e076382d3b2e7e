import { effect, untracked } from '@preact/signals';

/** Does something once, as soon as a test of some signals passes. */
export function when(isDue: () => boolean | undefined, action: () => void): void {
  effect(function (this: { dispose(): void }) {
    if (!isDue()) return;
    this.dispose();
    untracked(action);
  });
}
