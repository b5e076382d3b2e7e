import { TICKS_PER_SECOND } from '../../../../rules/field';
import type { Command } from '../../../../rules/shadow-bounce/messages';
import type { PegGameTypes } from '../../../../rules/shadow-bounce/rules';
import { rules } from '../../../../rules/shadow-bounce/rules';
import type { State } from '../../../../rules/shadow-bounce/state';
import type { Player } from '../../../../sim/script';
import { casualBot } from '../../../../sim/shadow-bounce/casual-bot';

/** The bot is seen to take aim for this long. */
const THINKING_TICKS = 1.2 * TICKS_PER_SECOND;

/** The casual bot, in a duel's second seat. */
export class Opponent {
  private readonly player: Player<PegGameTypes>;
  private intention: readonly Command[] = [];
  private waited = 0;

  constructor(private readonly state: State) {
    this.player = casualBot(state.seed, rules);
  }

  /** Whether the launcher is the bot's just now. */
  get isUp(): boolean {
    const { phase, duel } = this.state;
    return phase === 'aiming' && duel?.player === 1 && duel.isAgainstBot;
  }

  /** Call before each tick. It shows what it means to do, and then does it. */
  play(match: { anticipate(command: Command): void; send(command: Command): void }): void {
    this.waited = this.isUp ? this.waited + 1 : 0;
    if (this.waited === 0) return;
    const isDue = this.waited >= THINKING_TICKS;
    // Pegs that move are somewhere else by the time that it fires, so it looks again.
    if (this.waited === 1 || (isDue && this.state.moving.length > 0))
      this.intention = this.player(this.state) ?? [];
    for (const command of this.intention) match[isDue ? 'send' : 'anticipate'](command);
  }
}
