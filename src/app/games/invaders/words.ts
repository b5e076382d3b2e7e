import moth from '../../../../res/aliens/moth-1.svg';
import bomb from '../../../../res/sprites/bomb.svg';
import levelUp from '../../../../res/sprites/level-up.svg';
import saucer from '../../../../res/sprites/saucer.svg';
import ship from '../../../../res/sprites/ship.svg';
import { invadersFormat } from '../../../formats/invaders/format';
import { msg } from '../../../i18n/translatable';
import { t } from '../../../i18n/translate';
import { TICKS_PER_SECOND } from '../../../rules/field';
import type { State } from '../../../rules/invaders/state';
import { currentBoard } from '../../../rules/run-state';
import type { Intermission, Readout, RuleLine } from '../../contracts/hud';
import { boardTitle, timeReadout } from '../../text/words';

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
  const board = boardTitle(invadersFormat, currentBoard(state));
  return [
    { label: t('Lives'), value: state.lives, pip: ship },
    state.isEndless
      ? { label: t('Wave'), value: state.wave + 1, note: board }
      : {
          label: t('Aliens'),
          value: state.formation.aliens.length,
          note: state.boards.length > 1 ? board : '',
        },
    { ...timeReadout(state.tick), value: tenths / 10, decimals: 1 },
    { label: t('Score'), value: state.score, note: '' },
  ];
}

/** A line over the foot of the field. */
export function caption(state: State): string {
  if (state.phase === 'lull') return t('Wave {wave} cleared.', { wave: state.wave + 1 });
  const isMixed = !state.isEndless && state.isHard && state.hasBeenEasy;
  return isMixed && state.score === 0 ? t('Restart to set a time on hard.') : '';
}

/** The screen that the run has come to, if any. */
export function intermission(state: State): Intermission | null {
  const figures = [timeReadout(state.tick), { label: t('Score'), value: state.score }];
  if (state.phase === 'won') {
    return {
      kind: 'won',
      heading: t('You won'),
      message: t('The sky is clear.'),
      recordNote: state.hasBeenEasy ? t('Your time counts on easy.') : t('Your time counts on hard.'),
      figures: [...figures, { label: t('Lives left'), value: state.lives }],
    };
  }
  if (state.phase !== 'lost') return null;
  const aliens = state.formation.aliens.length;
  return {
    kind: 'lost',
    heading: t('You lost'),
    message:
      state.lives === 0
        ? t('Your last ship is gone, with {aliens, plural, one {# alien} other {# aliens}} left.', { aliens })
        : t('They have landed, with {aliens, plural, one {# alien} other {# aliens}} left.', { aliens }),
    figures: state.isEndless ? [...figures, { label: t('Wave'), value: state.wave + 1 }] : figures,
  };
}
