import type { Cue } from '../../../audio/cues';
import { FLARE_RADIUS } from '../../../rules/shadow-bounce/powers';
import type { Vector } from '../../../rules/vector';
import type { Effect } from '../../effects/effect-queue';
import { GLOWS } from '../../effects/glows';
import { afterglow, ring } from '../../effects/kit';

/** How a power's release is heard and seen, beyond the events that it causes. */
interface PowerLook {
  readonly sound?: Cue['name'];
  effects?(green: Vector): Effect[];
}

const USUAL_LOOK: PowerLook = { sound: 'powerup' };

const LOOKS: Readonly<Record<string, PowerLook>> = {
  // Its new balls have a sound of their own.
  multiball: {},
  flare: {
    sound: 'blast',
    effects: (at) => [
      afterglow({ at, strength: 2, heat: 0, spread: 0.9, seconds: 1.4 }),
      ring({ at, radius: FLARE_RADIUS, colour: GLOWS.white, seconds: 0.6 }),
    ],
  },
};

/** A power's look, by its id. */
export function lookOfPower(id: string): PowerLook {
  return LOOKS[id] ?? USUAL_LOOK;
}
