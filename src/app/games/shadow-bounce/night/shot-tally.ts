import { formatNumber } from '../../../../i18n/intl';
import type { Colour, Painter } from '../../../../render/painter';
import { FIELD } from '../../../../rules/field';
import { LAUNCHER } from '../../../../rules/shadow-bounce/balls';
import type { Event } from '../../../../rules/shadow-bounce/messages';
import { nightOf } from '../../../../rules/shadow-bounce/night/night';
import { multiplierOf } from '../../../../rules/shadow-bounce/night/shot';
import type { State } from '../../../../rules/shadow-bounce/state';
import { clamp, type Vector } from '../../../../rules/vector';
import { easeOut } from '../../../effects/easing';
import { mixColours } from '../../../effects/glows';
import { floatingLabel, shards } from '../../../effects/kit';
import type { SceneEffects } from '../../../effects/scene-effects';
import { SCORE_READOUT } from '../words';

/** The colour of a multiplier's figures. */
export const MULTIPLIER_COLOUR: Colour = [1, 0.8, 0.25];

/** About the width of a figure, as a share of its size. */
const FIGURE_WIDTH = 0.56;
const SIZES = { multiplier: 26, total: 38, growth: 1 };
/** At this multiplier the figures are as large and as hot as they get. */
const HOTTEST = { multiplier: 40, colour: [1, 0.5, 0.2], shards: 36 } as const;
const POP = { seconds: 0.25, extra: 0.35 };
const TOTAL_SECONDS = 1.6;
/** The total stays above the bucket and the bonus slots. */
const LOWEST = FIELD.height - 150;

/** Shows a shot's multiplier beside the ball as it grows, and lands the shot's worth on the score. */
export class ShotTally {
  private multiplier = 1;
  private raisedAt = 0;
  private ball: Vector = LAUNCHER;

  constructor(
    private readonly state: State,
    private readonly effects: SceneEffects,
  ) {}

  /** Takes the events of one tick or command. */
  react(events: readonly Event[]): void {
    const multiplier = multiplierOf(nightOf(this.state).shot);
    if (multiplier > this.multiplier) this.raisedAt = this.effects.now;
    this.multiplier = multiplier;
    this.ball = this.state.balls[0]?.at ?? this.ball;
    for (const event of events)
      if (event.type === 'shot-scored' && event.points > 0) this.land(event.points * event.multiplier);
  }

  /** Paints the multiplier above a ball's place. */
  paint(painter: Painter, ball = this.ball): void {
    if (this.state.phase !== 'flying' || this.multiplier === 1) return;
    const { now, host } = this.effects;
    const pop = host.prefersStillness ? 0 : POP.extra * (1 - easeOut((now - this.raisedAt) / POP.seconds));
    const text = `×${formatNumber(this.multiplier)}`;
    const size = this.grown(SIZES.multiplier);
    const at = inField({ x: ball.x + size, y: ball.y - size }, text, size);
    painter.label({ text, at, size: size * (1 + pop), colour: this.colour });
  }

  /** From 0 for no multiplier to 1 for a huge one. */
  private get heat(): number {
    return Math.min(1, Math.log(this.multiplier) / Math.log(HOTTEST.multiplier));
  }

  private get colour(): Colour {
    return mixColours(MULTIPLIER_COLOUR, HOTTEST.colour, this.heat ** 2);
  }

  private grown(size: number): number {
    return size * (1 + SIZES.growth * this.heat);
  }

  private land(worth: number): void {
    const { effects, colour } = this;
    const text = `+${formatNumber(worth)}`;
    const size = this.grown(SIZES.total);
    const at = inField(this.ball, text, size);
    effects.add({ ...floatingLabel({ text, at, size, colour }), seconds: TOTAL_SECONDS });
    effects.add(shards({ at, colour, count: Math.round(HOTTEST.shards * this.heat), speed: 600 }));
    effects.host.flyToReadout(at, SCORE_READOUT);
  }
}

function inField({ x, y }: Vector, text: string, size: number): Vector {
  const margin = ((text.length + 1) * FIGURE_WIDTH * size) / 2;
  return { x: clamp(x, margin, FIELD.width - margin), y: Math.min(y, LOWEST) };
}
