import { t } from '../../../../i18n/translate';
import type { Event } from '../../../../rules/shadow-bounce/messages';
import { nightOf } from '../../../../rules/shadow-bounce/night/night';
import { multiplierOf } from '../../../../rules/shadow-bounce/night/shot';
import { twistOn } from '../../../../rules/shadow-bounce/night/twists';
import type { LightPreview } from '../../../../sim/shadow-bounce/light-preview';
import { count } from '../../../text/words';
import { Announcer } from '../announcer';

/** Tells a screen reader of a night run's shots by their worth, since a late one does too much to list. */
export class NightAnnouncer extends Announcer {
  override react(events: readonly Event[]): void {
    super.react(events);
    const isLastShot = events.some(({ type }) => type === 'shot-scored') && this.state.phase !== 'aiming';
    if (isLastShot) this.host.announce(`${this.describeShot()}.`);
  }

  protected override describe(turn: number): string {
    if (turn > 1) return this.describeShot();
    const { seed, board, pegs } = this.state;
    const iced = pegs.filter(({ armour }) => armour).length;
    const twist = twistOn(seed, board);
    return [
      super.describe(turn),
      iced > 0 && count(iced, 'iced red'),
      twist && `with the twist ${t(twist.name)}`,
    ]
      .filter(Boolean)
      .join(', ');
  }

  protected override describeLight({ taken }: LightPreview): string {
    return taken.length > 0 ? `Light would take ${count(taken.length, 'peg')}.` : '';
  }

  private describeShot(): string {
    const { shot } = nightOf(this.state);
    const multiplier = multiplierOf(shot);
    const isCaught = this.turn.some((event) => event.type === 'ball-left' && event.caught);
    const worth =
      shot.pegs > 0 ? `, ${shot.points} points${multiplier > 1 ? ` times ${multiplier}` : ''}` : '';
    return `${count(shot.pegs, 'peg')} cleared${worth}${isCaught ? ', a catch' : ''}`;
  }
}
