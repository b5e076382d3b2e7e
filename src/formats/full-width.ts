import { msg, type Translatable } from '../i18n/translatable';
import { quote } from './refusal';

/**
 * The ideographic space, and the full-width form of each ASCII character. NFKC of anything else could lengthen
 * a text eighteenfold, or read `10²` as 102.
 */
const FULL_WIDTH = /[\u3000\uFF01-\uFF5E]+/g;
/** The ideographic full stop and comma, which NFKC leaves: either could be a point, a separator or plain punctuation. */
const AMBIGUOUS = /[。、｡､]/;
const QUOTED_AROUND = 6;

/** Text from a Chinese keyboard as if from an ASCII one. Each character keeps its place. */
export function toHalfWidth(text: string): string {
  return text.replace(FULL_WIDTH, (run) => run.normalize('NFKC'));
}

/** Points out the first ideographic full stop or comma in some text, if it has one. */
export function punctuationFaults(text: string): Translatable[] {
  const at = text.search(AMBIGUOUS);
  if (at < 0) return [];
  const around = text.slice(Math.max(0, at - QUOTED_AROUND), at + QUOTED_AROUND + 1);
  return [
    msg(
      'found the Chinese punctuation {mark} in {text}; expected a point in a number, and a comma between values.',
      { mark: text.charAt(at), text: quote(around.replace(/\s+/g, ' ').trim()) },
    ),
  ];
}
