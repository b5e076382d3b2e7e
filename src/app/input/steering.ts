import type { Control } from '../contracts/controls';

type Directions = Readonly<Partial<Record<Control, number>>>;

/** The controls that steer while they are held, each with its way: -1 for left and 1 for right. */
export const STEERING: Directions = { left: -1, right: 1 };

/** The controls that take one fine step as they go down. */
export const STEPPING: Directions = { ...STEERING, stepLeft: -1, stepRight: 1 };
