import greenPeg from '../../../../res/icons/green-peg.svg';
import redPeg from '../../../../res/icons/red-peg.svg';
import ball from '../../../../res/sprites/ball.svg';
import bucket from '../../../../res/sprites/bucket.svg';
import powerup from '../../../../res/sprites/powerup.svg';
import { pegFormat } from '../../../formats/shadow-bounce/format';
import { msg } from '../../../i18n/translatable';
import { currentBoard } from '../../../rules/run-state';
import { modeById } from '../../../rules/shadow-bounce/modes/table';
import { redsLeft } from '../../../rules/shadow-bounce/pegs';
import { multiplier, unusedShotBonus } from '../../../rules/shadow-bounce/score';
import type { State } from '../../../rules/shadow-bounce/state';
import type { Intermission, Readout, RuleLine } from '../../contracts/hud';
import { boardReadout, count } from '../../text/words';
import { adventureIntermission } from './adventure/results';
import { adventureReadouts } from './adventure/words';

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
    { id: SHOTS_READOUT, label: 'Shots', value: state.shots, pip: ball },
    boardReadout('Board', pegFormat, state),
    { label: 'Reds left', value: redsLeft(state), pip: redPeg },
    {
      id: SCORE_READOUT,
      label: 'Score',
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
    case 'summary':
      return {
        kind: 'summary',
        heading: 'Board cleared',
        onward: 'Next board',
        message: `${currentBoard(state).name} took ${count(state.turn, 'shot')}. Next: ${state.boards[state.board + 1]?.name}.`,
        figures: [
          { label: 'This board', value: state.score - state.scoreBeforeBoard, countsUp: true },
          { label: 'Shots left', value: state.shots },
          { label: 'Score', value: state.score, countsUp: true },
        ],
      };
    case 'won':
      return {
        kind: 'won',
        heading: 'You won',
        message: `Every red peg is out, with ${count(state.shots, 'shot')} to spare.`,
        figures: [
          { label: 'Shot bonus', value: unusedShotBonus(state), countsUp: true },
          { label: 'Score', value: state.score, countsUp: true },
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
  const { name } = currentBoard(state);
  return {
    kind: 'lost',
    heading: 'Out of shots',
    message:
      reds === 0
        ? `Your last shot cleared ${name}, and left none for the next board.`
        : `The run is lost, with ${count(reds, 'red peg')} still standing on ${name}.`,
    figures: [
      {
        label: 'Boards cleared',
        value: state.board + (reds === 0 ? 1 : 0),
        suffix: `/${state.boards.length}`,
      },
      { label: 'Score', value: state.score, countsUp: true },
    ],
  };
}

/** Before a board's first shot, who made it. */
export function credit(state: State): string {
  const { name, author } = currentBoard(state);
  return author && state.phase === 'aiming' && state.turn === 1 ? `${name}, by ${author}.` : '';
}
