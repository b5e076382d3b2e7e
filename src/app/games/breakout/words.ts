import explodingBlock from '../../../../res/icons/exploding-block.svg';
import plainBlock from '../../../../res/icons/plain-block.svg';
import powerBlock from '../../../../res/icons/power-block.svg';
import shadeBlock from '../../../../res/icons/shade-block.svg';
import steelBlock from '../../../../res/icons/steel-block.svg';
import ball from '../../../../res/sprites/ball.svg';
import { breakoutFormat } from '../../../formats/breakout/format';
import { msg } from '../../../i18n/translatable';
import { t } from '../../../i18n/translate';
import { targets } from '../../../rules/breakout/blocks';
import { lifeBonus } from '../../../rules/breakout/levels';
import type { State } from '../../../rules/breakout/state';
import { currentBoard } from '../../../rules/run-state';
import type { Prompts } from '../../contracts/controls';
import type { Intermission, Readout, RuleLine } from '../../contracts/hud';
import { boardReadout, boardTitle } from '../../text/words';
import { laserLine, startPrompt } from './control-lines';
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

const legend = (prompts: Prompts): RuleLine[] => [
  { picture: plainBlock, text: msg('Each dot on a block is a hit.') },
  { picture: steelBlock, text: msg('Steel stays, and does not count.') },
  { picture: explodingBlock, text: msg('A star explodes.') },
  { picture: shadeBlock, text: msg('A shade shows only by its shadow.') },
  { picture: wide.picture, text: msg('A wider paddle.') },
  { picture: extra.picture, text: msg('One more ball.') },
  laserLine(prompts),
  { picture: fire.picture, text: msg('Fire: every hit is a blast.') },
  { picture: sticky.picture, text: msg('The paddle holds the ball.') },
  { picture: fast.picture, text: msg('Faster balls.') },
];

/** The HUD. */
export function readouts(state: State): Readout[] {
  return [
    { label: t('Lives'), value: state.lives, pip: ball },
    boardReadout(t('Level'), breakoutFormat, state),
    { label: t('Blocks'), value: targets(state).length },
    { label: t('Score'), value: state.score, countsUp: true, note: '' },
  ];
}

/** The screen that the run has come to, if any. */
export function intermission(state: State, prompts: Prompts): Intermission | null {
  if (state.phase === 'playing') return null;
  const board = boardTitle(breakoutFormat, currentBoard(state));
  const lives = { label: t('Lives left'), value: state.lives };
  const score = { label: t('Score'), value: state.score, countsUp: true };
  const results = [lives, { label: t('Power-ups used'), value: state.powerupsUsed }, score];
  switch (state.phase) {
    case 'splash':
      return {
        kind: 'splash',
        heading: t('How to break out'),
        message: t(
          "Move the paddle, and break every block with {lives, plural, one {# life} other {# lives}}. The paddle's ends send the ball back the way it came. {howToStart}",
          { lives: state.lives, howToStart: startPrompt(prompts) },
        ),
        legend: legend(prompts),
        figures: [],
        onward: t('Start'),
        yieldsToAnything: true,
      };
    case 'summary':
      return {
        kind: 'summary',
        heading: t('Level cleared'),
        message: t('{board} is down. Next: {nextBoard}.', {
          board,
          nextBoard: boardTitle(
            breakoutFormat,
            currentBoard({ boards: state.boards, board: state.board + 1 }),
          ),
        }),
        figures: [
          { label: t('This level'), value: state.score - state.scoreBeforeLevel, countsUp: true },
          lives,
          score,
        ],
        onward: t('Next level'),
        yieldsToAnything: true,
      };
    case 'won':
      return {
        kind: 'won',
        heading: t('You won'),
        message: t('The last wall is down, and your lives are worth {points, number} more.', {
          points: lifeBonus(state),
        }),
        figures: results,
      };
    case 'lost':
      return {
        kind: 'lost',
        heading: t('You lost'),
        message: t(
          'The last life went on {board}, with {blocks, plural, one {# block} other {# blocks}} still standing.',
          { board, blocks: targets(state).length },
        ),
        figures: results,
      };
  }
}
