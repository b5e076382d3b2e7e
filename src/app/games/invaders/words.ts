import moth from '../../../../res/aliens/moth-1.svg';
import bomb from '../../../../res/sprites/bomb.svg';
import levelUp from '../../../../res/sprites/level-up.svg';
import saucer from '../../../../res/sprites/saucer.svg';
import ship from '../../../../res/sprites/ship.svg';
import { msg } from '../../../i18n/translatable';
import { TICKS_PER_SECOND } from '../../../rules/field';
import type { State } from '../../../rules/invaders/state';
import { currentBoard } from '../../../rules/run-state';
import type { Intermission, Readout, RuleLine } from '../../contracts/hud';
import { count, timeReadout } from '../../text/words';

/** The rules in a few lines. */
export const RULE_LINES: readonly RuleLine[] = [
  { picture: moth, text: msg('Sprint: shoot all 24, as fast as you can.') },
  { picture: bomb, text: msg('Dodge the bombs. You have three lives.') },
  { picture: levelUp, text: msg('Shoot this, and shots pierce three.') },
  { picture: ship, text: msg('On hard, your shots are invisible.') },
  { picture: saucer, text: msg('Endless: waves, bunkers and a saucer.') },
];

/** The HUD (docs/invaders.md, rule 7). */
export function readouts(state: State): Readout[] {
  const tenths = Math.floor((10 * state.tick) / TICKS_PER_SECOND);
  return [
    { label: 'Lives', value: state.lives, pip: ship },
    state.isEndless
      ? { label: 'Wave', value: state.wave + 1, note: currentBoard(state).name }
      : {
          label: 'Aliens',
          value: state.formation.aliens.length,
          note: state.boards.length > 1 ? currentBoard(state).name : '',
        },
    { label: 'Time', value: tenths / 10, decimals: 1, suffix: ' s' },
    { label: 'Score', value: state.score, note: '' },
  ];
}

/** A line over the foot of the field. */
export function caption(state: State): string {
  if (state.phase === 'lull') return `Wave ${state.wave + 1} cleared.`;
  const isMixed = !state.isEndless && state.isHard && state.hasBeenEasy;
  return isMixed && state.score === 0 ? 'Restart to set a time on hard.' : '';
}

/** The screen that the run has come to, if any. */
export function intermission(state: State): Intermission | null {
  const figures = [timeReadout(state.tick), { label: 'Score', value: state.score }];
  if (state.phase === 'won') {
    return {
      kind: 'won',
      heading: 'You won',
      message: 'The sky is clear.',
      recordNote: `Your time counts on ${state.hasBeenEasy ? 'easy' : 'hard'}.`,
      figures: [...figures, { label: 'Lives left', value: state.lives }],
    };
  }
  if (state.phase !== 'lost') return null;
  return {
    kind: 'lost',
    heading: 'You lost',
    message: `${state.lives === 0 ? 'Your last ship is gone' : 'They have landed'}, with ${count(state.formation.aliens.length, 'alien')} left.`,
    figures: state.isEndless ? [...figures, { label: 'Wave', value: state.wave + 1 }] : figures,
  };
}
