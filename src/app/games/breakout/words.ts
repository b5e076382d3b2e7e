import explodingBlock from '../../../../res/icons/exploding-block.svg';
import plainBlock from '../../../../res/icons/plain-block.svg';
import powerBlock from '../../../../res/icons/power-block.svg';
import shadeBlock from '../../../../res/icons/shade-block.svg';
import steelBlock from '../../../../res/icons/steel-block.svg';
import ball from '../../../../res/sprites/ball.svg';
import { breakoutFormat } from '../../../formats/breakout/format';
import { formatNumber } from '../../../i18n/intl';
import { msg } from '../../../i18n/translatable';
import { targets } from '../../../rules/breakout/blocks';
import { lifeBonus } from '../../../rules/breakout/levels';
import type { State } from '../../../rules/breakout/state';
import { currentBoard } from '../../../rules/run-state';
import type { Intermission, Readout, RuleLine } from '../../contracts/hud';
import { boardReadout, count } from '../../text/words';
import { LASER_LINE } from './control-lines';
import { POWER_LOOKS } from './powers';

const { wide, extra, fast, fire, catch: sticky } = POWER_LOOKS;

/** The rules in a few lines. */
export const RULE_LINES: readonly RuleLine[] = [
  { picture: plainBlock, text: msg('Break every block on twelve levels.') },
  { picture: ball, text: msg('Keep the ball up. You have three lives.') },
  { picture: powerBlock, text: msg('Catch what falls from these blocks.') },
  { picture: explodingBlock, text: msg('These explode, and set each other off.') },
  { picture: shadeBlock, text: msg('Some blocks are only their shadows.') },
];

const LEGEND: readonly RuleLine[] = [
  { picture: plainBlock, text: msg('Each dot on a block is a hit.') },
  { picture: steelBlock, text: msg('Steel stays, and does not count.') },
  { picture: explodingBlock, text: msg('A star explodes.') },
  { picture: shadeBlock, text: msg('A shade shows only by its shadow.') },
  { picture: wide.picture, text: msg('A wider paddle.') },
  { picture: extra.picture, text: msg('One more ball.') },
  LASER_LINE,
  { picture: fire.picture, text: msg('Fire: every hit is a blast.') },
  { picture: sticky.picture, text: msg('The paddle holds the ball.') },
  { picture: fast.picture, text: msg('Faster balls.') },
];

/** The HUD. */
export function readouts(state: State): Readout[] {
  return [
    { label: 'Lives', value: state.lives, pip: ball },
    boardReadout('Level', breakoutFormat, state),
    { label: 'Blocks', value: targets(state).length },
    { label: 'Score', value: state.score, countsUp: true, note: '' },
  ];
}

/** The screen that the run has come to, if any. */
export function intermission(state: State): Intermission | null {
  const { name } = currentBoard(state);
  const lives = { label: 'Lives left', value: state.lives };
  const score = { label: 'Score', value: state.score, countsUp: true };
  const results = [lives, { label: 'Power-ups used', value: state.powerupsUsed }, score];
  switch (state.phase) {
    case 'splash':
      return {
        kind: 'splash',
        heading: 'How to break out',
        message: `Move the paddle, and break every block with ${count(state.lives, 'life', 'lives')}. The paddle's ends send the ball back the way it came. Click or press any key.`,
        legend: LEGEND,
        figures: [],
        onward: 'Start',
        yieldsToAnything: true,
      };
    case 'summary':
      return {
        kind: 'summary',
        heading: 'Level cleared',
        message: `${name} is down. Next: ${state.boards[state.board + 1]?.name}.`,
        figures: [
          { label: 'This level', value: state.score - state.scoreBeforeLevel, countsUp: true },
          lives,
          score,
        ],
        onward: 'Next level',
        yieldsToAnything: true,
      };
    case 'won':
      return {
        kind: 'won',
        heading: 'You won',
        message: `The last wall is down, and your lives are worth ${formatNumber(lifeBonus(state))} more.`,
        figures: results,
      };
    case 'lost':
      return {
        kind: 'lost',
        heading: 'You lost',
        message: `The last life went on ${name}, with ${count(targets(state).length, 'block')} still standing.`,
        figures: results,
      };
    case 'playing':
      return null;
  }
}
