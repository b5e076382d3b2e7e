import type { BoardPeg } from '../../../../rules/shadow-bounce/board';
import { cordsOf, ropesOf } from '../../../../rules/shadow-bounce/hanging-pegs';
import { addScaled, directionTo, type Vector } from '../../../../rules/vector';
import { onField } from '../../../ui/field-places';
import { changed, chosenPegs, type Layout, removed, span } from './edits';
import { stilled } from './extras';
import { hangingCurve, sagOf } from './hanging-curve';
import { freeRope } from './rope-numbers';
import { roundedPlace } from './rounding';

const FIRST_CORD_LENGTH = 96;
const UP: Vector = { x: 0, y: -1 };

/** A round peg hung by a cord of some length, or as long as fits the field. A new cord goes straight up. */
export function hung(peg: BoardPeg, length = FIRST_CORD_LENGTH): BoardPeg {
  const way = (peg.hang && directionTo(peg, peg.hang)) ?? UP;
  return hungFrom(peg, addScaled(peg, way, length));
}

/** A round peg hung from a point, and moved in no other way. */
export function hungFrom(peg: BoardPeg, anchor: Vector): BoardPeg {
  return peg.shape === 'round' ? { ...stilled(peg), hang: roundedPlace(onField(anchor)) } : peg;
}

/**
 * Strings the selection's round pegs together where they stand, if there are two or more. A rope runs in file order, so
 * they swap places in the list to run from left to right, or from the top down if that is the longer way.
 */
export function strung(layout: Layout): Layout {
  const chosen = layout.chosen.filter((id) => layout.pegs[id]?.shape === 'round').sort((a, b) => a - b);
  if (chosen.length < 2) return layout;
  const round = { ...layout, chosen };
  const extent = (axis: 'x' | 'y'): number => {
    const [least, most] = span(chosenPegs(round).map((peg) => peg[axis]));
    return most - least;
  };
  const axis = extent('x') >= extent('y') ? 'x' : 'y';
  const inOrder = chosenPegs(round).sort((a, b) => a[axis] - b[axis]);
  const rope = freeRope(removed(round).pegs);
  const { pegs } = changed(round, (peg, id) => ({ ...stilled(inOrder[chosen.indexOf(id)] ?? peg), rope }));
  return { ...layout, pegs };
}

/** The ropes that any selected peg is on, each as a selection of its own. */
export function chosenRopes({ pegs, chosen }: Layout): Layout[] {
  return ropesOf(pegs)
    .filter((ids) => ids.length > 1 && ids.some((id) => chosen.includes(id)))
    .map((ids) => ({ pegs, chosen: ids }));
}

/** Spaces the pegs of the selected ropes evenly along the curves on which they hang at rest. With no `sag`, each keeps its own. */
export function draped(layout: Layout, sag?: number): Layout {
  const pegs = [...layout.pegs];
  for (const rope of chosenRopes(layout)) {
    const own = chosenPegs(rope);
    const [cord] = cordsOf(own)?.resting ?? [];
    if (!cord?.end) continue;
    const weights = cord.bobs.map(({ weight }) => weight);
    const curve = hangingCurve(cord.start, cord.end, weights, sag ?? sagOf(own));
    rope.chosen.forEach((id, index) => {
      pegs[id] = { ...(own[index] as BoardPeg), ...roundedPlace(onField(curve[index] as Vector)) };
    });
  }
  return { ...layout, pegs };
}
