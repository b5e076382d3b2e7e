import type { BoardPeg } from '../../../../rules/shadow-bounce/board';
import { kindValue } from '../../../../rules/shadow-bounce/kinds/kind';
import { bumperLook } from './bumper';
import { lanternLook } from './lantern';
import type { KindLook } from './look';
import { portalLook } from './portal';
import { prismLook } from './prism';
import { reflectorLook } from './reflector';
import { shadeLook } from './shade';

/** The look of each row of `KINDS`. */
export const LOOKS: readonly KindLook[] = [
  bumperLook,
  portalLook,
  lanternLook,
  prismLook,
  reflectorLook,
  shadeLook,
];

/** A peg's look, or undefined for a plain peg. */
export function lookOf(peg: BoardPeg): KindLook | undefined {
  return LOOKS.find(({ kind }) => kindValue(peg, kind) !== undefined);
}

/** The pictures of all the looks, by name. */
export const KIND_SPRITES = Object.fromEntries(LOOKS.flatMap(({ sprites = {} }) => Object.entries(sprites)));
