import { t } from '../../i18n/translate';
import type { Prompts } from '../contracts/controls';

/** How to fire with keys or a pad. With a mouse it is plain. */
export function fireHint(prompts: Prompts): string {
  return prompts.device === 'mouse' ? '' : t('Press {key} to fire.', { key: prompts.nameOf('fire') });
}
