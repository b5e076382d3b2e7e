import { describe, expect, test } from 'vitest';
import { ALPHABET } from '../../src/formats/breakout/format';
import { readGrid } from '../../src/formats/grid-file';
import { readBoard } from '../../src/formats/shadow-bounce/board-file';
import { worded } from '../support/words';

const FULL_WIDTH_OFFSET = 0xfee0;
const OWN_WORDS = '灯笼，第１关：Ａ　＂Ｂ＂＼。';

const wide = (text) =>
  text
    .replace(/[!-~]/g, (sign) => String.fromCharCode(sign.charCodeAt(0) + FULL_WIDTH_OFFSET))
    .replaceAll(' ', '\u3000');
const pegs = (text) => readBoard('my.csv', new TextEncoder().encode(text));
const grid = (text) => worded(readGrid('my.txt', new TextEncoder().encode(text), ALPHABET));

describe('a peg board', () => {
  const CLEAN = `# par: 6
# dark: yes
type,x,y
blue_peg,100.5,200 # a remark
grey_peg_horizontal,300,400,angle=-30,slide=120 0 4
`;

  test.each([
    ['all in full width', wide(CLEAN)],
    ['with full-width commas and colons', CLEAN.replace(/[,:]/g, wide)],
    ['with full-width digits', CLEAN.replace(/\d/g, wide)],
    ['with one full-width comma', CLEAN.replace('5,200', '5，200')],
  ])('%s loads like a clean one', (_, text) => {
    expect(JSON.stringify(pegs(text))).toBe(JSON.stringify(pegs(CLEAN)));
  });

  test('keeps its name, author and hint as typed', () => {
    const lines = ['name', 'author', 'hint'].map((key) => `${wide(`# ${key}:`)}${OWN_WORDS}\n`);
    const { board } = pegs(lines.join('') + wide('blue,100,200'));
    expect(board).toMatchObject({ name: OWN_WORDS, author: OWN_WORDS, hint: OWN_WORDS });
  });

  test.each([
    'type,x,y,notes\nblue,100,200,左边，上面。',
    'notes,type,x,y\n左边，上面,blue,100,200',
    '关卡，１，２\nblue,100,200',
    '名称，x，y，备注\nblue,100,200',
    '①,②,③\nblue,100,200',
  ])('still loads with Chinese words in a note or a title: %j', (text) => {
    expect(pegs(text)).toEqual(pegs('blue,100,200'));
  });

  test.each([
    ['blue,100。5,200', 'line 1: found the Chinese punctuation 。 in "ue,100。5,200"'],
    ['blue、100、200', 'line 1: found the Chinese punctuation 、'],
    ['blue、100。5、200\nblue,1,2', 'line 1: found the Chinese punctuation 、'],
    ['blue，１００。５，２００\nblue,1,2', 'line 1: found the Chinese punctuation 。'],
    ['bleu_peg，１００，２００\nblue,1,2', 'line 1: found the unknown peg type'],
    ['blue,10²,200', 'found "10²" for x'],
    ['blue，１００，９９９', 'found "999" for y'],
  ])('%j is refused by its cause', (text, cause) => {
    expect(() => pegs(text)).toThrow(cause);
  });

  test('is measured before it is normalised', () => {
    expect(() => pegs('，'.repeat(350_000))).toThrow('limit of 1 MB');
    expect(pegs(`# ${'\uFDFA'.repeat(340_000)}\nblue,1,2`).board.pegs).toHaveLength(1);
  });
});

describe('a grid', () => {
  test.each(['# wall\n1,0,P\ns,2,3', '1 0 P\nS 2 3', '1.P\nS23'])('%j loads in full width', (text) => {
    expect(grid(wide(text))).toEqual({ board: { name: 'my', rows: ['10P', 'S23'] }, warnings: [] });
  });

  test('has its title quoted as typed', () => {
    expect(grid('我的关卡，上\n１１').warnings).toEqual([expect.stringContaining('"我的关卡，上"')]);
  });

  test.each(['1。1', '1、2、3'])('%j is refused by its cause', (text) => {
    expect(() => grid(text)).toThrow('line 1: found the Chinese punctuation');
  });
});
