import { msg, type Translatable } from '../../i18n/translatable';
import type { PegColour } from '../../rules/shadow-bounce/board';
import { pegById } from '../../rules/shadow-bounce/pegs';
import type { PegGameTypes } from '../../rules/shadow-bounce/rules';
import type { ShotRules } from '../trace';

/** A shot is a whole turn, and takes pegs. */
export const pegShots: ShotRules<PegGameTypes> = {
  isOver: ({ phase }) => phase !== 'flying',
  taken: (event, state) =>
    event.type === 'peg-destroyed'
      ? { name: pegName(event.colour, event.peg), at: pegById(state, event.peg).at }
      : null,
};

function pegName(colour: PegColour, number: number): Translatable {
  return {
    blue: msg('blue peg {number}', { number }),
    red: msg('red peg {number}', { number }),
    green: msg('green peg {number}', { number }),
    grey: msg('grey peg {number}', { number }),
  }[colour];
}
