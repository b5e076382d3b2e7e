import type { Colour } from '../../../../render/painter';
import { type Event, isTakenByLight } from '../../../../rules/shadow-bounce/messages';
import { pegById } from '../../../../rules/shadow-bounce/pegs';
import type { Peg } from '../../../../rules/shadow-bounce/state';
import { distance, type Vector } from '../../../../rules/vector';
import type { Effect } from '../../../effects/effect-queue';
import { GLOWS } from '../../../effects/glows';
import { afterglow, bloom, flash, ring, shards } from '../../../effects/kit';
import { effectsFor } from '../event-effects';
import { SHADE_GLOW } from '../kinds/shade';
import { beam, LightEffects, RIPPLE_SPEEDS, type Ripple } from '../light-effects';
import { PEG_FINISHES, PEG_GLOWS } from '../palette';
import type { Acted } from './act-badges';
import { Allowance } from './allowance';
import { familyGlow } from './family-glows';
import { crack } from './frost';
import { TENDRIL, tendril, trace } from './traces';

const BURST = { seconds: 0.9, strength: 1.1, reachInRadii: 2.2 };
const BURST_LIGHT: Colour = [1.2, 0.8, 0.3];
const SMOKE: Colour = [0.6, 0.55, 0.7];
const RISING: Vector = { x: 0, y: -300 };

/** The passing effects of a night run. A late shot does so much at once that each is lighter, and large lights are rationed. */
export class NightEffects extends LightEffects {
  private readonly litBeams = new Allowance(this.effects, 2, 0.9);
  private readonly litBursts = new Allowance(this.effects, 3, BURST.seconds);
  private readonly fullBlasts = new Allowance(this.effects, 2, 0.5);
  private readonly traces = new Allowance(this.effects, 10, 0.5);

  override react(events: readonly Event[]): void {
    for (const event of events) {
      if (event.type === 'lantern-added') this.lanterns.assignColours();
      if (event.type === 'lantern-flashed') this.showFlash(event.peg);
      const delay = this.delayOf(event, events);
      for (const effect of this.effectsOf(event, events)) this.effects.add(effect, delay);
    }
  }

  /** How long what takes a peg needs to get there. */
  private delayOf(event: Event, tick: readonly Event[]): number {
    if (event.type === 'peg-destroyed' && event.cause === 'shadow') return TENDRIL.reachSeconds;
    if (!isTakenByLight(event)) return 0;
    const peg = pegById(this.state, event.peg);
    const seconds = ({ at, speed }: Ripple): number => distance(at, peg.at) / speed;
    const speed = RIPPLE_SPEEDS['cause' in event && event.cause === 'beam' ? 'beam' : 'flash'];
    // Upgrades set lights off in the midst of each other's events, so the last before a peg may not be its own.
    const ripples = tick.flatMap((each) => this.rippleOf(each)).filter((each) => each.speed === speed);
    return this.holdPeg(peg, ripples.sort((a, b) => seconds(a) - seconds(b))[0] ?? null);
  }

  private rippleOf(event: Event): Ripple[] {
    const { flash, beam } = RIPPLE_SPEEDS;
    if (event.type === 'lantern-flashed') return [{ at: pegById(this.state, event.peg).at, speed: flash }];
    if (event.type === 'light-burst') return [{ at: event, speed: flash }];
    return 'path' in event ? event.path.slice(0, 1).map((at) => ({ at, speed: beam })) : [];
  }

  private effectsOf(event: Event, tick: readonly Event[]): Effect[] {
    const { state } = this;
    switch (event.type) {
      case 'upgrade-acted':
        return this.tracesOf(event, tick);
      case 'beam-cast':
      case 'beam-fired':
        return [
          beam(event.path, state.pegs[event.firstSpared ?? -1]?.at, this.litBeams.take()),
          ...event.path.slice(0, 1).map((at) => bloom({ at, radius: 50, colour: GLOWS.ice, seconds: 0.6 })),
        ];
      case 'light-burst':
        return this.burst(event, event.radius);
      case 'blast':
        return effectsFor(event, state).slice(0, this.fullBlasts.take() ? undefined : 1);
      case 'peg-cracked':
        return crack(pegById(state, event.peg).at);
      case 'lantern-added':
        return [ring({ at: pegById(state, event.peg).at, radius: 48, colour: GLOWS.white, seconds: 0.6 })];
      case 'peg-struck':
        return this.isSnuffed(event.peg)
          ? [wisps(pegById(state, event.peg).at, SMOKE)]
          : effectsFor(event, state);
      case 'peg-destroyed':
        if (event.cause === 'shadow') return [wisps(pegById(state, event.peg).at, SHADE_GLOW)];
        return event.cause === 'ball' ? effectsFor(event, state) : quietShatter(pegById(state, event.peg));
      default:
        return effectsFor(event, state);
    }
  }

  /** A flash from a point: a ring that shows its radius, and a lamp that casts shadows. */
  private burst(at: Vector, radius: number): Effect[] {
    const { seconds, strength, reachInRadii } = BURST;
    const lamp = {
      at,
      strength,
      heat: 0,
      spread: 1,
      colour: BURST_LIGHT,
      reach: reachInRadii * radius,
      seconds,
    };
    return [
      ring({ at, radius, colour: GLOWS.lamp, seconds: 0.5 }),
      ...(this.litBursts.take() ? [afterglow(lamp)] : []),
    ];
  }

  private isSnuffed(id: number): boolean {
    return !pegById(this.state, id).standing && this.lanterns.lightOf(id) !== undefined;
  }

  /** A ring at an act, and a line to each peg that it took, unless a beam already shows the way. */
  private tracesOf(act: Acted, tick: readonly Event[]): Effect[] {
    const colour = familyGlow(act.upgrade);
    const lines = tick.flatMap((event) => {
      if (event.type !== 'peg-destroyed' || !act.pegs.includes(event.peg)) return [];
      const peg = pegById(this.state, event.peg);
      if (event.cause === 'shadow') return tendril(act, peg);
      return event.cause !== 'beam' && this.traces.take() ? trace(act, peg.at, colour) : [];
    });
    return [ring({ at: act, radius: 34, colour, seconds: 0.4 }), ...lines];
  }
}

/** The end of a peg that no ball struck. It has no label, since the tally has its points. */
function quietShatter({ at, outline, colour }: Peg): Effect[] {
  const glow = PEG_GLOWS[colour];
  return [
    flash({ at, shape: outline, finish: PEG_FINISHES[colour] }),
    shards({ at, colour: glow, count: 7, speed: 280 }),
    ...(colour === 'blue' ? [] : [ring({ at, radius: 58, colour: glow, seconds: 0.45 })]),
  ];
}

function wisps(at: Vector, colour: Colour): Effect {
  return shards({ at, colour, count: 10, speed: 120, size: 4, seconds: 1.1, drift: RISING });
}
