import { afterEach, expect, test } from 'vitest';
import { NO_HOST } from '../../src/app/contracts/match';
import { shadowBounce } from '../../src/app/games/shadow-bounce/page-game';
import { boardTitle, joinSentences, modeName } from '../../src/app/text/words';
import { breakoutFormat } from '../../src/formats/breakout/format';
import { invadersFormat } from '../../src/formats/invaders/format';
import { trickBoards } from '../../src/formats/shadow-bounce/adventure-boards';
import { pegFormat } from '../../src/formats/shadow-bounce/format';
import { ENGLISH, followLanguage } from '../../src/i18n/language';
import { LATEST_RULESET, RULESETS } from '../../src/rules/rulesets';
import { generateBoard, motifsNamedIn } from '../../src/rules/shadow-bounce/night/boards/generate';
import { HOURS } from '../../src/rules/shadow-bounce/night/night';
import { boardTexts } from '../support/board-texts';
import { blue, board } from '../support/boards';
import { runOf } from '../support/replays';

const FORMATS = [pegFormat, breakoutFormat, invadersFormat];
const TEXTS = boardTexts();

/** German, in which every board's words are in capitals. */
function useCapitals(messages = {}) {
  const boards = Object.fromEntries(TEXTS.map((text) => [text, text.toUpperCase()]));
  followLanguage({ value: { tag: 'de', locale: 'de', messages, boards } });
}

const matchOf = (setup) => shadowBounce.present(runOf(shadowBounce, setup), NO_HOST);
const titleIn = (match) => match.hud().readouts[1].note;

afterEach(() => followLanguage({ value: ENGLISH }));

test.each(FORMATS)("every built-in board of $name is translated, even as a save's copy of it", (format) => {
  useCapitals();
  const boards = RULESETS.flatMap((ruleset) =>
    format.modes.flatMap((mode) => format.builtInBoards(mode, ruleset)),
  );
  expect(boards.map((each) => boardTitle(format, structuredClone(each)))).toEqual(
    boards.map(({ name }) => name.toUpperCase()),
  );
});

test("a player's board keeps its name and its hint, even if they are those of one of ours", () => {
  useCapitals();
  const [wall] = breakoutFormat.builtInBoards('classic', LATEST_RULESET);
  expect(boardTitle(breakoutFormat, { ...wall, rows: wall.rows.slice(1) })).toBe(wall.name);
  const [ours] = trickBoards();
  const wordsOn = (trick) => {
    const match = matchOf({ mode: 'trick', boards: [trick] });
    match.useAction('hint');
    return [titleIn(match), match.hud().caption.split('Hint: ')[1]];
  };
  expect(wordsOn({ ...ours })).toEqual([ours.name.toUpperCase(), ours.hint.toUpperCase()]);
  expect(wordsOn({ ...ours, pegs: ours.pegs.slice(1) })).toEqual([ours.name, ours.hint]);
});

test("a night's board follows the language motif by motif, unless it is the player's", () => {
  const match = matchOf({ mode: 'night', seed: 1, boards: [] });
  const { name } = generateBoard(1, 0);
  expect(titleIn(match)).toBe(name);
  useCapitals();
  expect(titleIn(match)).toBe(name.toUpperCase().replace(' AND ', ' und '));
  expect(titleIn(matchOf({ mode: 'night', boards: [{ ...board(blue(512, 300)), name }] }))).toBe(name);
});

test('the texts to translate hold every motif that a night names', () => {
  const named = [1, 2, 3, 4, 5].flatMap((seed) =>
    Array.from({ length: HOURS }, (_, hour) => motifsNamedIn(generateBoard(seed, hour))).flat(),
  );
  expect(TEXTS).toEqual(expect.arrayContaining(named));
});

test('every built-in mode has a message for its name, and another goes by its id', () => {
  const modes = FORMATS.flatMap((format) => format.modes);
  useCapitals(new Proxy({}, { get: () => 'translated' }));
  expect(new Set(modes.map(modeName))).toEqual(new Set(['translated']));
  expect(['frugal', 'constructor'].map(modeName)).toEqual(['Frugal', 'Constructor']);
});

test('sentences have a space between them, except after a full-width stop', () => {
  expect(joinSentences('One.', '', false, 'Two.')).toBe('One. Two.');
  expect(joinSentences('一。', null, '二。')).toBe('一。二。');
});
