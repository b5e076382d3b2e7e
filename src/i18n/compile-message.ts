import compile from '@eloqnt/icu-minify/compile';
import type { CompiledMessage } from '@eloqnt/icu-minify/format';

const CONTEXT_PREFIX = /^[a-z-]+\|/;

const compiled = new Map<string, CompiledMessage>();

/** Parses an ICU message, leaving out any prefix of context. The built page has its messages parsed already. */
export function compileMessage(text: string): CompiledMessage {
  const message = compiled.get(text) ?? compile(text.replace(CONTEXT_PREFIX, ''));
  compiled.set(text, message);
  return message;
}
