import { invadersFormat } from '../../formats/invaders/format';
import { type Invaders, rules } from '../../rules/invaders/rules';
import type { Playable } from '../game';

/** Invaders, with no page. */
export const invadersGame: Playable<Invaders> = { format: invadersFormat, rules };
