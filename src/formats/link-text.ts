import { deflateSync, Inflate, strToU8 } from 'fflate';
import { checkJsonSize, parseJson } from './json';
import { Refusal } from './refusal';

/** A longer link would be cut by too many programs, so its contents have to travel as a file. */
const LONGEST_LINK = 8000;

/** How a refusal names a link. */
export const LINK_SUBJECT = 'The link';

/** Inflating this much at a time overshoots the limit by no more than about a megabyte. */
const INFLATE_CHUNK_BYTES = 1024;

/** A link that is `opening` and then a value's JSON, deflated and in base64url; or null if that is too long. */
export function linkHolding(opening: string, value: object): string | null {
  const bytes = deflateSync(strToU8(JSON.stringify(value)), { level: 9 });
  const link = bytes.length > LONGEST_LINK ? null : opening + toBase64Url(bytes);
  return link && link.length <= LONGEST_LINK ? link : null;
}

/** The value that follows `mark` in a link, still to be checked. */
export function valueInLink(link: string, mark: string): unknown {
  return parseJson(LINK_SUBJECT, inflate(link.slice(link.indexOf(mark) + mark.length)));
}

function inflate(encoded: string): string {
  const decoder = new TextDecoder();
  let [text, size] = ['', 0];
  const inflater = new Inflate((chunk) => {
    size += chunk.length;
    checkJsonSize(`${LINK_SUBJECT}, once inflated,`, size);
    text += decoder.decode(chunk, { stream: true });
  });
  try {
    // Mail programs wrap long lines.
    const bytes = fromBase64Url(encoded.replace(/\s/g, ''));
    for (let start = 0; start < bytes.length; start += INFLATE_CHUNK_BYTES) {
      inflater.push(
        bytes.subarray(start, start + INFLATE_CHUNK_BYTES),
        start + INFLATE_CHUNK_BYTES >= bytes.length,
      );
    }
    return text;
  } catch (error) {
    throw error instanceof Refusal
      ? error
      : new Refusal([`${LINK_SUBJECT} is damaged or has been cut short. Copy all of it.`]);
  }
}

function toBase64Url(bytes: Uint8Array): string {
  return btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
}

function fromBase64Url(text: string): Uint8Array {
  const binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  return new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
}
