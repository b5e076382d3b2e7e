const FNV_PRIME = 0x01000193;

/** Spreads each bit of a 32-bit word over all the others (MurmurHash3's finaliser). */
export function scramble(word: number): number {
  const first = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return (second ^ (second >>> 16)) >>> 0;
}

/** A 32-bit hash of text (FNV-1a, scrambled), the same in every engine. Each `basis` gives another hash. */
export function hashText(text: string, basis = 0x811c9dc5): number {
  let hash = basis;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), FNV_PRIME);
  }
  return scramble(hash);
}

/** Sixteen hexadecimal digits that identify a piece of text. Not proof against forgery. */
export function digest(text: string): string {
  const first = hashText(text);
  return [first, hashText(text, first)].map((word) => word.toString(16).padStart(8, '0')).join('');
}
