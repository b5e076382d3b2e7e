import { msg } from '../i18n/translatable';
import { compress, decompress } from './compression';

/** What opens the fragment of a link that holds a replay. */
export const LINK_MARK = '#replay=';

/** What opens the fragment of a link that holds boards. */
export const BOARDS_MARK = '#boards=';

/** What opens the fragment of a link that holds a tuning. */
export const TUNING_MARK = '#tuning=';

/** How a refusal names a link. */
export const LINK_SUBJECT = msg('The link');

/** A longer link would be cut by too many programs, so its contents have to travel as a file. */
const LONGEST_LINK = 8000;
/** A byte of zeros, which is ignored after the end of the data. */
const FILLER = 'AA';
const BASE64_GROUP = 4;

/** A link that is `opening` and then a value, compressed; or null if that is too long. */
export function linkHolding(opening: string, value: object): string | null {
  const link = opening + compress(value, 9);
  // Chat programs take a last `_` or `-` for punctuation, and leave it out of the link.
  const ended = /[_-]$/.test(link) ? link + FILLER : link;
  return ended.length <= LONGEST_LINK ? ended : null;
}

/** Whether some text is a link with this mark. */
export function isLink(text: string, mark: string): boolean {
  return !text.trimStart().startsWith('{') && unwrap(text).includes(mark);
}

/** The value that follows `mark` in a link, still to be checked. */
export function valueInLink(link: string, mark: string): unknown {
  const whole = unwrap(link);
  const encoded = whole.slice(whole.indexOf(mark) + mark.length).replace(/[^\w+/-]/g, '');
  // An incomplete group is filled with `_`. That restores any that a link has lost, and adds only ignored bytes otherwise.
  return decompress(
    LINK_SUBJECT,
    encoded.padEnd(BASE64_GROUP * Math.ceil(encoded.length / BASE64_GROUP), '_'),
  );
}

/** A link without the line breaks and quoting that mail programs add, which a browser may have escaped. */
function unwrap(link: string): string {
  return link
    .replace(/%([\da-f]{2})/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)))
    .replace(/[\s>]/g, '');
}
