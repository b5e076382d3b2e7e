import { msg } from '../../../i18n/translatable';
import { ICON } from '../../../rules/invaders/icon';
import type { Invaders } from '../../../rules/invaders/rules';
import { SAUCER } from '../../../rules/invaders/saucer';
import { SHIP } from '../../../rules/invaders/ship';
import type { Arcade } from '../arcade/arcade';

/** What the lab needs to know about Invaders. */
export const LAB: Arcade<Invaders>['lab'] = {
  words: {
    mover: msg('Missile'),
    numberedMover: (number) => msg('Missile {number}', { number }),
    struck: (number, speed) => msg('Brick {number} at {speed} px/tick', { number, speed }),
    touched(sensor) {
      if (sensor === SHIP.sensor) return msg('Touched the ship');
      if (sensor === SAUCER.sensor) return msg('Touched the saucer');
      if (sensor === ICON.sensor) return msg('Touched the level-up icon');
      return msg('Touched alien {number}', { number: sensor.replace(/\D/g, '') });
    },
    outcome: (aliens, seconds) =>
      msg('{aliens, plural, one {# alien} other {# aliens}} in {seconds} s', { aliens, seconds }),
  },
  extras: [
    [msg('Upgrade the gun'), { type: 'upgrade-gun' }],
    [msg('Add a life'), { type: 'add-life' }],
  ],
  taken: (event) =>
    event.type === 'alien-destroyed'
      ? { name: msg('alien {number}', { number: event.alien }), at: event }
      : null,
};
