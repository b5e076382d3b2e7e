import { closest } from 'fastest-levenshtein';
import { msg, type Translatable } from '../../i18n/translatable';
import { quote } from '../refusal';
import { PEG_TYPES, type PegType, typeName } from './type-names';

const TYPE_BY_WORDS = new Map([...PEG_TYPES].map(([name, type]) => [keyWords(name), type]));
/** No type is spelt longer than this, and comparing long text is slow. */
const LONGEST_COMPARED = 40;

/** The type that a cell names, in any of the spellings that people use. */
export function readPegType(cell: string): PegType | undefined {
  return TYPE_BY_WORDS.get(keyWords(cell));
}

/** Why a cell is not a peg type, and what to write. */
export function pegTypeFault(cell: string): Translatable {
  if (cell === '') return msg('the peg type is missing; expected one such as blue_peg.');
  const words = keyWords(cell).slice(0, LONGEST_COMPARED);
  const picked = /\b(red|green)\b/.exec(words)?.[0];
  const nearest = TYPE_BY_WORDS.get(
    closest(words.replace(/\b(red|green)\b/, 'blue'), [...TYPE_BY_WORDS.keys()]),
  );
  const suggestion = nearest ? typeName(nearest) : 'blue_peg';
  return picked
    ? msg(
        'found {cell}, but the game picks the {colour, select, red {red} other {green}} pegs from the blue ones; expected {suggestion}.',
        { cell: quote(cell), colour: picked, suggestion },
      )
    : msg('found the unknown peg type {cell}; expected a blue or grey type. Did you mean {suggestion}?', {
        cell: quote(cell),
        suggestion,
      });
}

/** The words of a type that tell it from the others, in one spelling. */
function keyWords(cell: string): string {
  return cell
    .toLowerCase()
    .split(/[\s_\p{Pd}]+/u)
    .filter((word) => word !== '' && word !== 'peg')
    .map((word) => (word === 'gray' ? 'grey' : word))
    .join(' ');
}
