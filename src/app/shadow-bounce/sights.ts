import type { Colour } from '../../render/painter';
import { FIELD } from '../../rules/field';
import { LAUNCHER } from '../../rules/shadow-bounce/balls';
import { PEG_SHAPES } from '../../rules/shadow-bounce/board';
import { BUCKET_HEIGHT } from '../../rules/shadow-bounce/bucket';
import type { Event } from '../../rules/shadow-bounce/messages';
import { pegById } from '../../rules/shadow-bounce/pegs';
import { CATCH_POINTS } from '../../rules/shadow-bounce/score';
import type { Peg, PegColour, State } from '../../rules/shadow-bounce/state';
import { addScaled, directionTo, scale, type Vector } from '../../rules/vector';
import type { Effect } from '../effects/effects';
import { afterglow, bloom, flash, floatingLabel, ring, shards } from '../effects/kit';
import { ballLight } from './paint-balls';
import { GLOWS, PEG_FINISHES, PEG_GLOWS } from './palette';

/** A slower strike is a ball rolling or resting, which is neither seen nor heard. */
export const GENTLEST_NOTICED_STRIKE = 0.8;

const MUZZLE_DISTANCE = 50;

/** The passing effects of an event, given the state at the end of its tick. */
export function sightsOf(event: Event, state: State): Effect[] {
  switch (event.type) {
    case 'shot-fired':
      return muzzleFlash({ x: event.vx, y: event.vy });
    case 'peg-struck': {
      const { at, colour } = pegById(state, event.peg);
      return colour === 'grey' && event.speed > GENTLEST_NOTICED_STRIKE ? clang(at) : [];
    }
    case 'wall-struck':
      return [bloom({ x: event.x < FIELD.width / 2 ? 0 : FIELD.width, y: event.y }, 70, GLOWS.lamp, 0.3)];
    case 'peg-destroyed':
      return shatter(pegById(state, event.peg), event.colour, event.points);
    case 'blast':
      return explosion(pegById(state, event.peg).at, event.radius);
    case 'powerup-taken':
      return [
        ring(event, 80, GLOWS.fire, 0.45),
        shards({ at: event, colour: GLOWS.fire, count: 18, speed: 520 }),
      ];
    case 'ball-left': {
      const at = { x: event.x, y: FIELD.height };
      return [
        afterglow({ ...ballLight(at, false, 0), strength: 0.55 }, 0.45),
        ...(event.caught ? splash(event.x) : []),
      ];
    }
    default:
      return [];
  }
}

/** The large, bright part of a blast. */
export function blastGlare(at: Vector, radius: number): Effect {
  return bloom(at, radius * 2.2, GLOWS.fire, 0.45);
}

/** The last red peg's end. It takes over as the lamp from the balls, which vanish. */
export function lastRedBurst(at: Vector): Effect[] {
  return [
    afterglow({ at, strength: 1, heat: 0.5, spread: 1.1 }, 1.2),
    ring(at, 150, PEG_GLOWS.red, 0.6),
    ring(at, 260, GLOWS.lamp, 0.9),
    shards({ at, colour: GLOWS.lamp, count: 30, speed: 700, seconds: 1 }),
  ];
}

function muzzleFlash(velocity: Vector): Effect[] {
  const direction = directionTo({ x: 0, y: 0 }, velocity) ?? velocity;
  const at = addScaled(LAUNCHER, direction, MUZZLE_DISTANCE);
  const drift = scale(direction, 420);
  return [
    bloom(at, 70, GLOWS.lamp, 0.25),
    shards({ at, colour: GLOWS.lamp, count: 8, speed: 260, size: 2, seconds: 0.4, drift }),
  ];
}

function clang(at: Vector): Effect[] {
  return [ring(at, 30, PEG_GLOWS.grey, 0.25), bloom(at, 40, PEG_GLOWS.grey, 0.2)];
}

function shatter({ at, shape }: Peg, colour: PegColour, points: number): Effect[] {
  const glow = PEG_GLOWS[colour];
  const isSpecial = colour !== 'blue';
  return [
    flash({ at, shape: PEG_SHAPES[shape], finish: PEG_FINISHES[colour] }),
    bloom(at, 80, glow, 0.45),
    ring(at, isSpecial ? 58 : 36, glow, isSpecial ? 0.45 : 0.3),
    shards({ at, colour: glow, count: isSpecial ? 16 : 10, speed: isSpecial ? 440 : 320 }),
    floatingLabel(points.toLocaleString('en'), at, isSpecial ? 26 : 18, paler(glow)),
  ];
}

function explosion(at: Vector, radius: number): Effect[] {
  return [
    ring(at, radius + 16, GLOWS.lamp, 0.4),
    ring(at, radius * 1.7, GLOWS.fire, 0.55),
    shards({ at, colour: GLOWS.fire, count: 22, speed: 250 + radius * 6, size: 3.5 }),
  ];
}

function splash(x: number): Effect[] {
  const at = { x, y: FIELD.height - BUCKET_HEIGHT };
  return [
    bloom(at, 150, GLOWS.bucket, 0.7),
    ring(at, 90, GLOWS.bucket, 0.5),
    shards({ at, colour: GLOWS.bucket, count: 18, speed: 300, seconds: 0.9, drift: { x: 0, y: -420 } }),
    floatingLabel(String(CATCH_POINTS), { x, y: at.y - 20 }, 26, paler(GLOWS.bucket)),
  ];
}

function paler([red, green, blue]: Colour): Colour {
  return [0.6 + 0.4 * red, 0.6 + 0.4 * green, 0.6 + 0.4 * blue];
}
