import type { ControlLine } from '../../contracts/page-game';

/** The controls, for the help screen. */
export const CONTROL_LINES: readonly ControlLine[] = [
  { purpose: 'Aim', mouse: 'Point', touch: 'Drag', keys: '← → or A D', pad: 'Stick' },
  { purpose: 'Fine aim', mouse: 'Wheel', touch: 'Slide below', keys: 'Tap ← →', pad: 'Bumpers' },
  { purpose: 'Fire', mouse: 'Click', touch: 'Let go', keys: 'Space', pad: 'A' },
  { purpose: 'Hurry', mouse: 'Hold', touch: 'Hold', keys: 'Hold Space', pad: 'Hold A' },
  { purpose: 'Hint, rewind', mouse: 'Buttons', touch: 'Buttons', keys: 'C, Z', pad: 'Triggers' },
];
