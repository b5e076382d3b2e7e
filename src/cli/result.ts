import type { Result } from '../formats/replay';
import { TICKS_PER_SECOND } from '../rules/field';

/** A result in words. */
export function describeResult({ status, score, tick, hash, ranked }: Result): string {
  const seconds = (tick / TICKS_PER_SECOND).toFixed(1);
  return `${status}, score ${score}${ranked ? '' : ' (unranked)'}, ${seconds} s of play, hash ${hash}`;
}
