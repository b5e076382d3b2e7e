import type { Cue } from '../../../audio/cues';
import { isBoardWon } from '../../../rules/shadow-bounce/goals';
import type { Event } from '../../../rules/shadow-bounce/messages';
import { pegById } from '../../../rules/shadow-bounce/pegs';
import type { State } from '../../../rules/shadow-bounce/state';
import type { Host } from '../../contracts/match';
import { LAST_TUNE_DELAY_SECONDS } from '../../effects/celebration';
import { panAt } from '../../effects/pan';
import { GENTLEST_NOTICED_STRIKE } from './event-effects';
import { lookOfPower } from './power-looks';

const HARD_STRIKE = 14;

/** Plays the sound of each event. */
export class EventSounds {
  /** Each peg of a shot sounds one step further up the scale. */
  private hits = 0;
  /** And so does each lantern. */
  protected flashes = 0;

  constructor(
    protected readonly state: State,
    private readonly host: Host,
  ) {}

  /** Takes the events of one tick or command. */
  react(events: readonly Event[]): void {
    for (const event of events) {
      const cue = this.cueOf(event);
      if (cue) this.host.play(cue);
      if (event.type === 'shot-fired') {
        this.hits = 0;
        this.flashes = 0;
      }
      if (event.type === 'peg-destroyed') this.hits += 1;
      if (event.type === 'lantern-flashed') this.flashes += 1;
    }
  }

  protected cueOf(event: Event): Cue | null {
    const { state } = this;
    const pan = 'peg' in event ? this.panOf(event.peg) : 0;
    switch (event.type) {
      case 'turn-started':
        return event.turn === 1 ? { name: 'sweep' } : null;
      case 'shot-fired':
        return { name: 'launch' };
      case 'peg-struck':
        return pegById(state, event.peg).colour === 'grey' ? knock('clank', pan, event.speed) : null;
      case 'wall-struck':
        return knock('wall', panAt(event.x), event.speed);
      case 'peg-destroyed':
        return { name: event.colour === 'red' ? 'chime' : 'note', step: this.hits, pan };
      case 'blast':
        return { name: 'blast', pan };
      case 'lantern-flashed':
        return { name: 'flash', step: this.flashes, pan };
      case 'beam-cast':
        return { name: 'beam', pan };
      case 'shade-lifted':
        return { name: 'fade', pan };
      case 'ball-added':
        return event.vx > 0 ? { name: 'split', pan: panAt(event.x) } : null;
      case 'powerup-taken':
        return { name: 'powerup', pan: panAt(event.x) };
      case 'ball-released':
        return { name: 'fade' };
      case 'ball-left':
        return { name: event.caught ? 'catch' : 'fall', pan: panAt(event.x) };
      case 'bumped':
        return { name: 'bounce', pan };
      case 'teleported':
        return { name: 'laser', pan: this.panOf(event.to) };
      case 'power-released': {
        const { sound } = lookOfPower(event.power);
        return sound ? { name: sound, pan } : null;
      }
      case 'style-shot':
        return { name: 'trill', pan: panAt(event.x) };
      case 'free-shot':
      case 'slot-scored':
        return { name: 'catch' };
      case 'beam-fired':
      case 'light-burst':
      case 'peg-cracked':
      case 'lantern-added':
      case 'upgrades-offered':
      case 'upgrade-picked':
      case 'upgrade-acted':
      case 'shot-scored':
      case 'custom':
        return null;
      case 'last-red':
        return { name: 'fanfare' };
      case 'board-cleared':
        return state.isFinale ? null : { name: 'fanfare' };
      case 'run-won':
        return lastTune(state, 'victory', !state.isFinale);
      case 'run-lost':
        return lastTune(state, 'defeat', isBoardWon(state));
    }
  }

  protected panOf(peg: number): number {
    return panAt(pegById(this.state, peg).at.x);
  }
}

/** However a duel ends, someone at the screen has won it, unless the bot has. */
function lastTune({ duel }: State, name: 'victory' | 'defeat', followsFanfare: boolean): Cue {
  if (duel) return { name: duel.isAgainstBot && duel.banked[1] > duel.banked[0] ? 'defeat' : 'victory' };
  return { name, delay: followsFanfare ? LAST_TUNE_DELAY_SECONDS : 0 };
}

function knock(name: 'clank' | 'wall', pan: number, speed: number): Cue | null {
  return speed > GENTLEST_NOTICED_STRIKE ? { name, pan, strength: Math.min(1, speed / HARD_STRIKE) } : null;
}
