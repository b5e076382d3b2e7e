import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { SCENERY, sceneryOfBoard } from '../../src/app/games/shadow-bounce/scenes';
import { SCENES } from '../../src/rules/shadow-bounce/board';

const LARGEST_BYTES = 7000;
/** The title's scene is part of the download before play. */
const LARGEST_TITLE_BYTES = 4000;
const PAINTS = /^(#f00|#0f0|#00f|#000|none|url\(#[\w-]+\))$/;
const ELEMENTS = /^(svg|defs|g|use|path|circle|clipPath|linearGradient|radialGradient|stop)$/;

function allOf(pattern: RegExp, text: string): string[] {
  return [...text.matchAll(pattern)].map(([, found]) => found ?? '');
}

test.each(SCENES)('the scene %s has a file in the format', (id) => {
  const text = readFileSync(`res/scenes/${id}.svg`, 'utf8');
  expect(SCENERY[id].pattern).toContain(`scenes/${id}.svg`);
  expect(text).toContain('viewBox="-256 -384 1536 1152" width="1536" height="1152"');
  expect(text).not.toMatch(/ (style|filter)=/);
  for (const element of allOf(/<(\w+)/g, text)) expect(element).toMatch(ELEMENTS);
  for (const paint of allOf(/ (?:fill|stroke|stop-color)="(.*?)"/g, text)) expect(paint).toMatch(PAINTS);
  const used = allOf(/(?:href="|url\()#([\w-]+)/g, text);
  expect(new Set(used)).toEqual(new Set(allOf(/ id="(.*?)"/g, text)));
  expect(gzipSync(text).length).toBeLessThanOrEqual(id === 'rooftops' ? LARGEST_TITLE_BYTES : LARGEST_BYTES);
});

test("a board's own scene comes before its world's, and its world's before its place in the run", () => {
  const board = { name: 'Plain', pegs: [] };
  expect(sceneryOfBoard({ ...board, world: 1, scene: 'eclipse' }, 3)).toBe(SCENERY.eclipse);
  expect(sceneryOfBoard({ ...board, world: 1 }, 3)).toBe(SCENERY.carnival);
  expect(sceneryOfBoard(board, 3).pattern).toBe(SCENERY.tides.pattern);
  expect(sceneryOfBoard(board, 8)).toBe(sceneryOfBoard(board, 3));
  expect(sceneryOfBoard(board)).toBe(SCENERY.rooftops);
});
