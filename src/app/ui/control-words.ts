import { formatList } from '../../i18n/intl';
import { t } from '../../i18n/translate';
import type { Control, Device } from '../contracts/controls';
import type { ControlLine } from '../contracts/page-game';
import type { Bindings } from '../services/bindings';

/** How a line of Help is done on a device, with the player's own keys or buttons. */
export function howTo(line: ControlLine, device: Device, bindings: Bindings): string {
  if (device === 'mouse' || device === 'touch') return t(line[device]);
  const names = (control: Control): string[] => bindings.namesOf(control, device);
  const steering = paired(names('left'), names('right'));
  if (line.control === 'steering')
    return anyOf(device === 'pad' ? [t('gamepad|Stick'), ...steering] : steering);
  if (line.control === 'stepping') {
    const steps = paired(names('stepLeft'), names('stepRight'));
    return steps.length > 0 ? anyOf(steps) : t('press-briefly|Tap {keys}', { keys: anyOf(steering) });
  }
  const keys = anyOf(names(line.control));
  return line.isHeld ? t('Hold {keys}', { keys }) : keys;
}

function anyOf(names: readonly string[]): string {
  return names.length > 0 ? formatList(names, 'disjunction') : t('Not set');
}

/** The first of each list together, and then the second, as in "← →" and "A D". */
function paired(left: readonly string[], right: readonly string[]): string[] {
  const longer = left.length > right.length ? left : right;
  return longer.map((_, slot) => `${left[slot] ?? '—'} ${right[slot] ?? '—'}`);
}
