import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { importSaves } from '../../src/app/features/files/transfer';
import { GAMES } from '../../src/app/registry';
import { Tasks } from '../../src/app/services/tasks';
import { parseJson } from '../../src/formats/json';
import { Refusal } from '../../src/formats/refusal';
import { packSavedRun } from '../../src/formats/saved-run';
import { t } from '../../src/i18n/translate';
import { pegGame } from '../../src/sim/shadow-bounce/playable';
import { blue, board } from '../support/boards';
import { changedCharacters, changedFields } from '../support/mutations';
import { newRecording } from '../support/replays';
import { page, sizeOf } from '../support/storage';

function begun(seed) {
  const run = newRecording(seed, [board(blue(100, 100))]);
  run.send({ type: 'fire', aim: { x: 500, y: 300 } });
  run.tick();
  return run;
}

const RELEASED = JSON.parse(readFileSync('tests/stored/4dd8468/export-first.json', 'utf8'));
const FILE = { ...RELEASED, runs: [packSavedRun({ run: begun(2).replay(), rival: null })] };

/** A player with a setting, a star and a saved run, and the parts of the page that an import uses. */
function player(quota) {
  const items = {};
  const tab = page(items, quota);
  tab.preferences.change({ speed: 0.5 });
  tab.progress.addTrophies({ mine: 1 });
  tab.progress.keep(begun(1), null);
  const runs = {
    showTitle() {},
    pause() {},
    offerUndo: vi.fn(),
  };
  const saver = { reloadStored: () => tab.preferences.reload() };
  const parts = { ...tab, runs, saver, tasks: new Tasks(), games: GAMES };
  const savedSeed = () => page(items).progress.runs.load(pegGame.format, 'classic').run.seed;
  return { items, parts, savedSeed };
}

test('an import says what it replaced, and Undo brings that back', async () => {
  const { parts, savedSeed } = player();
  await importSaves(parts, FILE);
  expect([savedSeed(), parts.preferences.settings.value.speed]).toEqual([2, 1.2]);
  const [, [details], undo] = parts.runs.offerUndo.mock.lastCall;
  expect(t(details)).toContain('It replaced your settings and Classic run.');
  undo();
  expect([savedSeed(), parts.preferences.settings.value.speed]).toEqual([1, 0.5]);
  expect(parts.progress.trophies()).toEqual({ mine: 1, ...FILE.trophies });
});

test('a file with no run leaves ours, and a table may have any name', async () => {
  const { parts, savedSeed } = player();
  await importSaves(parts, { ...FILE, runs: [], records: { toString: [] } });
  expect([savedSeed(), parts.progress.records()]).toEqual([1, { toString: [] }]);
  expect(t(parts.runs.offerUndo.mock.lastCall[1][0])).toContain('It replaced your settings.');
});

test.each([
  [
    'a run that does not verify',
    {
      runs: [
        { ...FILE.runs[0], run: { ...FILE.runs[0].run, result: { ...FILE.runs[0].run.result, score: 7 } } },
      ],
    },
    'does not match',
  ],
  ['no kind', { kind: undefined }, 'The save file is damaged: "kind" is missing'],
  ['an endless score', { trophies: { star: Number.POSITIVE_INFINITY } }, '"trophies.star" is not valid'],
])('a file with %s is refused, and changes nothing', async (_, changes, reason) => {
  const { items, parts } = player();
  const before = { ...items };
  await expect(importSaves(parts, { ...FILE, ...changes })).rejects.toThrow(reason);
  expect(items).toEqual(before);
});

test('wherever storage runs out of room, an import changes nothing', async () => {
  const roomy = player();
  const least = sizeOf(roomy.items);
  await importSaves(roomy.parts, FILE);
  for (let room = least; room < sizeOf(roomy.items); room += 50) {
    const { items, parts } = player({ room });
    const before = { ...items };
    await expect(importSaves(parts, FILE)).rejects.toThrow('no room');
    expect([items, parts.preferences.settings.value.speed, parts.progress.trophies()]).toEqual([
      before,
      0.5,
      { mine: 1 },
    ]);
  }
});

test('any change to a save file is either imported and opens afterwards, or refused with nothing written', async () => {
  const outcomes = new Set();
  const inputs = fc.oneof(
    { weight: 3, arbitrary: changedFields(FILE) },
    changedCharacters(JSON.stringify(FILE)),
  );
  await fc.assert(
    fc.asyncProperty(inputs, async (text) => {
      const { items, parts, savedSeed } = player();
      const before = { ...items };
      try {
        await importSaves(parts, parseJson('The file', text));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        expect(items).toEqual(before);
        outcomes.add('refused');
        return;
      }
      const later = page(items);
      const dates = [...later.library.all(), ...Object.values(later.progress.records()).flat()];
      expect(dates.map(({ date }) => Date.parse(date))).not.toContain(Number.NaN);
      expect([later.progress.trophies().mine, typeof savedSeed(), later.headings()]).toEqual([
        1,
        'number',
        [],
      ]);
      outcomes.add('imported');
    }),
    { numRuns: 500 },
  );
  expect(outcomes.size).toBe(2);
});
