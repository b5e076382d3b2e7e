/** Whether two language tags name the same language in the same script, as `zh-CN` and `zh-Hans` do. A malformed tag names none. */
export function isSameLanguage(first: string, second: string): boolean {
  try {
    const [a, b] = [first, second].map((tag) => new Intl.Locale(tag).maximize());
    return a?.language === b?.language && a?.script === b?.script;
  } catch {
    return false;
  }
}

/** The first of the wanted languages that is on offer, by its tag there. */
export function matchLanguage(wanted: readonly string[], offered: readonly string[]): string | undefined {
  return wanted.flatMap((tag) => offered.filter((each) => isSameLanguage(tag, each)))[0];
}

/** A language's name in itself, such as "Deutsch". */
export function languageName(tag: string): string {
  const name = new Intl.DisplayNames(tag, { type: 'language' }).of(tag) ?? tag;
  return name.charAt(0).toLocaleUpperCase(tag) + name.slice(1);
}
