import type { CompiledMessage } from '@eloqnt/icu-minify/format';

/** A language's file. */
interface Catalogue {
  /** ICU messages by their English. The build parses them, and lists them by number. */
  readonly messages: Readonly<Record<string, CompiledMessage>>;
  /** Words that stand in the built-in boards, by their English. */
  readonly boards: Readonly<Record<string, string>>;
}

/** A language in use. */
export interface Language extends Catalogue {
  /** Its file's name, such as `es`. */
  readonly tag: string;
  /** How numbers and dates are written, such as `es-MX`. */
  readonly locale: string;
}

/** The source's own language, which needs no file outside the built page. */
export const ENGLISH: Language = { tag: 'en', locale: 'en', messages: {}, boards: {} };

let source: { readonly value: Language } = { value: ENGLISH };

/** Makes all words follow a value. Only the page calls it, with a signal, so that whatever shows words is drawn again when that changes. */
export function followLanguage(language: typeof source): void {
  source = language;
}

/** The language in use. */
export function currentLanguage(): Language {
  return source.value;
}
