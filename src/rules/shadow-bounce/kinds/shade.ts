import type { Event } from '../messages';
import { removePeg } from '../pegs';
import type { Peg } from '../state';
import type { PegKind } from './kind';

/** A wall of darkness. It stops balls and blocks sight, until a flash or a beam reaches it. */
export const shade: PegKind = {
  name: 'shade',
  type: { colour: 'grey', shape: 'round' },
  otherShapes: ['horizontal', 'vertical'],
};

/** Takes a shade off the board for good. */
export function liftShade(peg: Peg): Event[] {
  removePeg(peg);
  return [{ type: 'shade-lifted', peg: peg.id }];
}
