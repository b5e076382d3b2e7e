import { expect, test } from 'vitest';
import { GAMES } from '../../src/cli/games';
import { readSetFile, writeSetFile } from '../../src/formats/board-set';
import { readBoardsLink, writeBoardsLink } from '../../src/formats/boards-link';
import { gameNamed } from '../../src/sim/registry';
import { blues, board } from '../support/boards';

const formatOf = (name) => gameNamed(GAMES, name).format;
const SET = {
  game: 'shadow-bounce',
  title: '<b>"Ünï" 🎈</b>',
  author: 'مختبر',
  mode: 'adventure',
  tuning: { gravity: 0.1 },
  boards: [board(...blues(3)), board(...blues(1))],
};
const readChanged = (change) =>
  readSetFile(JSON.stringify({ ...JSON.parse(writeSetFile(SET)), ...change }), formatOf);

test('a set is the same after a file and after a link', () => {
  expect(readSetFile(writeSetFile(SET), formatOf)).toEqual(SET);
  expect(readBoardsLink(writeBoardsLink(SET, ''), formatOf)).toEqual(SET);
});

test('a title is one line, and a blank author is none', () => {
  expect(readChanged({ title: ' a\r\nb ', author: ' ' })).toEqual({
    ...SET,
    title: 'a b',
    author: undefined,
  });
});

test.each([
  [{ kind: 'tuning' }, 'not a set'],
  [{ version: 2 }, 'from a newer release'],
  [{ title: '🎈'.repeat(81) }, 'limit of 80 characters'],
  [{ author: 7 }, '"author"'],
  [{ tuning: { gravity: 99 } }, 'gravity'],
  [{ tuning: { lives: 3 } }, 'lives'],
])('a set with %o is refused', (change, reason) => {
  expect(() => readChanged(change)).toThrow(reason);
});
