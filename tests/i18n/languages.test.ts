import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { compileMessage } from '../../src/i18n/compile-message';
import { allMessages } from '../../vite-plugins/find-messages';
import { boardTexts } from '../support/board-texts';

const FOLDER = 'res/languages';
const MESSAGES = allMessages();
const [SELECT, PLURAL, ORDINAL] = [1, 2, 3];

/** A table with just these keys: those that it has, in its order, and then the others with no translation. */
function withKeys(table = {}, keys) {
  const kept = Object.entries(table).filter(([key]) => keys.includes(key));
  return Object.fromEntries([...kept, ...keys.filter((key) => !(key in table)).map((key) => [key, ''])]);
}

/** Each placeholder of a message, as `[name, type, branches]`. */
function placeholders(message) {
  return (Array.isArray(message) ? message : []).filter(Array.isArray).flatMap((node) => {
    const hasBranches = [SELECT, PLURAL, ORDINAL].includes(node[1]);
    return [node, ...(hasBranches ? Object.values(node[2]).flatMap(placeholders) : [])];
  });
}

const unique = (items) => [...new Set(items)].sort();

/** What a translation must share with its English: its placeholders, which of them are numbers, and the cases of each `select`. */
function shapeOf(text) {
  const nodes = placeholders(compileMessage(text));
  return {
    names: unique(nodes.map(([name]) => name)),
    numbers: unique(nodes.filter(([, type]) => type > SELECT).map(([name]) => name)),
    cases: unique(nodes.filter(([, type]) => type === SELECT).flatMap((node) => Object.keys(node[2]))),
  };
}

describe.each(readdirSync(FOLDER).filter((name) => name !== 'en.json'))('%s', (name) => {
  const { messages = {}, boards = {} } = JSON.parse(readFileSync(`${FOLDER}/${name}`, 'utf8'));

  test('lists each message and board text, and no other (`npm run languages` mends that)', async () => {
    const listed = { messages: withKeys(messages, MESSAGES), boards: withKeys(boards, boardTexts()) };
    await expect(`${JSON.stringify(listed, null, 2)}\n`).toMatchFileSnapshot(`../../${FOLDER}/${name}`);
  });

  test('translates all that it lists', () => {
    const rows = [...Object.entries(messages), ...Object.entries(boards)];
    expect(rows.filter(([, text]) => !text.trim()).map(([english]) => english)).toEqual([]);
  });

  test("has no word in a board's name that is too long for the HUD, unless it has a soft hyphen", () => {
    const names = Object.entries(boards).filter(([english]) => !english.endsWith('.'));
    expect(names.filter(([, text]) => /\p{Script=Latin}{12}/u.test(text))).toEqual([]);
  });

  test("keeps each message's placeholders", () => {
    for (const [english, text] of Object.entries(messages))
      if (text) expect.soft(shapeOf(text), `${english}\n${text}`).toEqual(shapeOf(english));
  });

  test('has each plural form that the language needs for whole numbers', () => {
    const rules = new Intl.PluralRules(name.replace('.json', ''));
    const needed = unique(Array.from({ length: 200 }, (_, number) => rules.select(number)));
    const plurals = (text) => placeholders(compileMessage(text)).filter(([, type]) => type === PLURAL);
    for (const text of Object.values(messages))
      for (const [, , forms] of plurals(text))
        expect
          .soft(
            Object.keys(forms).map((form) => (form === '=1' ? 'one' : form)),
            text,
          )
          .toEqual(expect.arrayContaining(needed));
  });
});
