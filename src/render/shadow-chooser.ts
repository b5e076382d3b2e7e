import type { Light } from './painter';

/** How many lights with an id cast shadows, once every fade is over. */
export const LASTING_CASTERS = 16;
/** How many lights with no id cast shadows: the strongest. */
export const PASSING_CASTERS = 4;
/** Room for lights that are losing their shadows, so that those which take their places need not wait. */
const FADING_CASTERS = 4;
/** The most lights that cast shadows in one frame. */
export const MOST_CASTERS = LASTING_CASTERS + FADING_CASTERS + PASSING_CASTERS;
/** Fades are counted in frames, since the picture's clock may stand still. */
export const FADE_FRAMES = 20;
/** A light must be this many times as strong as a caster to take its place, so that a flicker swaps nothing. */
const INCUMBENT_ADVANTAGE = 1.25;

/** A light, and the strength of its shadows, from 0 to 1. */
export interface ChosenLight {
  readonly light: Light;
  readonly shadow: number;
}

/** Chooses which lights cast shadows. Those of a light with an id come and go gradually for as long as it shines. */
export class ShadowChooser {
  /** Whether some light's shadows are part of the way in or out, so that more frames are needed. */
  isFading = false;
  /** By id, how many frames of its fade each of the last frame's lights had made. */
  private levels = new Map<number | undefined, number>();
  private chosen = new Set<number | undefined>();

  /** One frame's lights, with those that cast shadows first. Surplus lights as wide as the field are left out. */
  choose(lights: readonly Light[]): ChosenLight[] {
    const shining = lights.filter(({ strength }) => strength > 0).sort((a, b) => b.strength - a.strength);
    const casting = shining.filter(({ isShadowless }) => !isShadowless);
    const passing = casting
      .filter(({ id }) => id === undefined)
      .map((light, rank) => ({ light, shadow: rank < PASSING_CASTERS ? 1 : 0 }))
      .filter(({ light, shadow }) => shadow > 0 || light.reach !== undefined);
    const lasting = this.fade(casting.filter(({ id }) => id !== undefined));
    const shadowless = shining.filter((light) => light.isShadowless).map((light) => ({ light, shadow: 0 }));
    return [...passing, ...lasting, ...shadowless].sort((a, b) => b.shadow - a.shadow);
  }

  private fade(lights: Light[]): ChosenLight[] {
    const claim = ({ id, strength }: Light): number =>
      strength * (this.chosen.has(id) ? INCUMBENT_ADVANTAGE : 1);
    lights.sort((a, b) => claim(b) - claim(a));
    const before = this.levels;
    let room = LASTING_CASTERS + FADING_CASTERS - lights.filter(({ id }) => before.get(id)).length;
    this.chosen = new Set(lights.slice(0, LASTING_CASTERS).map(({ id }) => id));
    this.levels = new Map();
    this.isFading = false;
    return lights.map((light) => {
      const goal = this.chosen.has(light.id) ? FADE_FRAMES : 0;
      const last = before.get(light.id);
      // A light that has only now appeared brings its shadows with it.
      let level = last === undefined ? goal : last + Math.sign(goal - last);
      if (level > 0 && !last && room-- <= 0) level = 0;
      this.levels.set(light.id, level);
      this.isFading ||= level !== goal;
      return { light, shadow: level / FADE_FRAMES };
    });
  }
}
