import type { Translatable } from '../i18n/translatable';
import { t } from '../i18n/translate';
import { checkJsonSize, damaged, parseJson } from './json';
import { quote } from './refusal';

/**
 * The ideographic space, and the full-width form of each ASCII character. NFKC of anything else could lengthen
 * a text eighteenfold, or read `10²` as 102.
 */
const FULL_WIDTH = /[\u3000\uFF01-\uFF5E]+/g;
/** The ideographic full stop and comma, which NFKC leaves: either could be a point, a separator or plain punctuation. */
const AMBIGUOUS = /[。、｡､]/;
const QUOTED_AROUND = 6;
const JSON_TOKEN = /\\.|["＂“”。、｡､]|[\u3000\uFF01\uFF03-\uFF5E]+/g;
/** What stands before a user's own words in a set. */
const OWN_WORDS_KEY = /"(?:name|title|author|hint)"\s*:\s*$/;
const LONGEST_KEY = 40;

/** Text from a Chinese keyboard as if from an ASCII one. Each character keeps its place. */
export function toHalfWidth(text: string): string {
  return text.replace(FULL_WIDTH, (run) => run.normalize('NFKC'));
}

/** Points out the first ideographic full stop or comma in some text, if it has one. */
export function punctuationFaults(text: string): string[] {
  const at = text.search(AMBIGUOUS);
  return at < 0 ? [] : [ambiguityAt(text, at)];
}

/** Parses a set's JSON in half width, but for names, titles, authors and hints. `subject` opens the sentence of a refusal. */
export function parseTypedJson(subject: Translatable, json: string): unknown {
  checkJsonSize(subject, json.length);
  return parseJson(subject, toHalfWidthJson(subject, json));
}

function toHalfWidthJson(subject: Translatable, json: string): string {
  if (!/[\u3000-\u3002\uFF01-\uFF64“”]/.test(json)) return json;
  let opening: number | null = null;
  let isOwnWords: boolean | undefined;
  return json.replace(JSON_TOKEN, (token, at: number) => {
    if (opening === null ? /^["＂]/.test(token) : token === json[opening]) {
      opening = opening === null ? at : null;
      isOwnWords = undefined;
      return '"';
    }
    if (opening === null) return bareToken(subject, json, at, token);
    if (token.startsWith('\\')) return token;
    isOwnWords ??= OWN_WORDS_KEY.test(toHalfWidth(json.slice(Math.max(0, opening - LONGEST_KEY), opening)));
    return isOwnWords && token !== '"' ? token : JSON.stringify(toHalfWidth(token)).slice(1, -1);
  });
}

/** A token that stands outside any string. */
function bareToken(subject: Translatable, json: string, at: number, token: string): string {
  if (AMBIGUOUS.test(token)) throw damaged(subject, ambiguityAt(json, at));
  if (/[“”]/.test(token))
    throw damaged(
      subject,
      t('found a curly quote in {text}; expected a straight one.', { text: quotedAround(json, at) }),
    );
  return toHalfWidth(token);
}

function quotedAround(text: string, at: number): string {
  return quote(
    text
      .slice(Math.max(0, at - QUOTED_AROUND), at + QUOTED_AROUND + 1)
      .replace(/\s+/g, ' ')
      .trim(),
  );
}

function ambiguityAt(text: string, at: number): string {
  return t(
    'found the Chinese punctuation {mark} in {text}; expected a point in a number, and a comma between values.',
    {
      mark: text.charAt(at),
      text: quotedAround(text, at),
    },
  );
}
