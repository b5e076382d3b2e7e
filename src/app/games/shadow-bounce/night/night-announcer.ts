import { formatList } from '../../../../i18n/intl';
import { t } from '../../../../i18n/translate';
import type { Event } from '../../../../rules/shadow-bounce/messages';
import { nightOf } from '../../../../rules/shadow-bounce/night/night';
import { multiplierOf } from '../../../../rules/shadow-bounce/night/shot';
import { twistOn } from '../../../../rules/shadow-bounce/night/twists';
import type { LightPreview } from '../../../../sim/shadow-bounce/light-preview';
import { asSentences } from '../../../text/words';
import { Announcer, pegsCleared } from '../announcer';

/** Tells a screen reader of a night run's shots by their worth, since a late one does too much to list. */
export class NightAnnouncer extends Announcer {
  override react(events: readonly Event[]): void {
    super.react(events);
    const isLastShot = events.some(({ type }) => type === 'shot-scored') && this.state.phase !== 'aiming';
    if (isLastShot) this.host.announce(asSentences(formatList(this.describeShot(), 'unit')));
  }

  protected override describe(turn: number): string[] {
    if (turn > 1) return this.describeShot();
    const { seed, board, pegs } = this.state;
    const iced = pegs.filter(({ armour }) => armour).length;
    const twist = twistOn(seed, board);
    return [
      ...super.describe(turn),
      ...(iced > 0 ? [t('{reds, plural, one {# iced red} other {# iced reds}}', { reds: iced })] : []),
      ...(twist ? [t('with the twist {twist}', { twist: twist.name })] : []),
    ];
  }

  protected override describeLight({ taken }: LightPreview): string {
    return taken.length > 0
      ? t('Light would take {pegs, plural, one {# peg} other {# pegs}}.', { pegs: taken.length })
      : '';
  }

  private describeShot(): string[] {
    const { shot } = nightOf(this.state);
    const multiplier = multiplierOf(shot);
    const isCaught = this.turn.some((event) => event.type === 'ball-left' && event.caught);
    const worth = t(
      '{points, plural, one {{points} point} other {{points} points}}{multiplier, plural, =1 {} other { times #}}',
      { points: shot.points, multiplier },
    );
    return [pegsCleared(shot.pegs), ...(shot.pegs > 0 ? [worth] : []), ...(isCaught ? [t('a catch')] : [])];
  }
}
