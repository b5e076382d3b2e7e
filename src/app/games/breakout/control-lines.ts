import { msg } from '../../../i18n/translatable';
import { t } from '../../../i18n/translate';
import { PAD, type Prompts } from '../../contracts/controls';
import type { RuleLine } from '../../contracts/hud';
import type { ControlLine } from '../../contracts/page-game';
import { buttonName } from '../../text/key-names';
import { POWER_LOOKS } from './powers';

/** The controls, for the help screen. */
export const CONTROL_LINES: readonly ControlLine[] = [
  { purpose: msg('verb|Move'), mouse: msg('gesture|Point'), touch: msg('gesture|Drag'), control: 'steering' },
  { purpose: msg('verb|Serve'), mouse: msg('gesture|Click'), touch: msg('gesture|Let go'), control: 'fire' },
  {
    purpose: msg('Lasers'),
    mouse: msg('gesture|Hold'),
    touch: msg('gesture|Hold'),
    control: 'fire',
    isHeld: true,
  },
];

/** How to serve, but for a touch screen. */
export function serveHint(prompts: Prompts): string {
  const key = prompts.nameOf('fire');
  return prompts.device === 'mouse'
    ? t('Press {key} or click to serve.', { key })
    : t('Press {key} to serve.', { key });
}

/** How to go on from the splash screen. */
export function startPrompt({ device }: Prompts): string {
  if (device === 'touch') return t('Tap anywhere.');
  if (device === 'pad') return t('Press {key}.', { key: buttonName(PAD.a) });
  return device === 'keys' ? t('Press any key.') : t('Click or press any key.');
}

/** The legend's line about the lasers. */
export function laserLine(prompts: Prompts): RuleLine {
  const key = prompts.nameOf('fire');
  const byKey = msg('Lasers: {key} fires.', { key });
  const text = {
    mouse: msg('Lasers: {key} or a click fires.', { key }),
    touch: msg('Lasers: a touch fires.'),
    keys: byKey,
    pad: byKey,
  }[prompts.device];
  return { picture: POWER_LOOKS.laser.picture, text };
}
