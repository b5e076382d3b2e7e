import { formatList } from '../../../i18n/intl';
import { t } from '../../../i18n/translate';
import { FIELD } from '../../../rules/field';
import { currentBoard } from '../../../rules/run-state';
import { LAUNCHER } from '../../../rules/shadow-bounce/balls';
import { isHanging } from '../../../rules/shadow-bounce/hanging-pegs';
import { kindValue } from '../../../rules/shadow-bounce/kinds/kind';
import { lantern } from '../../../rules/shadow-bounce/kinds/lantern';
import { prism } from '../../../rules/shadow-bounce/kinds/prism';
import type { Event } from '../../../rules/shadow-bounce/messages';
import { redsLeft } from '../../../rules/shadow-bounce/pegs';
import type { State } from '../../../rules/shadow-bounce/state';
import type { LightPreview } from '../../../sim/shadow-bounce/light-preview';
import type { Host } from '../../contracts/match';
import { asSentences, joinSentences } from '../../text/words';
import { calloutOf } from './adventure/words';
import { SHOTS_READOUT } from './words';

/** What the aim would set off is said once it has been the same for this long. */
const AIM_REST_SECONDS = 0.6;

/** Tells the player of shots won back with a spark, and a screen reader of each turn's result and of light in the aim. */
export class Announcer {
  /** The events of the latest shot. */
  protected turn: Event[] = [];
  private aim = { words: '', seconds: 0 };

  constructor(
    protected readonly state: State,
    protected readonly host: Host,
    private readonly modeHud?: { readonly standing?: string },
  ) {}

  /** Takes the events of one tick or command. */
  react(events: readonly Event[]): void {
    const { state, host } = this;
    for (const event of events) {
      if (event.type === 'shot-fired') this.turn = [];
      this.turn.push(event);
      if (event.type === 'free-shot') host.flyToReadout(state.balls[0]?.at ?? LAUNCHER, SHOTS_READOUT);
      if (event.type === 'ball-left' && event.caught && !event.winsNoShot)
        host.flyToReadout({ x: event.x, y: FIELD.height }, SHOTS_READOUT);
      const news = [
        event.type === 'turn-started' && this.turnNews(event.turn),
        asSentences(calloutOf(event, state)),
      ];
      if (news.some(Boolean)) host.announce(joinSentences(...news));
    }
  }

  /** Call once a frame, with the light that the aim would set off. */
  followAim(seconds: number, light: LightPreview | null): void {
    const words = light ? this.describeLight(light) : '';
    const before = words === this.aim.words ? this.aim.seconds : 0;
    this.aim = { words, seconds: before + seconds };
    if (words && before < AIM_REST_SECONDS && this.aim.seconds >= AIM_REST_SECONDS) this.host.announce(words);
  }

  /** The board that a turn opens, or else what the turn before it did, as a list of facts. */
  protected describe(turn: number): string[] {
    return turn === 1 ? describeBoard(this.state) : describeTurn(this.turn);
  }

  protected describeLight({ flashes, beams, taken }: LightPreview): string {
    const reached = new Set(flashes.flatMap((flash) => flash.reached)).size;
    const lanterns = reached + (beams.length > 0 ? flashes.length : 0);
    const aim = beams.length > 0 ? t('Aiming at a prism.') : t('Aiming at a lantern.');
    const effect = t(
      'Its light would take {pegs, plural, one {# peg} other {# pegs}}{lanterns, plural, =0 {} one { and reach # lantern} other { and reach # lanterns}}.',
      { pegs: taken.length, lanterns },
    );
    return joinSentences(aim, effect);
  }

  private turnNews(turn: number): string {
    const { shots, score } = this.state;
    const news = asSentences(formatList(this.describe(turn), 'unit'));
    const standing =
      this.modeHud?.standing ??
      t(
        '{reds, plural, one {# red peg} other {# red pegs}} and {shots, plural, one {# shot} other {# shots}} left. Score {score}.',
        { reds: redsLeft(this.state), shots, score },
      );
    return joinSentences(news, standing);
  }
}

/** How many pegs a shot took, in words. */
export function pegsCleared(pegs: number): string {
  return t('{pegs, plural, one {# peg} other {# pegs}} cleared', { pegs });
}

function describeBoard(state: State): string[] {
  const { pegs } = currentBoard(state);
  const lanterns = pegs.filter((peg) => kindValue(peg, lantern)).length;
  const prisms = pegs.filter((peg) => kindValue(peg, prism)).length;
  const hanging = pegs.filter(isHanging).length;
  return [
    t('Board {number}', { number: state.board + 1 }),
    lanterns > 0 && t('{lanterns, plural, one {# lantern} other {# lanterns}}', { lanterns }),
    prisms > 0 && t('{prisms, plural, one {# prism} other {# prisms}}', { prisms }),
    hanging > 0 && t('{pegs, plural, one {# hanging peg} other {# hanging pegs}}', { pegs: hanging }),
  ].filter((fact) => fact !== false);
}

function describeTurn(events: readonly Event[]): string[] {
  const times = (type: Event['type']): number => events.filter((event) => event.type === type).length;
  const lanterns = times('lantern-flashed');
  const beams = times('beam-cast');
  const shades = times('shade-lifted');
  const balls = events.filter((event) => event.type === 'ball-left' && event.caught).length;
  return [
    pegsCleared(times('peg-destroyed')),
    lanterns > 0 && t('{lanterns, plural, one {# lantern} other {# lanterns}} flashed', { lanterns }),
    beams > 0 && t('{beams, plural, one {# beam} other {# beams}} cast', { beams }),
    shades > 0 && t('{shades, plural, one {# shade} other {# shades}} lifted', { shades }),
    balls > 0 && t('{balls, plural, one {# ball} other {# balls}} caught', { balls }),
  ].filter((fact) => fact !== false);
}
