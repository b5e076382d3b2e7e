import { msg, type Translatable } from '../../../i18n/translatable';
import type { BotName } from '../../../sim/bots';

/** What a player reads for each bot. */
export const BOT_LABELS: Readonly<Record<BotName, Translatable>> = {
  random: msg('bot|random'),
  casual: msg('bot|casual'),
  expert: msg('bot|expert'),
};
