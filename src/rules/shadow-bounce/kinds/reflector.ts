import type { PegKind } from './kind';

/** A brick that reflects beams. To a ball it is like any other. */
export const reflector: PegKind = {
  name: 'reflector',
  type: { colour: 'grey', shape: 'horizontal' },
  otherShapes: ['vertical'],
};
