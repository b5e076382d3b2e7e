import type { Translatable } from '../../../../i18n/translatable';
import type { Colour, Painter } from '../../../../render/painter';
import type { BoardPeg } from '../../../../rules/shadow-bounce/board';
import { STANDARD_SIZES } from '../../../../rules/shadow-bounce/board';
import type { PegKind } from '../../../../rules/shadow-bounce/kinds/kind';
import type { Pose } from '../../../../rules/shadow-bounce/motion';
import { radiusOf } from '../../../../rules/shapes';

/** A peg as one frame shows it. */
export interface PegFrame extends Pose {
  readonly id: number;
  readonly peg: BoardPeg;
  /** From 0 to 1 as the board appears. */
  readonly scale: number;
  /** Less than 1 on a dark board, away from the light. */
  readonly opacity: number;
  /** In seconds. It stands still under reduced motion. */
  readonly now: number;
  /** For a lantern: its linear colour, and 0 if it is dark, 1 if it is lit, or more as it flashes. */
  readonly light?: { readonly colour: Colour; readonly level: number };
}

/** How a special kind of peg is shown, in play, on the map and in the editor. */
export interface KindLook {
  readonly kind: PegKind;
  /** The label of its button in the editor. */
  readonly tool: Translatable;
  /** Its CSS colour in a board's thumbnail. */
  readonly thumbnail: string;
  /** The pictures that `paint` uses, by name. */
  readonly sprites?: Readonly<Record<string, string>>;
  /** Whether `paint` takes the place of the plain peg. Otherwise it paints over it. */
  readonly hidesPeg?: boolean;
  paint(painter: Painter, frame: PegFrame): void;
}

/** How much a round peg's sprite, drawn for the standard size, is enlarged in a frame. */
export function spriteSize({ outline, scale }: PegFrame): number {
  return (scale * radiusOf(outline)) / STANDARD_SIZES.round;
}
