import type { Cue } from '../../../../audio/cues';
import type { Event } from '../../../../rules/shadow-bounce/messages';
import { upgradeById } from '../../../../rules/shadow-bounce/night/upgrades/table';
import { panAt } from '../../../effects/pan';
import { EventSounds } from '../event-sounds';
import type { Acted } from './act-badges';

/** A shot's total is heard from this multiplier on. */
const HEARD_MULTIPLIER = 3;
/** A late shot has many of these at once, so they are softer than their like in other modes. */
const SOFT = 0.6;

/** Plays the sound of each event of a night run. */
export class NightSounds extends EventSounds {
  protected override cueOf(event: Event): Cue | null {
    switch (event.type) {
      case 'beam-fired':
        return { name: 'beam', pan: panAt(event.path[0]?.x ?? 0) };
      case 'light-burst':
        return { name: 'flash', step: this.flashes, pan: panAt(event.x) };
      case 'blast':
        return { name: 'blast', pan: this.panOf(event.peg), strength: SOFT };
      case 'peg-cracked':
        return { name: 'crack', pan: this.panOf(event.peg) };
      case 'lantern-added':
        return { name: 'launch', pan: this.panOf(event.peg), strength: SOFT };
      case 'ball-added':
        return { name: 'split', pan: panAt(event.x) };
      case 'upgrade-acted':
        return actCue(event);
      case 'upgrade-picked':
        return { name: 'powerup' };
      case 'shot-scored':
        return event.multiplier >= HEARD_MULTIPLIER ? { name: 'powerup', strength: SOFT } : null;
      default:
        return super.cueOf(event);
    }
  }
}

/** Most acts are heard by what they do. Shadow has no sound of its own, and nor have a change of course or of the multiplier. */
function actCue({ upgrade, x, pegs }: Acted): Cue | null {
  const pan = panAt(x);
  if (upgradeById(upgrade).family === 'shadow') return { name: 'fade', pan };
  return pegs.length === 0 ? { name: 'bounce', pan, strength: SOFT } : null;
}
