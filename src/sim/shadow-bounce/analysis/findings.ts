import { msg, type Translatable } from '../../../i18n/translatable';
import { t } from '../../../i18n/translate';
import type { BoardPeg } from '../../../rules/shadow-bounce/board';
import { isMoving } from '../../../rules/shadow-bounce/motion';
import type { Vector } from '../../../rules/vector';
import { centreOf, type Report, type TrickReport } from './analyse';
import { clusters } from './layout';
import { MOST_SOLVING_SHOTS, type SolvingShot } from './solutions';

/** Something about a board that its author may want to mend, in plain words. */
export interface Finding {
  readonly words: Translatable;
  readonly at: Vector;
  readonly pegs: readonly number[];
}

/** Pegs with the same fault are one finding if they are this close. */
const NEIGHBOURHOOD = 60;

/** Each finding about so many pegs. The counts are bare, since `analyze` prints them with no grouping of digits. */
const WORDS = {
  unreachable: (pegs) =>
    msg('{pegs, plural, one {No ball reaches this peg} other {No ball reaches these {pegs} pegs}}', { pegs }),
  overlapping: (pegs) => msg('{pegs} pegs overlap', { pegs }),
  offField: (pegs) =>
    msg(
      "{pegs, plural, one {The field's edge cuts this peg} other {The field's edge cuts these {pegs} pegs}}",
      { pegs },
    ),
  movingOffField: (pegs) =>
    msg(
      "{pegs, plural, one {The field's edge cuts this peg on the move} other {The field's edge cuts these {pegs} pegs on the move}}",
      { pegs },
    ),
} satisfies Record<string, (pegs: number) => Translatable>;

/** A report's findings, the gravest first. */
export function findingsOf(pegs: readonly BoardPeg[], report: Report): Finding[] {
  const about = (ids: readonly number[], words: (pegs: number) => Translatable): Finding => ({
    words: words(ids.length),
    at: centreOf(pegs, ids),
    pegs: ids,
  });
  return [
    ...clusters(pegs, report.unreachable, NEIGHBOURHOOD).map((ids) => about(ids, WORDS.unreachable)),
    ...report.traps.map(({ x, y, pegs: ids, rate }) => ({
      words: msg('A trap: 1 shot in {shots} sticks here', { shots: Math.round(1 / rate) }),
      at: { x, y },
      pegs: ids,
    })),
    ...report.overlaps.map((ids) => about(ids, WORDS.overlapping)),
    ...clusters(pegs, report.offField, NEIGHBOURHOOD).map((ids) =>
      about(ids, ids.some((id) => pegs[id] && isMoving(pegs[id])) ? WORDS.movingOffField : WORDS.offField),
    ),
  ];
}

/** How hard a board is, in a sentence. */
export function verdictOn({ clearRate, par, runs, trick }: Report): string {
  if (trick) return trickVerdict(trick);
  if (clearRate === 0)
    return t('The casual bot never clears it, in {runs, plural, one {# run} other {# runs}}.', { runs });
  return t(
    'The casual bot clears it in {percent}% of {runs, plural, one {# run} other {# runs}}. Par is {par, plural, one {{par} shot} other {{par} shots}}.',
    { percent: Math.round(100 * clearRate), runs, par },
  );
}

/** A trick shot's solution, and how often luck finds one. */
export function trickVerdict({ solution, luck, attempts }: TrickReport): string {
  const aims = solution
    ?.map(describeShot)
    .reduce((earlier, next) => msg('aims|{earlier}, then {next}', { earlier, next }));
  const found = aims
    ? t('It is solved by aiming {aims}.', { aims })
    : t('No solution was found; only boards of up to {most} shots are searched.', {
        most: MOST_SOLVING_SHOTS,
      });
  const percent = Math.round(100 * luck);
  return `${found} ${t('Random aims solve it in {percent}% of {attempts} attempts.', { percent, attempts })}`;
}

function describeShot({ wait: ticks, degrees, window: width }: SolvingShot): Translatable {
  const direction = describeDirection(degrees);
  return ticks > 0
    ? msg('aim|{direction} after {ticks} ticks ({width, number}° wide)', { direction, ticks, width })
    : msg('aim|{direction} ({width, number}° wide)', { direction, width });
}

function describeDirection(degrees: number): Translatable {
  if (degrees === 0) return msg('aim|straight down');
  return degrees < 0
    ? msg('aim|{degrees, number}° left', { degrees: -degrees })
    : msg('aim|{degrees, number}° right', { degrees });
}

/** Red, green and blue from 0 to 1 for a heat. It gets lighter all the way, so it reads without colour too. */
export function heatColour(heat: number): [number, number, number] {
  return [
    Math.min(1, 0.1 + 1.5 * heat),
    0.08 + 0.87 * heat * heat,
    0.45 - 1.2 * heat * (1 - heat) + 0.15 * heat,
  ];
}
