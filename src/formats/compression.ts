import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { msg, type Translatable } from '../i18n/translatable';
import { checkJsonSize, parseJson } from './json';
import { Refusal } from './refusal';

/** Inflating this much at a time overshoots the limit by no more than about a megabyte. */
const INFLATE_CHUNK_BYTES = 1024;

/** A value's JSON, deflated and in base64url. The higher the `level`, the shorter and the slower. */
export function compress(value: object, level: 1 | 9): string {
  const bytes = deflateSync(strToU8(JSON.stringify(value)), { level });
  return btoa(strFromU8(bytes, true)).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** The value that `compress` was given, still to be checked. Anything after its end is ignored. */
export function decompress(subject: Translatable, encoded: string): unknown {
  const decoder = new TextDecoder();
  let text = '';
  let size = 0;
  const inflated = msg('{subject}, once inflated,', { subject });
  const inflater = new Inflate((chunk) => {
    size += chunk.length;
    checkJsonSize(inflated, size);
    text += decoder.decode(chunk, { stream: true });
  });
  try {
    const bytes = strToU8(atob(encoded.replaceAll('-', '+').replaceAll('_', '/')), true);
    for (let start = 0; start < bytes.length; start += INFLATE_CHUNK_BYTES) {
      const end = start + INFLATE_CHUNK_BYTES;
      inflater.push(bytes.subarray(start, end), end >= bytes.length);
    }
  } catch (error) {
    throw error instanceof Refusal
      ? error
      : new Refusal([msg('{subject} is damaged or has been cut short.', { subject })]);
  }
  return parseJson(subject, text);
}
