import greenPeg from '../../../../res/icons/green-peg.svg';
import redPeg from '../../../../res/icons/red-peg.svg';
import ball from '../../../../res/sprites/ball.svg';
import bucket from '../../../../res/sprites/bucket.svg';
import powerup from '../../../../res/sprites/powerup.svg';
import { pegFormat } from '../../../formats/shadow-bounce/format';
import { msg } from '../../../i18n/translatable';
import { t } from '../../../i18n/translate';
import { currentBoard } from '../../../rules/run-state';
import { modeById } from '../../../rules/shadow-bounce/modes/table';
import { redsLeft } from '../../../rules/shadow-bounce/pegs';
import { multiplier, unusedShotBonus } from '../../../rules/shadow-bounce/score';
import type { State } from '../../../rules/shadow-bounce/state';
import type { Intermission, Readout, RuleLine } from '../../contracts/hud';
import { boardReadout, boardTitle, joinSentences } from '../../text/words';
import { adventureIntermission } from './adventure/results';
import { adventureReadouts } from './adventure/words';
import { currentTitle } from './current-title';

/** The rules in a few lines. */
export const RULE_LINES: readonly RuleLine[] = [
  { picture: redPeg, text: msg('Clear every red peg on five boards.') },
  { picture: ball, text: msg('Twenty shots have to last the whole run.') },
  { picture: bucket, text: msg('Land in the bucket to win a shot back.') },
  { picture: greenPeg, text: msg('The green peg bursts into two more balls.') },
  { picture: powerup, text: msg('Catch the flame, and every hit is a blast.') },
];

/** The id of the readout that a caught ball flies to. */
export const SHOTS_READOUT = 'shots';

/** The id of the readout that a long shot's total flies to. */
export const SCORE_READOUT = 'score';

/** The HUD. */
export function readouts(state: State): Readout[] {
  const factor = multiplier(state);
  const classic: [Readout, Readout, Readout, Readout] = [
    { id: SHOTS_READOUT, label: t('Shots'), value: state.shots, pip: ball },
    boardReadout(t('Board'), pegFormat, state),
    { label: t('Reds left'), value: redsLeft(state), pip: redPeg },
    {
      id: SCORE_READOUT,
      label: t('Score'),
      value: state.score,
      countsUp: true,
      note: factor > 1 ? `×${factor}` : '',
    },
  ];
  return modeById(state.mode).isOnMap ? adventureReadouts(state, classic) : classic;
}

/** The screen that the run has come to, if any. */
export function intermission(state: State): Intermission | null {
  const classic = classicIntermission(state);
  return classic && modeById(state.mode).isOnMap ? adventureIntermission(state, classic) : classic;
}

function classicIntermission(state: State): Intermission | null {
  switch (state.phase) {
    case 'summary': {
      const nextBoard = currentBoard({ boards: state.boards, board: state.board + 1 });
      return {
        kind: 'summary',
        heading: t('Board cleared'),
        onward: t('Next board'),
        message: joinSentences(
          shotsTaken(state),
          t('Next: {board}.', { board: boardTitle(pegFormat, nextBoard) }),
        ),
        figures: [
          { label: t('This board'), value: state.score - state.scoreBeforeBoard, countsUp: true },
          { label: t('Shots left'), value: state.shots },
          { label: t('Score'), value: state.score, countsUp: true },
        ],
      };
    }
    case 'won':
      return {
        kind: 'won',
        heading: t('You won'),
        message: t('Every red peg is out, with {shots, plural, one {# shot} other {# shots}} to spare.', {
          shots: state.shots,
        }),
        figures: [
          { label: t('Shot bonus'), value: unusedShotBonus(state), countsUp: true },
          { label: t('Score'), value: state.score, countsUp: true },
        ],
      };
    case 'lost':
      return lostIntermission(state);
    default:
      return null;
  }
}

function lostIntermission(state: State): Intermission {
  const reds = redsLeft(state);
  const board = currentTitle(state);
  return {
    kind: 'lost',
    heading: t('Out of shots'),
    message:
      reds === 0
        ? t('Your last shot cleared {board}, and left none for the next board.', { board })
        : t(
            'The run is lost, with {reds, plural, one {# red peg} other {# red pegs}} still standing on {board}.',
            { reds, board },
          ),
    figures: [
      {
        label: t('Boards cleared'),
        value: state.board + (reds === 0 ? 1 : 0),
        suffix: `/${state.boards.length}`,
      },
      { label: t('Score'), value: state.score, countsUp: true },
    ],
  };
}

/** How many shots the board in play has taken, in a sentence. */
export function shotsTaken(state: State): string {
  return t('{board} took {shots, plural, one {# shot} other {# shots}}.', {
    board: currentTitle(state),
    shots: state.turn,
  });
}

/** Before a board's first shot, who made it. */
export function credit(state: State): string {
  const { name, author } = currentBoard(state);
  return author && state.phase === 'aiming' && state.turn === 1
    ? t('{board}, by {author}.', { board: name, author })
    : '';
}
