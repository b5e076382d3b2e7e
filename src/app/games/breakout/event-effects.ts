import { formatNumber } from '../../../i18n/intl';
import { MARKS } from '../../../render/painter';
import { blockById, blockShape } from '../../../rules/breakout/blocks';
import type { Event } from '../../../rules/breakout/messages';
import { PADDLE } from '../../../rules/breakout/paddle';
import type { State } from '../../../rules/breakout/state';
import { FIELD } from '../../../rules/field';
import { randomBetween } from '../../../rules/random';
import { between, distance, type Vector } from '../../../rules/vector';
import type { Effect } from '../../effects/effect-queue';
import { GLOWS } from '../../effects/glows';
import {
  afterglow,
  bloom,
  clang,
  explosion,
  flash,
  floatingLabel,
  ring,
  shards,
  shatter,
} from '../../effects/kit';
import { ballLight, paintStreak } from '../../effects/lamp';
import { pieceOf } from './paint-blocks';
import { glowOf } from './palette';
import { POWER_LOOKS } from './powers';

const UPWARDS: Vector = { x: 0, y: -260 };
const SPRAY = { colour: GLOWS.lamp, count: 6, speed: 240, size: 2, seconds: 0.4, drift: UPWARDS };
const SPARK = { seconds: 0.45, stretchPixels: 22, jitter: 11 };
const WIDEST_EXPLOSION = 90;

/** The passing effects of an event, given the state at the end of its tick. */
export function effectsFor(event: Event, state: State): Effect[] {
  switch (event.type) {
    case 'ball-launched':
    case 'ball-added':
    case 'paddle-struck':
      return [shards({ ...SPRAY, at: event })];
    case 'wall-struck':
      return [bloom({ at: event, radius: 60, colour: GLOWS.lamp, seconds: 0.3 })];
    case 'steel-struck':
      return clang(event);
    case 'block-damaged': {
      const block = blockById(state, event.block);
      return [shards({ at: block.at, colour: glowOf(block), count: 6, speed: 260, size: 2.4, seconds: 0.5 })];
    }
    case 'block-destroyed':
      return blockDestroyed(state, event);
    case 'explosion':
      return explosion(blockById(state, event.block).at, explosionRadius(state));
    case 'blast':
      return explosion(blockById(state, event.block).at, event.radius);
    case 'spark':
      return [spark(event, blockById(state, event.block).at)];
    case 'powerup-taken': {
      const at = { x: event.x, y: PADDLE.y };
      const { glow } = POWER_LOOKS[event.power];
      return [
        ring({ at, radius: 90, colour: glow, seconds: 0.45 }),
        shards({ at, colour: glow, count: 16, speed: 420, drift: UPWARDS }),
        floatingLabel({ text: formatNumber(event.points), at, above: 30, size: 24, colour: glow }),
      ];
    }
    case 'ball-left': {
      const at = { x: event.x, y: FIELD.height };
      return [
        afterglow({ ...ballLight(at, true, 0), strength: 0.55, seconds: 0.6 }),
        shards({ at, colour: GLOWS.fire, count: 14, speed: 300, drift: UPWARDS }),
      ];
    }
    default:
      return [];
  }
}

/** How far an exploding block is seen to reach. */
export function explosionRadius(state: State): number {
  return Math.min(WIDEST_EXPLOSION, blockShape(state).width);
}

/** Blocks that go in a crowd have a quieter end, or their glows would add up to a flash. */
function blockDestroyed(state: State, event: Extract<Event, { type: 'block-destroyed' }>): Effect[] {
  const block = blockById(state, event.block);
  const hidden = pieceOf(state, block);
  const piece = { ...hidden, finish: { ...hidden.finish, mark: MARKS.none } };
  const colour = glowOf(block);
  const isAlone = event.cause !== 'blast' && event.cause !== 'explosion';
  if (isAlone) return shatter(piece, colour, event.points, block.kind !== 'plain');
  return [flash(piece), shards({ at: block.at, colour, count: 8, speed: 340 })];
}

/** A crooked line of light from a ball to the block that it has reached for. */
function spark(from: Vector, to: Vector): Effect {
  const stretches = Math.ceil(distance(from, to) / SPARK.stretchPixels);
  const stray = (): number => randomBetween(Math.random, -SPARK.jitter, SPARK.jitter);
  const points = Array.from({ length: stretches }, (_, index) =>
    between(from, to, (index + 1) / stretches),
  ).map(({ x, y }) => ({ x: x + stray(), y: y + stray() }));
  return {
    seconds: SPARK.seconds,
    paint(painter, progress) {
      points.reduce((start, end) => {
        paintStreak(painter, start, end, { radius: 12, colour: GLOWS.ice, opacity: 1 - progress });
        paintStreak(painter, start, end, { radius: 3.5, colour: GLOWS.white, opacity: 2.5 * (1 - progress) });
        return end;
      }, from);
    },
  };
}
