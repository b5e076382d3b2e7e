import { msg, type Translatable } from '../../../i18n/translatable';
import { t } from '../../../i18n/translate';
import type { Painter } from '../../../render/painter';
import { TICKS_PER_SECOND } from '../../../rules/field';
import type { PegColour } from '../../../rules/shadow-bounce/board';
import type { Command, Event } from '../../../rules/shadow-bounce/messages';
import { pegById } from '../../../rules/shadow-bounce/pegs';
import type { PegGameTypes } from '../../../rules/shadow-bounce/rules';
import { distance, type Vector } from '../../../rules/vector';
import type { Recording } from '../../../sim/recording';
import { Forecaster } from '../../../sim/shadow-bounce/forecast';
import { dependsOnTiming, type Outcome } from '../../../sim/shadow-bounce/search';
import type { HudAction } from '../../contracts/hud';
import type { Host } from '../../contracts/match';
import { GLOWS } from '../../effects/glows';
import { ask } from '../../services/ask-worker';
import { joinSentences } from '../../text/words';
import { type FiredShot, LastShot } from './last-shot';
import { paintRoute } from './paint-route';

/** What the coach may do to its match. */
export interface CoachedMatch {
  /** Where a shot fired now would go. */
  readonly aim: Vector;
  send(command: Command): void;
  /** Call after the run has gone back in time. */
  afterRewind(): void;
  aimAt(aim: Vector): void;
}

/** Routes are drawn this far. Any further and they are a tangle. */
const ROUTE_TICKS = 2.5 * TICKS_PER_SECOND;
const TARGET_RING_RADIUS = 23;

/** Finds the best shot on request, and takes a turn back so that it can be tried again. */
export class Coach {
  private readonly forecaster = new Forecaster();
  private worker: Worker | null = null;
  private readonly lastShot: LastShot;
  private undone: { readonly attempt: FiredShot; readonly route: readonly Vector[] } | null = null;
  private best: { readonly outcome: Outcome; readonly route: readonly Vector[] } | null = null;

  constructor(
    private readonly run: Recording<PegGameTypes>,
    private readonly match: CoachedMatch,
    private readonly host: Host,
  ) {
    this.lastShot = new LastShot(run);
  }

  /** The aim of the best shot found for this turn. */
  get advisedAim(): Vector | null {
    return this.best?.outcome.aim ?? null;
  }

  /** Whether it is looking for a shot, or showing one. */
  get isAdvising(): boolean {
    return this.worker !== null || this.best !== null;
  }

  /** Whether ticks should wait for the shot, since the advice holds only while all that moves is where it was. */
  get stopsTime(): boolean {
    return this.isAdvising && dependsOnTiming(this.run.state);
  }

  /** What the coach has to say. */
  get caption(): string {
    const yours =
      this.undone && t('Your shot (dots): {pegs}.', { pegs: tally(this.undone.attempt.destroyed) });
    const best = this.best && joinSentences(describeBest(this.best.outcome), this.howToFire);
    return joinSentences(yours, this.worker ? t('Looking for the best shot…') : best);
  }

  /** The coach's buttons. */
  actions(): HudAction[] {
    const { phase } = this.run.state;
    const canRewind = this.lastShot.exists && (phase === 'aiming' || phase === 'lost');
    return [
      {
        id: 'hint',
        label: t('Hint'),
        title: this.worker
          ? t('Cancel hint')
          : this.best
            ? t('Fire the hint')
            : t('Hint (makes the run unranked)'),
        icon: this.worker ? 'close' : 'hint',
        isEnabled: phase === 'aiming',
        screens: [],
      },
      {
        id: 'rewind',
        label: t('Rewind'),
        title: t('Rewind (makes the run unranked)'),
        icon: 'rewind',
        isEnabled: canRewind,
        screens: ['lost'],
      },
    ];
  }

  /** Presses one of the buttons. */
  use(id: string): void {
    if (!this.actions().some((action) => action.id === id && action.isEnabled)) return;
    if (id === 'rewind') this.rewind();
    else if (this.worker) this.cancel();
    else if (this.best) this.match.send({ type: 'fire', aim: this.best.outcome.aim });
    else this.search();
  }

  /** Call just before each command. Any but the coach's own makes its advice out of date. */
  beforeCommand(command: Command): void {
    this.lastShot.beforeCommand(command);
    if (command.type !== 'use-coach') this.withdraw();
  }

  /** Call just before each tick. One that is forced, as by a single step, can make the advice untrue. */
  beforeTick(): void {
    if (this.stopsTime) this.withdraw();
  }

  /** Takes note of what the player's shot does. */
  react(events: readonly Event[]): void {
    this.lastShot.react(events);
  }

  /** Stops the search, if one is going on. */
  cancel(): void {
    this.worker?.terminate();
    this.worker = null;
  }

  /** Paints the routes, and rings the pegs that the best shot takes. */
  paint(painter: Painter): void {
    if (this.undone) paintRoute(painter, this.undone.route, 'ghost');
    if (!this.best) return;
    paintRoute(painter, this.best.route, 'advice');
    for (const { peg } of this.best.outcome.destroyed) {
      const { at } = pegById(this.run.state, peg);
      painter.ring({ at, radius: TARGET_RING_RADIUS, colour: GLOWS.leaf, opacity: 0.9 });
    }
  }

  private get howToFire(): string {
    const { advisedAim, match, host } = this;
    const isAimed = advisedAim !== null && distance(match.aim, advisedAim) === 0;
    return isAimed
      ? host.isOneSwitch
        ? t('The switch or the Hint button fires it.')
        : t('Fire now, or press Hint again, to play it.')
      : t('The Hint button fires it.');
  }

  private withdraw(): void {
    this.cancel();
    this.best = null;
    this.undone = null;
  }

  private rewind(): void {
    const attempt = this.lastShot.take();
    if (!attempt) return;
    this.cancel();
    this.run.rewind(attempt.before);
    this.match.afterRewind();
    this.match.send({ type: 'use-coach' });
    this.best = null;
    this.undone = { attempt, route: this.routeOf(attempt.aim) };
    this.search();
  }

  private search(): void {
    const fail = (advice: Translatable): void => {
      this.cancel();
      this.host.complain(msg('The coach could not start'), [advice]);
    };
    const question = { state: this.run.state, also: this.undone ? [this.undone.attempt.aim] : [] };
    this.worker = ask(question, (outcome: Outcome) => this.advise(outcome), fail);
  }

  private advise(outcome: Outcome): void {
    this.cancel();
    this.match.send({ type: 'use-coach' });
    this.match.aimAt(outcome.aim);
    this.best = { outcome, route: this.routeOf(outcome.aim) };
    this.host.announce(this.caption);
  }

  private routeOf(aim: Vector): readonly Vector[] {
    return this.forecaster.paths(this.run, aim, ROUTE_TICKS)[0] ?? [];
  }
}

function describeBest({ destroyed, clearsBoard }: Outcome): string {
  const pegs = tally(destroyed);
  return clearsBoard
    ? t('Best found (arrows): {pegs}, and it clears the board.', { pegs })
    : t('Best found (arrows): {pegs}.', { pegs });
}

function tally(destroyed: readonly { readonly colour: PegColour }[]): string {
  const reds = destroyed.filter(({ colour }) => colour === 'red').length;
  return t('{pegs, plural, one {# peg} other {# pegs}}, {reds, plural, other {# red}}', {
    pegs: destroyed.length,
    reds,
  });
}
