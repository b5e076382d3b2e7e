import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { readReplayText } from '../../src/formats/link';
import { readBoard } from '../../src/formats/shadow-bounce/board-file';
import { pegFormat } from '../../src/formats/shadow-bounce/format';
import { ENGLISH, followLanguage } from '../../src/i18n/language';
import { pegGame } from '../../src/sim/shadow-bounce/playable';
import { verify } from '../../src/sim/verify';
import { finish } from '../../src/sim/work';

const REPLAY = JSON.parse(readFileSync('tests/stored/replays/classic-lost.json', 'utf8'));
const messages = {
  'The replay': 'Die Wiederholung',
  '{subject} is damaged: {fault}': '{subject} ist beschädigt: {fault}',
  '{subject} is not JSON, or has been cut short.': '{subject} ist kein JSON.',
  '{field} is not valid ({reason}).': '{field} ist ungültig ({reason}).',
  'expected {expected}': 'erwartet: {expected}',
  'this kind of value cannot stand here': 'falsche Art von Wert',
  'The replay has an impossible command at tick {tick}. {reason}':
    'Unmöglicher Befehl bei Tick {tick}. {reason}',
  'The board is {board}; expected one from 0 to {last}.': 'Brett {board} fehlt; das letzte ist {last}.',
  '{place}, line {line}': '{place}, Zeile {line}',
  '{axis} is missing; expected a number from 0 to {max}.': '{axis} fehlt (0 bis {max}).',
};

const play = (text) =>
  finish(
    verify(
      pegGame,
      readReplayText(text, () => pegFormat),
    ),
  );
const changed = (changes) => JSON.stringify({ ...REPLAY, ...changes });
const refusalOf = (task) => {
  try {
    task();
  } catch (error) {
    return error.message;
  }
};

beforeEach(() => followLanguage({ value: { tag: 'de', locale: 'de', messages, boards: {} } }));
afterEach(() => followLanguage({ value: ENGLISH }));

test("a board's faults are in the player's language", () => {
  expect(refusalOf(() => readBoard('my.csv', new TextEncoder().encode('blue,100')))).toBe(
    'my.csv, Zeile 1: y fehlt (0 bis 768).',
  );
});

test.each([
  ['Die Wiederholung ist kein JSON.', '{"version":'],
  ['Die Wiederholung ist beschädigt: "seed" ist ungültig (falsche Art von Wert).', changed({ seed: 'one' })],
  [
    'Die Wiederholung ist beschädigt: "result.tick" ist ungültig (erwartet: >=0).',
    changed({ result: { tick: -1 } }),
  ],
  [
    'Unmöglicher Befehl bei Tick 0. Brett 9 fehlt; das letzte ist 4.',
    changed({ commands: [{ tick: 0, command: { type: 'jump-to-board', board: 9 } }] }),
  ],
])('no English from the parser, valibot or the rules is left in: %s', (message, text) => {
  expect(refusalOf(() => play(text))).toBe(message);
});
