import { pegFormatWith } from '../../formats/shadow-bounce/format';
import { FULL_CONTENT, fullRules } from '../../rules/shadow-bounce/night/content';
import type { PegGameTypes } from '../../rules/shadow-bounce/rules';
import type { Playable } from '../playable';

/** Shadow Bounce with every mode, and no page. */
export const pegGame: Playable<PegGameTypes> = {
  format: pegFormatWith(FULL_CONTENT),
  rules: fullRules,
};
