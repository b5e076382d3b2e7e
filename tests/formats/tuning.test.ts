import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PRESET_NAMES } from '../../src/app/text/preset-names';
import { GAMES } from '../../src/cli/games';
import { Refusal } from '../../src/formats/refusal';
import {
  isTuning,
  readAnyTuning,
  readTuning,
  writeTuning,
  writeTuningFile,
  writeTuningLink,
} from '../../src/formats/tuning';
import { t } from '../../src/i18n/translate';
import { PRESETS } from '../../src/rules/shadow-bounce/tuning';
import { tuningFaults } from '../../src/rules/tunables';
import { changedCharacters } from '../support/mutations';

const FORMATS = GAMES.map(({ format }) => format);
const [PEGS, BREAKOUT] = FORMATS;
const read = (text) => readTuning(text, PEGS, FORMATS);
const SHARED = { game: 'shadow-bounce', mode: 'adventure', name: '<b>Léger</b> 月', tuning: PRESETS.Moon };

test('a copied tuning pastes back whole', () => {
  expect(read(writeTuning(PRESETS.Moon)).tuning).toEqual(PRESETS.Moon);
});

test('a file and a link hold the name, the mode and every field, even with a mark or a full stop after them', () => {
  expect(read(`\uFEFF${writeTuningFile(SHARED).replaceAll('\n', '\r\n')}`)).toEqual(SHARED);
  expect(read(`${writeTuningLink(SHARED, 'https://example.org/')}.`)).toEqual(SHARED);
});

test.each([
  ['{gravity', 'not JSON'],
  ['{\n"gravity": 0.2,\n}', 'at position 18'],
  ['[1]', 'a JSON object'],
  ['null', 'a JSON object'],
  ['{"gravity": "0.2"}', '"gravity" is "0.2"; expected a number'],
  ['{"gravity": 1e999}', '"gravity" is Infinity'],
  ['{"gravity": 7}', '"gravity" is 7; expected a number from 0.02 to 1. The nearest is 1.'],
  ['{"substeps": 2.4}', 'The nearest is 2.'],
  ['{"bounce": "Miror"}', 'Did you mean "mirror"?'],
  ['{"gravty": 0.2}', '"gravty" is not a setting. Did you mean "gravity"?'],
  ['{"launch_speed": 9}', 'Did you mean "launchSpeed"?'],
  ['{"paddleWidth": 90}', 'It is one of breakout, not of shadow-bounce. Did you mean "bucketWidth"?'],
  ['{"__proto__": {}}', '"__proto__" is not a setting'],
  ['{"game": "breakout", "tuning": {"ballRadius": 9}}', 'is for breakout; expected one for shadow-bounce'],
  ['{"game": "pong", "tuning": {}}', '"pong", which is not one of the games'],
  ['{"mode": "sprint", "tuning": {}}', 'the mode "sprint"; expected classic or'],
  ['{"version": 2, "tuning": {}}', 'from a newer release'],
  ['{"tuning": 3}', '"tuning" is not valid'],
])('pasting %s is refused: %s', (text, reason) => {
  expect(() => read(text)).toThrow(reason);
});

test('a file that names its game is read as that game, and one that does not as the one in hand', () => {
  expect(readAnyTuning('{"game": "breakout", "tuning": {"slice": 0}}', PEGS, FORMATS).game).toBe('breakout');
  expect(readAnyTuning('{"ballRadius": 9}', BREAKOUT, FORMATS).game).toBe('breakout');
});

test('a dropped file is taken for a tuning even if it is misspelt, and a replay is not', () => {
  const values = [{ gravty: 1 }, SHARED, { tuning: {}, commands: [] }, { hello: 1 }, {}, null];
  expect(values.map((value) => isTuning(value, FORMATS))).toEqual([true, true, false, false, false, false]);
});

test.each([writeTuningFile(SHARED), writeTuningLink(SHARED, '')])(
  'any change to a tuning is sound or refused %#',
  (text) => {
    fc.assert(
      fc.property(changedCharacters(text), (changed) => {
        try {
          expect(tuningFaults(PEGS.tunables, read(changed).tuning)).toEqual([]);
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
        }
      }),
    );
  },
);

test('every tunable of every game says what it means, every number has a unit, and every preset is in range', () => {
  for (const { tunables, presets } of FORMATS) {
    for (const tunable of Object.values(tunables))
      expect(tunable.meaning && (tunable.options ?? tunable.unit), t(tunable.label)).toBeTruthy();
    expect(Object.values(presets).flatMap((preset) => tuningFaults(tunables, preset))).toEqual([]);
  }
});

test('every preset and every option has words to translate', () => {
  const presets = new Set(FORMATS.flatMap(({ presets }) => Object.keys(presets)));
  expect(new Set(PRESET_NAMES.keys())).toEqual(presets);
  for (const { options = [], optionLabels = {} } of FORMATS.flatMap(({ tunables }) =>
    Object.values(tunables),
  ))
    expect(Object.keys(optionLabels)).toEqual(options);
});
