import { formatNumber } from '../../../i18n/intl';
import { FIELD } from '../../../rules/field';
import { alienScale, beatOf } from '../../../rules/invaders/formation';
import type { Event } from '../../../rules/invaders/messages';
import type { State } from '../../../rules/invaders/state';
import type { Vector } from '../../../rules/vector';
import type { Effect } from '../../effects/effect-queue';
import { GLOWS } from '../../effects/glows';
import { afterglow, bloom, explosion, floatingLabel, ring, shards } from '../../effects/kit';
import { shotLight } from './paint-fire';
import { alienGlow, alienSprite } from './palette';

const UPWARDS: Vector = { x: 0, y: -300 };
const MUZZLE_SPARKS = { colour: GLOWS.lamp, count: 5, speed: 200, size: 2, seconds: 0.3, drift: UPWARDS };
const BOMB_SPARKS = { colour: GLOWS.fire, count: 8, speed: 220, size: 2.4, drift: UPWARDS };
const WRECKAGE = { colour: GLOWS.lamp, count: 26, speed: 620, size: 4.5, seconds: 1.2, drift: UPWARDS };
const DEATH_SECONDS = 0.16;

/** The passing effects of an event. On hard, nothing shows where a shot is or has been, only what it hit (docs/invaders.md, rule 8). */
export function effectsFor(event: Event, state: State): Effect[] {
  switch (event.type) {
    case 'shot-fired':
      return state.isHard ? [] : [shards({ ...MUZZLE_SPARKS, at: event })];
    case 'shot-missed':
      return state.isHard ? [] : [afterglow({ ...shotLight(event), seconds: 0.35 })];
    case 'alien-destroyed':
      return burst(event, state);
    case 'bomb-landed':
      return [shards({ ...BOMB_SPARKS, at: { x: event.x, y: FIELD.height - 6 } })];
    case 'bunker-struck':
      return [
        bloom({ at: event, radius: 44, colour: GLOWS.ice, seconds: 0.3 }),
        shards({ at: event, colour: GLOWS.ice, count: 4 + 3 * event.bricks, speed: 240 }),
      ];
    case 'icon-appeared':
      return [ring({ at: event, radius: 70, colour: GLOWS.leaf, seconds: 0.6 })];
    case 'gun-upgraded':
      return [
        ring({ at: event, radius: 110, colour: GLOWS.leaf, seconds: 0.5 }),
        shards({ at: event, colour: GLOWS.leaf, count: 20, speed: 520 }),
      ];
    case 'saucer-destroyed':
      return [
        ...explosion(event, 60),
        floatingLabel({
          text: `+${formatNumber(event.points)}`,
          at: event,
          above: -40,
          size: 32,
          colour: GLOWS.lamp,
        }),
      ];
    case 'life-lost':
      return [
        ...explosion(event, 110),
        afterglow({ at: event, strength: 1.5, heat: 1, spread: 2.2, seconds: 1.3 }),
        ring({ at: event, radius: 420, colour: GLOWS.ruby, seconds: 0.9 }),
        shards({ ...WRECKAGE, at: event }),
      ];
    default:
      return [];
  }
}

function burst({ x, y, kind, streak }: Extract<Event, { type: 'alien-destroyed' }>, state: State): Effect[] {
  const at = { x, y };
  const colour = alienGlow(kind);
  const size = alienScale(state);
  const name = alienSprite(kind, beatOf(state));
  const death: Effect = {
    seconds: DEATH_SECONDS,
    paint(painter, progress) {
      const swollen = size * (1 + 0.6 * progress);
      painter.sprite({ name, at, size: swollen, tint: [3, 3, 3], opacity: 1 - progress, shine: 1 });
    },
  };
  return [
    death,
    afterglow({ at, strength: 0.8 / streak, heat: 0.25, spread: 0.9, seconds: 0.7 }),
    ring({ at, radius: 62 * size, colour, seconds: 0.35 }),
    shards({ at, colour, count: 16, speed: 420 }),
    ...(streak > 1
      ? [floatingLabel({ text: `×${streak}`, at, size: 18 + 5 * streak, colour: GLOWS.leaf })]
      : []),
  ];
}
