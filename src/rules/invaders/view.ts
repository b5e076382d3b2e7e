import { TICKS_PER_SECOND } from '../field';
import { placeOf } from './formation';
import { ICON } from './icon';
import { SAUCER } from './saucer';
import { isSafe, SHIP } from './ship';
import type { State } from './state';

/** The public fields of a `tick` line. */
export function view(state: State): object {
  const { shot, icon, saucer } = state;
  return {
    wave: state.wave,
    lives: state.lives,
    score: state.score,
    seconds: state.tick / TICKS_PER_SECOND,
    hard: state.isHard,
    ship: { x: state.ship.x, y: SHIP.y, speed: state.gear, upgraded: state.isUpgraded, safe: isSafe(state) },
    shot: shot && { ...shot.at },
    aliens: state.formation.aliens.map((alien) => ({
      id: alien.id,
      kind: alien.kind,
      ...placeOf(state, alien),
    })),
    bombs: state.bombs.map(({ id, at }) => ({ id, ...at })),
    icon: icon && { x: icon.x, y: ICON.y },
    saucer: saucer && { x: saucer.x, y: SAUCER.y },
    bricks: state.bricks.filter(Boolean).length,
  };
}

/** What a player could observe. Stored hashes depend on this list, so it never changes. */
export function observe(state: State): (number | string)[] {
  const { formation, shot, icon, saucer } = state;
  return [
    state.tick,
    state.score,
    state.lives,
    state.wave,
    state.isHard ? 'hard' : 'easy',
    state.isUpgraded ? 'upgraded' : 'basic',
    state.ship.x,
    formation.origin.x,
    formation.origin.y,
    ...formation.aliens.map(({ id }) => id),
    ...(shot ? ['shot', shot.at.x, shot.at.y] : []),
    ...state.bombs.flatMap(({ at }) => ['bomb', at.x, at.y]),
    ...(icon ? ['icon', icon.x] : []),
    ...(saucer ? ['saucer', saucer.x] : []),
    state.bricks.map(Number).join(''),
  ];
}
