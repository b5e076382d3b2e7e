import { afterEach, expect, test } from 'vitest';
import { ENGLISH, followLanguage } from '../../src/i18n/language';
import { formatExact, parseNumber } from '../../src/i18n/typed-numbers';

afterEach(() => followLanguage({ value: ENGLISH }));

test.each(['-12.5', '-12,5', ' −12,5 ', '－１２．５', '－１２，５', '-12。5'])('"%s" is a number', (text) => {
  expect(parseNumber(text)).toBe(-12.5);
});

test.each(['', ' ', 'fast', '1,2,3', '1.200,5', 'Infinity'])('"%s" is no number', (text) => {
  expect(parseNumber(text)).toBeUndefined();
});

test.each([
  ['en', '-1200.0005'],
  ['de', '-1200,0005'],
  ['es-MX', '-1200.0005'],
])('a box in %s shows %s, and reads it back', (locale, shown) => {
  followLanguage({ value: { ...ENGLISH, locale } });
  expect(formatExact(-1200.0005)).toBe(shown);
  expect(parseNumber(shown)).toBe(-1200.0005);
});
