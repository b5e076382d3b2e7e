import { rowById } from '../../tables';
import { adventure } from './adventure';
import { classic } from './classic';
import { duel } from './duel';
import type { Mode } from './mode';
import { night } from './night';
import { trick } from './trick';

/** Every mode. The first is the default. */
export const MODES: readonly [Mode, ...Mode[]] = [classic, adventure, duel, trick, night];

/** The mode with this id. Throws a `RangeError` if there is none. */
export function modeById(id: string, modes: readonly Mode[] = MODES): Mode {
  return rowById('mode', modes, id);
}
