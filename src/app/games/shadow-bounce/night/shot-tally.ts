import type { Colour, Label, Painter } from '../../../../render/painter';
import { FIELD } from '../../../../rules/field';
import type { Event } from '../../../../rules/shadow-bounce/messages';
import { nightOf } from '../../../../rules/shadow-bounce/night/night';
import { multiplierOf } from '../../../../rules/shadow-bounce/night/shot';
import type { State } from '../../../../rules/shadow-bounce/state';
import { addScaled, type Vector } from '../../../../rules/vector';
import { easeOut } from '../../../effects/easing';
import type { Effect } from '../../../effects/effect-queue';
import { GLOWS, mixColours, paler } from '../../../effects/glows';
import { shards } from '../../../effects/kit';
import type { SceneEffects } from '../../../effects/scene-effects';
import { formatNumber } from '../../../text/words';
import { SCORE_READOUT } from '../words';

/** The colour of a multiplier's figures. */
export const MULTIPLIER_COLOUR: Colour = [1, 0.8, 0.25];
/** The tally keeps above this line of the view. */
export const TALLY_FLOOR = 84;

/** Where the points end and the multiplier begins, to the right of the launcher. */
const JOIN: Vector = { x: 810, y: 46 };
/** About the width of a figure, as a share of its size. */
const FIGURE_WIDTH = 0.54;
const GAP = 8;
const GLOW_RADIUS = 70;
const SIZES = { points: 36, multiplier: 40, total: 42, growth: 0.5 };
/** At this multiplier the tally is as large and as hot as it gets. */
const HOTTEST_MULTIPLIER = 30;
const HOTTEST_COLOUR: Colour = [1, 0.5, 0.2];
const POP = { seconds: 0.25, extra: 0.3 };
const TOTAL_SECONDS = 1.6;

/** Shows a shot's points times its multiplier as they grow, and lands their product on the score. */
export class ShotTally {
  private readonly points = { value: 0, changedAt: 0 };
  private readonly multiplier = { value: 1, changedAt: 0 };

  constructor(
    private readonly state: State,
    private readonly effects: SceneEffects,
  ) {}

  /** Takes the events of one tick or command. */
  react(events: readonly Event[]): void {
    const { shot } = nightOf(this.state);
    const multiplier = multiplierOf(shot);
    const changedAt = this.effects.now;
    if (shot.points !== this.points.value) Object.assign(this.points, { value: shot.points, changedAt });
    if (multiplier !== this.multiplier.value)
      Object.assign(this.multiplier, { value: multiplier, changedAt });
    for (const event of events)
      if (event.type === 'shot-scored' && event.points > 0) this.land(event.points, event.multiplier);
  }

  /** Paints the shot in flight. */
  paint(painter: Painter): void {
    const { shot } = nightOf(this.state);
    const multiplier = multiplierOf(shot);
    if (this.state.phase !== 'flying' || (shot.points === 0 && multiplier === 1)) return;
    const heat = heatOf(multiplier);
    const colour = colourAt(heat);
    const figures = [
      { ...this.points, text: formatNumber(shot.points), size: SIZES.points, colour: GLOWS.white, side: -1 },
      { ...this.multiplier, text: `×${multiplier}`, size: grownBy(heat, SIZES.multiplier), colour, side: 1 },
    ];
    for (const { text, size, colour, side, changedAt } of figures) {
      const popped = size * this.popSince(changedAt);
      const at = { x: JOIN.x + side * (GAP + (text.length * FIGURE_WIDTH * popped) / 2), y: JOIN.y };
      this.label(painter, { text, at, size: popped, colour });
    }
    const radius = GLOW_RADIUS / this.effects.camera.framing.zoom;
    painter.backlight({ at: this.onField(JOIN), radius, stretch: 2.6, colour, opacity: 0.7 * heat });
  }

  /** Paints a label that keeps its place and size in the view, wherever the camera goes. */
  private label(painter: Painter, label: Label): void {
    const size = label.size / this.effects.camera.framing.zoom;
    painter.label({ ...label, at: this.onField(label.at), size });
  }

  private onField({ x, y }: Vector): Vector {
    const { centre, zoom } = this.effects.camera.framing;
    return addScaled(centre, { x: x - FIELD.width / 2, y: y - FIELD.height / 2 }, 1 / zoom);
  }

  private popSince(time: number): number {
    const { now, host } = this.effects;
    return host.prefersStillness ? 1 : 1 + POP.extra * (1 - easeOut((now - time) / POP.seconds));
  }

  private land(points: number, multiplier: number): void {
    const { effects } = this;
    const heat = heatOf(multiplier);
    const colour = colourAt(heat);
    const landedAt = effects.now;
    const text = `+${formatNumber(points * multiplier)}`;
    const { shotTick } = this.state;
    const total: Effect = {
      seconds: TOTAL_SECONDS,
      paint: (painter, progress) => {
        // The next shot's figures need the place.
        if (this.state.shotTick !== shotTick) return;
        const size = grownBy(heat, SIZES.total) * this.popSince(landedAt);
        this.label(painter, {
          text,
          at: JOIN,
          size,
          colour: paler(colour),
          opacity: Math.min(1, 4 * (1 - progress)),
        });
      },
    };
    effects.show([
      total,
      shards({ at: this.onField(JOIN), colour, count: Math.round(30 * heat), speed: 500 }),
    ]);
    effects.host.flyToReadout(JOIN, SCORE_READOUT);
  }
}

/** From 0 for no multiplier to 1 for a huge one. */
function heatOf(multiplier: number): number {
  return Math.min(1, Math.log(multiplier) / Math.log(HOTTEST_MULTIPLIER));
}

function colourAt(heat: number): Colour {
  return mixColours(MULTIPLIER_COLOUR, HOTTEST_COLOUR, heat * heat);
}

function grownBy(heat: number, size: number): number {
  return size * (1 + SIZES.growth * heat);
}
