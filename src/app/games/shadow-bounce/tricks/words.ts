import lantern from '../../../../../res/icons/lantern.svg';
import star from '../../../../../res/icons/star.svg';
import ball from '../../../../../res/sprites/ball.svg';
import bucket from '../../../../../res/sprites/bucket.svg';
import { msg, type Translatable } from '../../../../i18n/translatable';
import { t } from '../../../../i18n/translate';
import type { Board } from '../../../../rules/shadow-bounce/board';
import {
  type Goal,
  type GoalPiece,
  goalOf,
  goalOn,
  goalProgress,
} from '../../../../rules/shadow-bounce/goals';
import { trickShotsOn } from '../../../../rules/shadow-bounce/modes/trick';
import type { State } from '../../../../rules/shadow-bounce/state';
import type { Readout, RuleLine } from '../../../contracts/hud';

/** The trick shots' rules in a few lines. */
export const RULE_LINES: readonly RuleLine[] = [
  { picture: star, text: msg('Meet the aim that is stated at the foot of the field.') },
  { picture: ball, text: msg('Try as often as you like. The hint is free, and there is no rewind.') },
  { picture: lantern, text: msg('Strike a lantern, and it sets off the lanterns that it can see.') },
  { picture: bucket, text: msg('There is a bucket only if the aim needs one. It wins no shot.') },
];

/** A goal in words, for a board with `pegs` such pegs, and what its progress is called. */
const WORDS: Readonly<Record<GoalPiece, { name(pegs: number): Translatable; readonly label: Translatable }>> =
  {
    targets: {
      name: (pegs) => msg('{pegs, plural, =1 {Take the red peg} other {Take every red peg}}', { pegs }),
      label: msg('Reds taken'),
    },
    pegs: {
      name: (pegs) =>
        msg('{pegs, plural, =1 {Take the breakable peg} other {Take every breakable peg}}', { pegs }),
      label: msg('Pegs taken'),
    },
    lanterns: {
      name: (pegs) => msg('{pegs, plural, =1 {Light the lantern} other {Light every lantern}}', { pegs }),
      label: msg('Lanterns lit'),
    },
    shade: {
      name: (pegs) => msg('{pegs, plural, =1 {Lift the shade} other {Lift every shade}}', { pegs }),
      label: msg('Shade lifted'),
    },
  };

/** A goal in words, as in "Light every lantern". They differ for a board with only one of its `pegs`. */
export function goalName({ piece, needsBucket }: Goal, pegs = 0): Translatable {
  const name = WORDS[piece].name(pegs);
  return needsBucket ? msg('{goal} and land in the bucket', { goal: name }) : name;
}

/** What a board asks for, as in "Light every lantern with one ball". */
export function statedAim(board: Board): string {
  const goal = goalOn(board);
  if (!goal) return '';
  return t('{goal} with {balls, plural, =1 {one ball} =2 {two balls} =3 {three balls} other {# balls}}', {
    goal: goalName(goal, board.pegs.filter(goal.concerns).length),
    balls: trickShotsOn(board),
  });
}

/** The progress towards the goal, as a figure. */
export function goalReadout(state: State): Readout {
  const goal = goalOf(state);
  const { done, total } = goalProgress(state);
  const note = goal?.needsBucket ? t('Then the bucket') : undefined;
  return { label: goal ? t(WORDS[goal.piece].label) : '', value: done, suffix: `/${total}`, note };
}

/** The same in words, as in "Lanterns lit: 3 of 5". */
export function progressWords(state: State): string {
  const { done, total } = goalProgress(state);
  return t('{label}: {done} of {total}', { label: goalReadout(state).label, done, total });
}
