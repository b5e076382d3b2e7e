import { msg } from '../../../i18n/translatable';
import type { RuleLine } from '../../contracts/hud';
import type { ControlLine } from '../../contracts/page-game';
import { POWER_LOOKS } from './powers';

/** The controls, for the help screen. */
export const CONTROL_LINES: readonly ControlLine[] = [
  { purpose: 'Move', mouse: 'Point', touch: 'Drag', keys: '← → or A D', pad: 'Stick' },
  { purpose: 'Serve', mouse: 'Click', touch: 'Let go', keys: 'Space', pad: 'A' },
  { purpose: 'Lasers', mouse: 'Hold', touch: 'Hold', keys: 'Space', pad: 'A' },
];

/** The legend's line about the lasers. */
export const LASER_LINE: RuleLine = {
  picture: POWER_LOOKS.laser.picture,
  text: msg('Lasers: Space or a click fires.'),
};
