import { rules as breakout } from '../rules/breakout/rules';
import { rules as invaders } from '../rules/invaders/rules';
import { fullRules } from '../rules/shadow-bounce/night/content';

import { breakoutBots } from './breakout/bots';
import type { BotGame } from './compare/bot-run';
import { invadersBots } from './invaders/bots';
import { pegBots } from './shadow-bounce/bots';
import { countTurns } from './shadow-bounce/turns';

/** Every game by name, for the workers that compare tunings. */
export const BOT_GAMES: Readonly<Record<string, BotGame>> = {
  'shadow-bounce': { rules: fullRules, bots: pegBots, countTurns },
  breakout: { rules: breakout, bots: breakoutBots },
  invaders: { rules: invaders, bots: invadersBots },
};
