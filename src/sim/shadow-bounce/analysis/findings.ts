import type { BoardPeg } from '../../../rules/shadow-bounce/board';
import { isMoving } from '../../../rules/shadow-bounce/motion';
import type { Vector } from '../../../rules/vector';
import { centreOf, type Report, type TrickReport } from './analyse';
import { clusters } from './layout';
import { MOST_SOLVING_SHOTS } from './solutions';

/** Something about a board that its author may want to mend, in plain words. */
export interface Finding {
  readonly words: string;
  readonly at: Vector;
  readonly pegs: readonly number[];
}

/** Pegs with the same fault are one finding if they are this close. */
const NEIGHBOURHOOD = 60;

/** A report's findings, the gravest first. */
export function findingsOf(pegs: readonly BoardPeg[], report: Report): Finding[] {
  const about = (ids: readonly number[], words: (subject: string) => string): Finding => ({
    words: words(ids.length === 1 ? 'this peg' : `these ${ids.length} pegs`),
    at: centreOf(pegs, ids),
    pegs: ids,
  });
  return [
    ...clusters(pegs, report.unreachable, NEIGHBOURHOOD).map((ids) =>
      about(ids, (them) => `No ball reaches ${them}`),
    ),
    ...report.traps.map(({ x, y, pegs: ids, rate }) => ({
      words: `A trap: 1 shot in ${Math.round(1 / rate)} sticks here`,
      at: { x, y },
      pegs: ids,
    })),
    ...report.overlaps.map((ids) => about(ids, () => `${ids.length} pegs overlap`)),
    ...clusters(pegs, report.offField, NEIGHBOURHOOD).map((ids) =>
      about(
        ids,
        (them) =>
          `The field's edge cuts ${them}${ids.some((id) => pegs[id] && isMoving(pegs[id])) ? ' on the move' : ''}`,
      ),
    ),
  ];
}

/** How hard a board is, in a sentence. */
export function verdictOn({ clearRate, par, runs, trick }: Report): string {
  if (trick) return trickVerdict(trick);
  const sample = runs === 1 ? '1 run' : `${runs} runs`;
  if (clearRate === 0) return `The casual bot never clears it, in ${sample}.`;
  return `The casual bot clears it in ${Math.round(100 * clearRate)}% of ${sample}. Par is ${par} ${par === 1 ? 'shot' : 'shots'}.`;
}

/** A trick shot's solution, and how often luck finds one. */
export function trickVerdict({ solution, luck, attempts }: TrickReport): string {
  const shots = solution?.map(({ wait, degrees, window }) => {
    const aim = degrees === 0 ? 'straight down' : `${Math.abs(degrees)}° ${degrees < 0 ? 'left' : 'right'}`;
    return `${aim}${wait > 0 ? ` after ${wait} ticks` : ''} (${window}° wide)`;
  });
  const found = shots
    ? `It is solved by aiming ${shots.join(', then ')}.`
    : `No solution was found; only boards of up to ${MOST_SOLVING_SHOTS} shots are searched.`;
  return `${found} Random aims solve it in ${Math.round(100 * luck)}% of ${attempts} attempts.`;
}

/** Red, green and blue from 0 to 1 for a heat. It gets lighter all the way, so it reads without colour too. */
export function heatColour(heat: number): [number, number, number] {
  return [
    Math.min(1, 0.1 + 1.5 * heat),
    0.08 + 0.87 * heat * heat,
    0.45 - 1.2 * heat * (1 - heat) + 0.15 * heat,
  ];
}
