import type { Cue } from '../../../audio/cues';
import { breakoutFormat } from '../../../formats/breakout/format';
import { t } from '../../../i18n/translate';
import { blockById, targets } from '../../../rules/breakout/blocks';
import type { Event } from '../../../rules/breakout/messages';
import type { State } from '../../../rules/breakout/state';
import { currentBoard } from '../../../rules/run-state';
import type { Host } from '../../contracts/match';
import { LAST_TUNE_DELAY_SECONDS } from '../../effects/celebration';
import { panAt } from '../../effects/pan';
import { asSentences, boardTitle } from '../../text/words';
import { POWER_LOOKS } from './powers';

const DEFEAT_DELAY_SECONDS = 0.6;

/** Plays the sound of each event, and tells a screen reader of those that matter. */
export class EventSounds {
  /** Each block since the ball left the paddle sounds one step further up the scale. */
  private hits = 0;

  constructor(
    private readonly state: State,
    private readonly host: Host,
  ) {}

  /** Takes one event. */
  react(event: Event): void {
    const cue = this.cueOf(event);
    const words = this.wordsFor(event);
    if (cue) this.host.play(cue);
    if (words) this.host.announce(words);
    if (event.type === 'block-destroyed') this.hits += 1;
    if (event.type === 'paddle-struck' || event.type === 'ball-launched') this.hits = 0;
  }

  private cueOf(event: Event): Cue | null {
    const block = 'block' in event ? blockById(this.state, event.block) : undefined;
    const pan = panAt('x' in event ? event.x : (block?.at ?? this.state.paddle).x);
    switch (event.type) {
      case 'level-started':
        return { name: 'sweep' };
      case 'ball-launched':
        return { name: 'launch', pan };
      case 'paddle-struck':
        return { name: 'bounce', pan };
      case 'wall-struck':
        return { name: 'wall', pan, strength: 0.7 };
      case 'steel-struck':
        return { name: 'clank', pan };
      case 'block-damaged':
        return { name: 'crack', pan };
      case 'block-destroyed':
        return { name: ['plain', 'exploding'].includes(event.kind) ? 'note' : 'chime', step: this.hits, pan };
      case 'explosion':
      case 'blast':
        return { name: 'blast', pan, strength: 0.8 };
      case 'spark':
      case 'lasers-fired':
        return { name: 'laser', pan };
      case 'powerup-taken':
        return { name: event.power === 'extra' ? 'split' : 'powerup', pan };
      case 'powerup-ended':
      case 'ball-released':
        return { name: 'fade' };
      case 'ball-left':
        return { name: 'fall', pan };
      case 'life-lost':
        return { name: 'hurt' };
      case 'level-cleared':
        return { name: 'fanfare' };
      case 'run-won':
        return { name: 'victory', delay: LAST_TUNE_DELAY_SECONDS };
      case 'run-lost':
        return { name: 'defeat', delay: DEFEAT_DELAY_SECONDS };
      case 'powerup-dropped':
      case 'ball-added':
        return null;
    }
  }

  private wordsFor(event: Event): string | null {
    const { state } = this;
    if (event.type === 'powerup-taken') return asSentences(t(POWER_LOOKS[event.power].name));
    if (event.type !== 'level-started' && event.type !== 'life-lost') return null;
    const left = { blocks: targets(state).length, lives: state.lives };
    if (event.type === 'life-lost')
      return t(
        'Life lost. {blocks, plural, one {# block} other {# blocks}} and {lives, plural, one {# life} other {# lives}} left.',
        left,
      );
    return t(
      'Level {level}, {board}. {blocks, plural, one {# block} other {# blocks}} and {lives, plural, one {# life} other {# lives}} left.',
      { level: state.board + 1, board: boardTitle(breakoutFormat, currentBoard(state)), ...left },
    );
  }
}
