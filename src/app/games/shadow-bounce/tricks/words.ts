import lantern from '../../../../../res/icons/lantern.svg';
import star from '../../../../../res/icons/star.svg';
import ball from '../../../../../res/sprites/ball.svg';
import bucket from '../../../../../res/sprites/bucket.svg';
import { msg } from '../../../../i18n/translatable';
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

const WORDS: Readonly<Record<GoalPiece, Record<'verb' | 'noun' | 'label', string>>> = {
  targets: { verb: 'Take', noun: 'red peg', label: 'Reds taken' },
  pegs: { verb: 'Take', noun: 'breakable peg', label: 'Pegs taken' },
  lanterns: { verb: 'Light', noun: 'lantern', label: 'Lanterns lit' },
  shade: { verb: 'Lift', noun: 'shade', label: 'Shade lifted' },
};
const BALLS = ['one ball', 'two balls', 'three balls'];

/** A goal in words, as in "Light every lantern". `isSingle` is for a board with only one such peg. */
export function goalName({ piece, needsBucket }: Goal, isSingle = false): string {
  const { verb, noun } = WORDS[piece];
  return `${verb} ${isSingle ? 'the' : 'every'} ${noun}${needsBucket ? ' and land in the bucket' : ''}`;
}

/** What a board asks for, as in "Light every lantern with one ball". */
export function statedAim(board: Board): string {
  const goal = goalOn(board);
  if (!goal) return '';
  const shots = trickShotsOn(board);
  const name = goalName(goal, board.pegs.filter(goal.concerns).length === 1);
  return `${name} with ${BALLS[shots - 1] ?? `${shots} balls`}`;
}

/** The progress towards the goal, as a figure. */
export function goalReadout(state: State): Readout {
  const goal = goalOf(state);
  const { done, total } = goalProgress(state);
  const note = goal?.needsBucket ? 'Then the bucket' : undefined;
  return { label: goal ? WORDS[goal.piece].label : '', value: done, suffix: `/${total}`, note };
}

/** The same in words, as in "Lanterns lit: 3 of 5". */
export function progressWords(state: State): string {
  const { done, total } = goalProgress(state);
  return `${goalReadout(state).label}: ${done} of ${total}`;
}
