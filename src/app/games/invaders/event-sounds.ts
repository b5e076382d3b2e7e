import type { Cue } from '../../../audio/cues';
import { t } from '../../../i18n/translate';
import type { Event } from '../../../rules/invaders/messages';
import type { State } from '../../../rules/invaders/state';
import { LAST_TUNE_DELAY_SECONDS } from '../../effects/celebration';
import { panAt } from '../../effects/pan';

/** The march walks down these steps of the scale, over and over. */
const MARCH_STEPS = [3, 2, 1, 0];
/** Kills climb the scale this far, and then start again. */
const CLIMB = 8;
const DEFEAT_DELAY_SECONDS = 0.7;

/** The sounds of an event. */
export function cuesOf(event: Event, state: State): Cue[] {
  const pan = 'x' in event ? panAt(event.x) : 0;
  switch (event.type) {
    case 'wave-started':
      return [{ name: 'sweep' }];
    case 'beat':
      return [{ name: 'march', step: MARCH_STEPS[event.beat % MARCH_STEPS.length] }];
    case 'stepped-down':
      return [{ name: 'wall' }];
    case 'shot-fired':
      return [{ name: 'laser', pan }];
    case 'alien-destroyed':
      return [
        { name: 'crack', pan },
        { name: event.streak > 1 ? 'chime' : 'note', step: state.score % CLIMB, pan },
      ];
    case 'bomb-dropped':
      return [{ name: 'fall', pan, strength: 0.3 }];
    case 'bunker-struck':
      return [{ name: 'clank', pan, strength: 0.6 }];
    case 'icon-appeared':
      return [{ name: 'split', pan }];
    case 'gun-upgraded':
      return [{ name: 'powerup', pan }];
    case 'saucer-appeared':
      return [{ name: 'trill', pan }];
    case 'saucer-destroyed':
      return [{ name: 'catch', pan }];
    case 'life-lost':
      return [{ name: 'hurt', pan }];
    case 'wave-cleared':
      return [{ name: 'fanfare' }];
    case 'run-won':
      return [{ name: 'victory', delay: LAST_TUNE_DELAY_SECONDS }];
    case 'run-lost':
      return [{ name: 'defeat', delay: DEFEAT_DELAY_SECONDS }];
    case 'shot-missed':
    case 'bomb-landed':
      return [];
  }
}

/** An event in words for a screen reader, or null. */
export function newsOf(event: Event): string | null {
  switch (event.type) {
    case 'wave-started':
      return t('Wave {wave}. {aliens, plural, one {# alien} other {# aliens}}.', {
        wave: event.wave + 1,
        aliens: event.aliens,
      });
    case 'life-lost':
      return t('ship-is-struck|Hit. {lives, plural, one {# life} other {# lives}} left.', {
        lives: event.lives,
      });
    case 'gun-upgraded':
      return t('Gun upgraded.');
    default:
      return null;
  }
}
