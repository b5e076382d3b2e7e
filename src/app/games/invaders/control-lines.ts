import { msg } from '../../../i18n/translatable';
import type { ControlLine } from '../../contracts/page-game';

/** The controls, for the help screen. */
export const CONTROL_LINES: readonly ControlLine[] = [
  { purpose: msg('verb|Move'), mouse: msg('gesture|Point'), touch: msg('gesture|Drag'), control: 'steering' },
  { purpose: msg('verb|Fire'), mouse: msg('gesture|Click'), touch: msg('gesture|Hold'), control: 'fire' },
  { purpose: msg('Easy, hard'), mouse: msg('Its button'), touch: msg('Its button'), control: 'difficulty' },
];
