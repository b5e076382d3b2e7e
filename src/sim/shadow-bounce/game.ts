import { pegFormat } from '../../formats/shadow-bounce/format';
import { type Pegs, rules } from '../../rules/shadow-bounce/rules';
import type { Playable } from '../game';

/** Shadow Bounce, with no page. */
export const pegGame: Playable<Pegs> = { format: pegFormat, rules };
