import type { Colour } from '../../../render/painter';
import { TICKS_PER_SECOND } from '../../../rules/field';
import { lanternsInReach } from '../../../rules/shadow-bounce/kinds/lantern';
import type { Event } from '../../../rules/shadow-bounce/messages';
import { isTakenByLight } from '../../../rules/shadow-bounce/messages';
import { modified } from '../../../rules/shadow-bounce/modifiers';
import { pegById } from '../../../rules/shadow-bounce/pegs';
import type { Peg, State } from '../../../rules/shadow-bounce/state';
import type { Vector } from '../../../rules/vector';
import { between, distance } from '../../../rules/vector';
import { easeInOut } from '../../effects/easing';
import type { Effect } from '../../effects/effect-queue';
import { asShown, GLOWS } from '../../effects/glows';
import { bloom, ring, shards } from '../../effects/kit';
import { paintStreak } from '../../effects/lamp';
import type { SceneEffects } from '../../effects/scene-effects';
import { effectsFor } from './event-effects';
import { SHADE_FINISH } from './kinds/shade';
import type { LanternLights } from './lantern-lights';
import { paintBeam } from './paint-light';
import { legsOf } from './paint-lines';
import { PEG_FINISHES } from './palette';

/** How fast the ripple of a flash, and that of a beam, runs through the pegs, in pixels a second. */
export const RIPPLE_SPEEDS = { flash: 380, beam: 2400 };
const BEAM = { seconds: 0.9, lampSpacing: 120, mostLamps: 10, lampReach: 170 };
const BEAM_LIGHT: Colour = [0.9, 1, 1.2];

/** Where light spreads from, and how fast. */
export interface Ripple {
  readonly at: Vector;
  readonly speed: number;
}

/** Shows flashes and beams, and holds back the end of each peg that they take until their ripple gets there. */
export class LightEffects {
  /** Where the latest light of this tick came from. */
  private source: Ripple | null = null;

  constructor(
    protected readonly state: State,
    protected readonly effects: SceneEffects,
    protected readonly lanterns: LanternLights,
  ) {}

  /** Starts the effects of one tick's events. */
  react(events: readonly Event[]): void {
    this.source = null;
    for (const event of events) {
      if (event.type === 'lantern-flashed') this.showFlash(event.peg);
      if (event.type === 'beam-cast') this.showBeam(event);
      const delay = isTakenByLight(event) ? this.holdPeg(pegById(this.state, event.peg), this.source) : 0;
      for (const effect of effectsFor(event, this.state)) this.effects.add(effect, delay);
    }
  }

  protected showFlash(id: number): void {
    const { state, effects, lanterns } = this;
    const { at } = pegById(state, id);
    const { chainTicks } = state.tuning;
    const colour = asShown(lanterns.lightOf(id)?.colour ?? GLOWS.lamp);
    this.source = { at, speed: RIPPLE_SPEEDS.flash };
    lanterns.flash(id);
    effects.add(ring({ at, radius: modified(state, 'flashRadius'), colour, seconds: 0.5 }));
    effects.add(shards({ at, colour, count: 12, speed: 380, size: 2 }));
    for (const next of lanternsInReach(state, id))
      effects.add(spark(at, next, colour, chainTicks / TICKS_PER_SECOND));
  }

  private showBeam({ peg, path, firstSpared }: Extract<Event, { type: 'beam-cast' }>): void {
    const { at } = pegById(this.state, peg);
    this.source = { at, speed: RIPPLE_SPEEDS.beam };
    this.effects.add(beam(path, this.state.pegs[firstSpared ?? -1]?.at));
    for (const corner of [at, ...path.slice(1)])
      this.effects.add(bloom({ at: corner, radius: 60, colour: GLOWS.white, seconds: BEAM.seconds }));
  }

  /** Keeps a peg in view, growing white-hot, until a ripple reaches it. Gives the seconds that takes. */
  protected holdPeg({ at, outline, colour }: Peg, ripple: Ripple | null): number {
    if (!ripple) return 0;
    const seconds = distance(ripple.at, at) / ripple.speed;
    const finish = colour === 'grey' ? SHADE_FINISH : PEG_FINISHES[colour];
    this.effects.add({
      seconds,
      paint: (painter, progress) =>
        painter.piece({ at, shape: outline, finish, flash: 0.6 * progress * progress }),
    });
    return seconds;
  }
}

/** A spark that gets to a lantern, wherever that has swung to, as it flashes. Its tail then catches up. */
function spark(from: Vector, to: Peg, colour: Colour, flightSeconds: number): Effect {
  return {
    seconds: 2 * flightSeconds,
    paint(painter, progress) {
      const head = between(from, to.at, Math.min(1, 2 * progress));
      paintStreak(painter, between(from, to.at, progress * progress), head, {
        radius: 7,
        colour,
        opacity: 1.6,
      });
      painter.halo({ at: head, radius: 20, colour: GLOWS.white, opacity: 1.5 * (1 - progress * progress) });
    },
  };
}

/** A bright line that fades, and if it `isLit` is broad, with a row of lamps along it to light what it passes. */
export function beam(path: readonly Vector[], spared: Vector | undefined, isLit = true): Effect {
  const places = legsOf(path).flatMap(([from, to]) => {
    const count = Math.ceil(distance(from, to) / BEAM.lampSpacing);
    return Array.from({ length: count }, (_, index) => between(from, to, (index + 0.5) / count));
  });
  const lamps = places.filter((_, index) => index % Math.ceil(places.length / BEAM.mostLamps) === 0);
  return {
    seconds: BEAM.seconds,
    paint(painter, progress) {
      const opacity = 1 - easeInOut(progress);
      paintBeam(painter, path, spared, { thickness: 0.5 + (isLit ? 0.8 * opacity : 0), opacity });
      const lamp = {
        strength: 0.45 * opacity,
        heat: 0,
        spread: 1,
        colour: BEAM_LIGHT,
        reach: BEAM.lampReach,
      };
      if (isLit) for (const at of lamps) painter.light({ ...lamp, at, isShadowless: true });
    },
  };
}
