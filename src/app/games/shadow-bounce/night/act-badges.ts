import { formatNumber } from '../../../../i18n/intl';
import type { Colour, Painter } from '../../../../render/painter';
import { FIELD } from '../../../../rules/field';
import type { Event } from '../../../../rules/shadow-bounce/messages';
import { add, clamp, distance, type Vector } from '../../../../rules/vector';
import { easeOut, overshoot } from '../../../effects/easing';
import { paler } from '../../../effects/glows';
import type { SceneEffects } from '../../../effects/scene-effects';
import { familyGlow } from './family-glows';
import { iconSprite, paintDisc } from './night-sprites';
import { MULTIPLIER_COLOUR } from './shot-tally';

/** An upgrade's act. */
export type Acted = Extract<Event, { type: 'upgrade-acted' }>;

/** An icon on the field, with the sums of the acts that it stands for. */
interface Badge {
  readonly at: Vector;
  readonly shownAt: number;
  readonly actedAt: number;
  readonly points: number;
  readonly multiplier: number;
}

const RADIUS = 28;
const RIM_WIDTH = 2.5;
const ICON_SIZE = 1.25;
const GROUND: Colour = [0.06, 0.04, 0.15];
const SECONDS = { pop: 0.22, life: 1.2, fade: 0.3 };
const REPEAT_SWELL = 0.2;
const FIGURE_SIZE = 26;
/** The space between two badges' centres. */
const SPACING = 2 * RADIUS + 8;
/** A badge takes the first of these places round its act that is free: above it, and then in widening circles. */
const OFFSETS = [1, 2, 3].flatMap((lap) =>
  [0, 1, -1, 2, -2, 3].map((sixths) => {
    const angle = (sixths * Math.PI) / 3;
    return { x: lap * SPACING * Math.sin(angle), y: -lap * SPACING * Math.cos(angle) };
  }),
);
/** Badges keep clear of the walls, of the HUD and its callouts, and of the bucket with room for their figures. */
const MARGINS = { side: SPACING, top: 165, bottom: 120 };

/** Pops an upgrade's icon where it acts. Each has one badge at a time, which its further acts add to. */
export class ActBadges {
  private readonly badges = new Map<string, Badge>();

  constructor(private readonly effects: SceneEffects) {}

  /** How many are showing. */
  get count(): number {
    return this.showing.length;
  }

  /** Takes the events of one tick or command. */
  react(events: readonly Event[]): void {
    for (const event of events) {
      if (event.type === 'upgrade-acted') this.show(event);
      if (event.type === 'turn-started' && event.turn === 1) this.clear();
    }
  }

  /** Takes them all away. */
  clear(): void {
    this.badges.clear();
  }

  /** Paints those that are showing. */
  paint(painter: Painter): void {
    for (const [upgrade, badge] of this.showing) {
      const { at } = badge;
      const colour = familyGlow(upgrade);
      const size = this.sizeOf(badge);
      const opacity = Math.min(1, this.secondsLeft(badge) / SECONDS.fade);
      const look = { at, opacity, shine: 1, isOnTop: true };
      paintDisc(painter, RADIUS * size, { ...look, tint: colour, opacity: opacity ** 2 });
      paintDisc(painter, (RADIUS - RIM_WIDTH) * size, { ...look, tint: GROUND });
      painter.sprite({ ...look, name: iconSprite(upgrade), size: ICON_SIZE * size });
      figuresOf(badge, colour).forEach((figure, line) => {
        const below = { x: 0, y: RADIUS + FIGURE_SIZE * (line + 0.3) };
        painter.label({ ...figure, at: add(at, below), size: FIGURE_SIZE * size, opacity });
      });
    }
  }

  private get showing(): [string, Badge][] {
    return [...this.badges].filter(([, badge]) => this.secondsLeft(badge) > 0);
  }

  private secondsLeft({ actedAt }: Badge): number {
    return actedAt + SECONDS.life - this.effects.now;
  }

  private show(act: Acted): void {
    const { now } = this.effects;
    const last = this.badges.get(act.upgrade);
    const badge =
      last && now - last.shownAt < SECONDS.life
        ? last
        : { at: this.freePlaceNear(act), shownAt: now, points: 0, multiplier: 0 };
    this.badges.set(act.upgrade, {
      ...badge,
      actedAt: now,
      points: badge.points + act.points,
      multiplier: badge.multiplier + act.multiplier,
    });
  }

  private freePlaceNear(act: Acted): Vector {
    const others = this.showing.filter(([upgrade]) => upgrade !== act.upgrade);
    const places = OFFSETS.map((offset) => inField(add(act, offset)));
    const isFree = (place: Vector): boolean =>
      others.every(([, { at }]) => distance(at, place) > SPACING - 1);
    return places.find(isFree) ?? inField(act);
  }

  private sizeOf({ shownAt, actedAt }: Badge): number {
    const { now, host } = this.effects;
    if (host.prefersStillness) return 1;
    const swell = REPEAT_SWELL * (1 - easeOut((now - actedAt) / SECONDS.pop));
    return overshoot((now - shownAt) / SECONDS.pop) * (1 + swell);
  }
}

function figuresOf({ points, multiplier }: Badge, glow: Colour): { text: string; colour: Colour }[] {
  return [
    ...(multiplier > 0 ? [{ text: `+${formatNumber(multiplier)}×`, colour: MULTIPLIER_COLOUR }] : []),
    ...(points > 0 ? [{ text: `+${formatNumber(points)}`, colour: paler(glow) }] : []),
  ];
}

function inField({ x, y }: Vector): Vector {
  return {
    x: clamp(x, MARGINS.side, FIELD.width - MARGINS.side),
    y: clamp(y, MARGINS.top, FIELD.height - MARGINS.bottom),
  };
}
