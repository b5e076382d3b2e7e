import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FAMILY_COLOURS, upgradeIcon } from '../../src/app/games/shadow-bounce/night/icons';
import { UPGRADES } from '../../src/rules/shadow-bounce/night/upgrades/table';

const drawingOf = (id) => readFileSync(`res/upgrades/${id}.svg`, 'utf8');

test('every upgrade has an icon of its own, and every icon an upgrade', () => {
  expect(readdirSync('res/upgrades').sort()).toEqual(UPGRADES.map(({ id }) => `${id}.svg`).sort());
  expect(new Set(UPGRADES.map(({ id }) => upgradeIcon(id))).size).toBe(UPGRADES.length);
  const shapes = UPGRADES.map(({ id }) => drawingOf(id).replace(/#\w+/g, ''));
  expect(new Set(shapes).size).toBe(UPGRADES.length);
});

test("an icon is small, and in its family's colour", () => {
  for (const { id, family } of UPGRADES) {
    expect(drawingOf(id), id).toContain(FAMILY_COLOURS[family]);
    expect(drawingOf(id).length, id).toBeLessThan(1000);
  }
});

test('a missing icon is an error that names its file', () => {
  expect(() => upgradeIcon('comet')).toThrow('res/upgrades/comet.svg');
});
