import { afterEach, expect, test } from 'vitest';
import { formatList, formatNumber } from '../../src/i18n/intl';
import { ENGLISH, followLanguage } from '../../src/i18n/language';
import { matchLanguage } from '../../src/i18n/tags';
import { msg, verbatim } from '../../src/i18n/translatable';
import { t } from '../../src/i18n/translate';
import { messagesIn } from '../../vite-plugins/find-messages';

const SHOTS = '{shots, plural, one {# shot} other {# shots}} for {who}';
const GERMAN = {
  tag: 'de',
  locale: 'de',
  messages: { [SHOTS]: '{shots, plural, one {# Schuss} other {# Schüsse}} für {who}', 'noun|you': 'dich' },
  boards: {},
};

afterEach(() => followLanguage({ value: ENGLISH }));

test('words that were kept are shown in the language of the moment, with its plurals, numbers and lists', () => {
  const kept = msg(SHOTS, { shots: 1200, who: msg('noun|you') });
  expect(t(kept)).toBe('1,200 shots for you');
  followLanguage({ value: GERMAN });
  expect(t(kept)).toBe('1.200 Schüsse für dich');
  expect(t(SHOTS, { shots: 1, who: 'Blau' })).toBe('1 Schuss für Blau');
  expect([formatNumber(0.5, 2), formatList(['a', 'b'])]).toEqual(['0,50', 'a und b']);
});

test("a user's text stays text", () => {
  const text = "<b>{shots}</b> '# noun|you";
  expect(t(SHOTS, { shots: 1, who: verbatim(text) })).toBe(`1 shot for ${text}`);
});

test.each([
  [['de-AT'], 'de'],
  [['ES-419'], 'es'],
  [['zh'], 'zh-Hans'],
  [['zh-CN'], 'zh-Hans'],
  [['zh-TW', 'es'], 'es'],
  [['fr', 'not a tag', ''], undefined],
])('a player who wants %j gets %s', (wanted, tag) => {
  expect(matchLanguage(wanted, ['en', 'de', 'es', 'zh-Hans'])).toBe(tag);
});

test.each([
  ["const label = t('Play');", 'translated as the module loads'],
  ["const label = () => t(isOn ? 'On' : 'Off');", 'not one plain string'],
  ['const label = () => t(`Play`);', 'not one plain string'],
])('the build refuses %s', (code, cause) => {
  expect(() => messagesIn('a.ts', code)).toThrow(cause);
});
