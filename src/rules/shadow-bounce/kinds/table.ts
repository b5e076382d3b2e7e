import type { BoardPeg } from '../board';
import { bumper } from './bumper';
import { kindValue, type PegKind } from './kind';
import { lantern } from './lantern';
import { portal } from './portal';
import { prism } from './prism';
import { reflector } from './reflector';
import { shade } from './shade';

/** Every special kind of peg. Digests hash a peg's fields in this order, so a new kind goes last. */
export const KINDS: readonly PegKind[] = [bumper, portal, lantern, prism, reflector, shade];

/** A peg's kind, or undefined for a plain peg. */
export function kindOf(peg: BoardPeg, kinds = KINDS): PegKind | undefined {
  return kinds.find((kind) => kindValue(peg, kind) !== undefined);
}
