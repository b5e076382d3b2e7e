import { formatNumber } from '../../../i18n/intl';
import { FIELD } from '../../../rules/field';
import { BUCKET_HEIGHT } from '../../../rules/shadow-bounce/bucket';
import type { Event } from '../../../rules/shadow-bounce/messages';
import { pegById } from '../../../rules/shadow-bounce/pegs';
import { CATCH_POINTS } from '../../../rules/shadow-bounce/score';
import type { State } from '../../../rules/shadow-bounce/state';
import { TUNABLES } from '../../../rules/shadow-bounce/tuning';
import { addScaled, directionTo, scale, type Vector, ZERO } from '../../../rules/vector';
import type { Effect } from '../../effects/effect-queue';
import { GLOWS } from '../../effects/glows';
import { afterglow, bloom, clang, explosion, floatingLabel, ring, shards, shatter } from '../../effects/kit';
import { ballLight } from '../../effects/lamp';
import { slotCentre } from './adventure/paint-slots';
import { SHADE_GLOW } from './kinds/shade';
import { PEG_FINISHES, PEG_GLOWS } from './palette';
import { lookOfPower } from './power-looks';

/** A slower strike is a ball rolling or resting, which is neither seen nor heard. */
export const GENTLEST_NOTICED_STRIKE = 0.8;

const WIDEST_BALL_RADIUS = TUNABLES.ballRadius.max + 1;
const MUZZLE_DISTANCE = 50;

/** The passing effects of an event, given the state at the end of its tick. */
export function effectsFor(event: Event, state: State): Effect[] {
  switch (event.type) {
    case 'shot-fired':
      return muzzleFlash(event, { x: event.vx, y: event.vy });
    case 'peg-struck': {
      const { at, colour } = pegById(state, event.peg);
      return colour === 'grey' && event.speed > GENTLEST_NOTICED_STRIKE ? clang(at) : [];
    }
    case 'wall-struck':
      return event.speed > GENTLEST_NOTICED_STRIKE ? [wallGlow(event)] : [];

    case 'peg-destroyed': {
      const { at, outline } = pegById(state, event.peg);
      const piece = { at, shape: outline, finish: PEG_FINISHES[event.colour] };
      return shatter(piece, PEG_GLOWS[event.colour], event.points, event.colour !== 'blue');
    }
    case 'shade-lifted': {
      const { at } = pegById(state, event.peg);
      return [
        bloom({ at, radius: 70, colour: SHADE_GLOW, seconds: 0.6 }),
        shards({ at, colour: SHADE_GLOW, count: 12, speed: 150, seconds: 1, drift: { x: 0, y: -260 } }),
      ];
    }
    case 'bumped':
      return [ring({ at: pegById(state, event.peg).at, radius: 56, colour: GLOWS.fire, seconds: 0.3 })];
    case 'teleported':
      return [event.from, event.to].map((portal) =>
        ring({ at: pegById(state, portal).at, radius: 64, colour: GLOWS.ice, seconds: 0.4 }),
      );
    case 'power-released':
      return lookOfPower(event.power).effects?.(pegById(state, event.peg).at) ?? [];
    case 'style-shot':
      return [ring({ at: event, radius: 96, colour: GLOWS.lamp, seconds: 0.6 })];
    case 'slot-scored':
      return splash(slotCentre(event.slot).x, event.points);
    case 'blast':
      return explosion(pegById(state, event.peg).at, event.radius);
    case 'powerup-taken':
      return [
        ring({ at: event, radius: 80, colour: GLOWS.fire, seconds: 0.45 }),
        shards({ at: event, colour: GLOWS.fire, count: 18, speed: 520 }),
      ];
    case 'ball-left': {
      const at = { x: event.x, y: FIELD.height };
      return [
        afterglow({ ...ballLight(at, false, 0), strength: 0.55, seconds: 0.45 }),
        ...(event.caught ? splash(event.x, CATCH_POINTS) : []),
      ];
    }
    default:
      return [];
  }
}

function muzzleFlash(from: Vector, velocity: Vector): Effect[] {
  const direction = directionTo(ZERO, velocity) ?? velocity;
  const at = addScaled(from, direction, MUZZLE_DISTANCE);
  const drift = scale(direction, 420);
  return [
    bloom({ at, radius: 70, colour: GLOWS.lamp, seconds: 0.25 }),
    shards({ at, colour: GLOWS.lamp, count: 8, speed: 260, size: 2, seconds: 0.4, drift }),
  ];
}

/** A ball that is far from both sides has struck the ceiling. */
function wallGlow({ x, y }: Vector): Effect {
  const side = x < FIELD.width / 2 ? 0 : FIELD.width;
  const at = Math.abs(x - side) > WIDEST_BALL_RADIUS ? { x, y: 0 } : { x: side, y };
  return bloom({ at, radius: 70, colour: GLOWS.lamp, seconds: 0.3 });
}

function splash(x: number, points: number): Effect[] {
  const at = { x, y: FIELD.height - BUCKET_HEIGHT };
  return [
    bloom({ at, radius: 150, colour: GLOWS.ice, seconds: 0.7 }),
    ring({ at, radius: 90, colour: GLOWS.ice, seconds: 0.5 }),
    shards({ at, colour: GLOWS.ice, count: 18, speed: 300, seconds: 0.9, drift: { x: 0, y: -420 } }),
    floatingLabel({ text: formatNumber(points), at, above: 20, size: 26, colour: GLOWS.ice }),
  ];
}
