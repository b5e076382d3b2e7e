import { msg } from '../../../i18n/translatable';
import type { ControlLine } from '../../contracts/page-game';

/** The controls, for the help screen. */
export const CONTROL_LINES: readonly ControlLine[] = [
  { purpose: msg('verb|Aim'), mouse: msg('gesture|Point'), touch: msg('gesture|Drag'), control: 'steering' },
  {
    purpose: msg('Fine aim'),
    mouse: msg('mouse|Wheel'),
    touch: msg('gesture|Slide below'),
    control: 'stepping',
  },
  { purpose: msg('verb|Fire'), mouse: msg('gesture|Click'), touch: msg('gesture|Let go'), control: 'fire' },
  {
    purpose: msg('verb|Hurry'),
    mouse: msg('gesture|Hold'),
    touch: msg('gesture|Hold'),
    control: 'fire',
    isHeld: true,
  },
  { purpose: msg('Hint'), mouse: msg('Its button'), touch: msg('Its button'), control: 'hint' },
  { purpose: msg('Rewind'), mouse: msg('Its button'), touch: msg('Its button'), control: 'rewind' },
];
