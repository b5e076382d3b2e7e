import { expect, onTestFinished, test, vi } from 'vitest';
import { fileNameOf, readForEditing } from '../../../src/app/features/editor/board-files';
import { withSettings } from '../../../src/app/games/shadow-bounce/editor/board-settings';
import { ask } from '../../../src/app/services/ask-worker';
import { readBoardsLink, writeBoardsLink } from '../../../src/formats/boards-link';
import { adventureBoards } from '../../../src/formats/shadow-bounce/adventure-boards';
import { readBoard } from '../../../src/formats/shadow-bounce/board-file';
import { pegFormat } from '../../../src/formats/shadow-bounce/format';
import { ENGLISH, followLanguage } from '../../../src/i18n/language';
import { blue, board } from '../../support/boards';
import { pegPlugin, tools } from './peg-tools';

vi.mock('../../../src/app/services/ask-worker');

const plain = board(blue(100, 200));
const reopened = (made) =>
  readForEditing({ name: fileNameOf(made), bytes: Buffer.from(pegPlugin.write(made)) }, readBoard, pegPlugin);

test('settings chosen in any order come back from a draft, a file and a link with the same digest', () => {
  const choices = [
    { author: 'A, "B"; C' },
    { scene: 'tides' },
    { shots: 7 },
    { isDark: true },
    { power: 'fire' },
    { par: 3 },
  ];
  const made = choices.reduce(withSettings, plain);
  const link = writeBoardsLink(
    { game: pegFormat.name, mode: 'adventure', boards: [made] },
    'http://localhost/',
  );
  expect(made).toEqual(Object.assign({}, plain, ...choices));
  for (const back of [
    pegPlugin.parse(made.name, pegPlugin.write(made)),
    reopened(made).board,
    readBoardsLink(link, () => pegFormat).boards[0],
  ])
    expect(JSON.stringify(back)).toBe(JSON.stringify(made));
});

test('a board whose settings are all taken away is bare pegs again', () => {
  const made = withSettings(plain, { par: 3, author: 'A' });
  expect(pegPlugin.write(made)).toBe('# name: Test\n# par: 3\n# author: A\nblue_peg,100,200\n');
  expect(pegPlugin.write(withSettings(made, { par: undefined, author: ' ' }))).toBe('blue_peg,100,200\n');
});

test.each(['Up/down?', '.hidden', 'Aux', 'A ~ B'])(
  'the name %s, which a file cannot have, is stated in it',
  (name) => {
    expect(pegPlugin.write({ ...plain, name })).toBe(`# name: ${name}\nblue_peg,100,200\n`);
    expect(reopened({ name, pegs: [] }).board.name).toBe(name);
  },
);

test('a new name wins over the line that stated the old one, even if it is too long to state', () => {
  const opened = pegPlugin.parse('New', '# name: Old\n# par: 3\nblue_peg,100,200\n');
  expect(opened.name).toBe('New');
  for (const name of ['New', 'n'.repeat(100)])
    expect(reopened({ ...opened, name })).toEqual({ board: { ...opened, name }, warnings: [] });
});

test('other text is refused whatever its file is called', () => {
  const file = { name: '~list.txt', bytes: Buffer.from('A shopping list\n') };
  expect(() => readForEditing(file, readBoard, pegPlugin)).toThrow('~list.txt');
});

test("a remix of an Adventure board keeps its settings, and has its world's scene", () => {
  const { world, ...original } = adventureBoards().at(-1);
  const remix = pegPlugin.parse('Remix', pegPlugin.write({ ...original, world }));
  expect(remix).toEqual({ ...original, name: 'Remix', scene: 'eclipse' });
  expect(remix).toMatchObject({ isDark: true, par: expect.any(Number) });
});

test('the analysis is of the board with its settings, and goes stale when they change but not when it is renamed', () => {
  const { history, made } = tools(blue(100, 200));
  history.commit(withSettings(history.present.value, { shots: 3 }));
  made.analysis.start();
  const [setup, hear] = vi.mocked(ask).mock.lastCall;
  const report = { clearRate: 1 };
  hear({ progress: 1, report });
  history.commit({ ...history.present.value, name: 'Other' });
  expect([setup.boards[0].shots, made.analysis.report.value]).toEqual([3, report]);
  history.commit(withSettings(history.present.value, { shots: 4 }));
  expect(made.analysis.report.value).toBeNull();
  history.undo();
  expect(made.analysis.report.value).toBe(report);
});

test("a new board is named, and a built-in one's hint is worded, in the player's language", () => {
  const language = {
    ...ENGLISH,
    messages: { Untitled: 'Sin título' },
    boards: { 'Aim low.': 'Apunta bajo.' },
  };
  followLanguage({ value: language });
  onTestFinished(() => followLanguage({ value: ENGLISH }));
  expect(pegPlugin.blank().name).toBe('Sin título');
  expect(pegPlugin.translate({ name: 'Low', hint: 'Aim low.', pegs: [] }).hint).toBe('Apunta bajo.');
});
