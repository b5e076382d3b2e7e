import { type Colour, type Finish, MARKS } from '../../../render/painter';
import type { PegColour } from '../../../rules/shadow-bounce/board';

/** What each peg is made of. All but blue carry a mark, so that colour is never the only sign. */
export const PEG_FINISHES: Readonly<Record<PegColour, Finish>> = {
  blue: { colour: [0.015, 0.26, 1.15], mark: MARKS.none, gloss: 1 },
  red: { colour: [1.7, 0.008, 0.016], mark: MARKS.star, gloss: 1 },
  green: { colour: [0.12, 1.9, 0.5], mark: MARKS.plus, gloss: 1 },
  grey: { colour: [0.36, 0.37, 0.43], mark: MARKS.slot, gloss: 0 },
};

/** The colour of each peg's halo, shards and points. */
export const PEG_GLOWS: Readonly<Record<PegColour, Colour>> = {
  blue: [0.35, 0.65, 1],
  red: [1, 0.2, 0.16],
  green: [0.3, 1, 0.5],
  grey: [1, 0.85, 0.6],
};
