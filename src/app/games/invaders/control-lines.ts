import type { ControlLine } from '../../contracts/page-game';

/** The controls, for the help screen. */
export const CONTROL_LINES: readonly ControlLine[] = [
  { purpose: 'Move', mouse: 'Point', touch: 'Drag', keys: '← → or A D', pad: 'Stick' },
  { purpose: 'Fire', mouse: 'Click', touch: 'Hold', keys: 'Space', pad: 'A' },
  { purpose: 'Easy, hard', mouse: 'Button', touch: 'Button', keys: 'X', pad: 'Left trigger' },
];
