import { ENGLISH, type Language } from '../../i18n/language';
import { isSameLanguage } from '../../i18n/tags';
import { keepLanguageFile } from './offline';

const URLS = new Map(
  Object.entries(
    import.meta.glob<string>('../../../res/languages/*.json', {
      query: '?url',
      import: 'default',
      eager: true,
    }),
  ).map(([path, url]) => [path.replace(/^.*\/|\.json$/g, ''), url]),
);

/** Every language that has a file, English first. */
export const LANGUAGE_TAGS = [...new Set([ENGLISH.tag, ...URLS.keys()])];

/** Fetches the first of these languages that can be had. */
export async function fetchLanguage(tags: readonly string[]): Promise<Language | undefined> {
  for (const tag of tags) {
    const language = await fetchFile(tag).catch(() => undefined);
    if (language) return language;
  }
  return undefined;
}

async function fetchFile(tag: string): Promise<Language | undefined> {
  const url = URLS.get(tag) ?? '';
  const response = await fetch(url);
  if (!response.ok) return undefined;
  const { messages, boards } = await response.clone().json();
  keepLanguageFile(url, response);
  // The player's own country decides how numbers and dates are written.
  const locale = navigator.languages.find((each) => isSameLanguage(each, tag)) ?? tag;
  return { tag, locale, messages, boards };
}
