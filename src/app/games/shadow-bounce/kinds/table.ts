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

/** Every peg is looked up in every frame, and a board's pegs never change. */
const knownLooks = new WeakMap<BoardPeg, KindLook | null>();

/** A peg's look, or null for a plain peg. */
export function lookOf(peg: BoardPeg): KindLook | null {
  const known = knownLooks.get(peg);
  if (known !== undefined) return known;
  const look = LOOKS.find(({ kind }) => kindValue(peg, kind) !== undefined) ?? null;
  knownLooks.set(peg, look);
  return look;
}

/** The pictures of all the looks, by name. */
export const KIND_SPRITES = Object.fromEntries(LOOKS.flatMap(({ sprites = {} }) => Object.entries(sprites)));
