import { afterEach, expect, test } from 'vitest';
import { LANGUAGE_TAGS } from '../../src/app/services/language-files';
import { formatNumber } from '../../src/i18n/intl';
import { ENGLISH, followLanguage } from '../../src/i18n/language';
import { CHARACTERS } from '../../src/render/atlas';

const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
/** Every country, and the world, Europe and Latin America. */
const REGIONS = [...LETTERS.flatMap((first) => LETTERS.map((second) => first + second)), '001', '150', '419'];

afterEach(() => followLanguage({ value: ENGLISH }));

test.each(LANGUAGE_TAGS)('the field can paint a score as %s writes it in any country', (tag) => {
  const locales = [tag, `${tag}-u-nu-hanidec`, ...REGIONS.map((region) => `${tag}-${region}`)];
  const unpaintable = locales.filter((locale) => {
    followLanguage({ value: { ...ENGLISH, locale } });
    return [...formatNumber(1_234_567_890)].some((character) => !CHARACTERS.includes(character));
  });
  expect(unpaintable).toEqual([]);
});
