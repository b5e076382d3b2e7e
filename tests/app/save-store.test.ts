import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { pegGame } from '../../src/sim/shadow-bounce/playable';
import { verify } from '../../src/sim/verify';
import { finish } from '../../src/sim/work';
import { newRecording } from '../support/replays';
import { page } from '../support/storage';

const KEY = 'shadow-bounce/settings';

test.each(['{"version":1,"da', 'null', '{"version":1,"data":{"speed":99}}', '{"data":{}}'])(
  'the damaged %s is kept aside and reported once, and settings work on',
  (text) => {
    const items = { [KEY]: text };
    const { preferences, saves, headings } = page(items);
    preferences.change({ speed: 0.5 });
    expect(headings()).toEqual(['Your settings could not be read']);
    expect(Object.values(saves.keptAside())).toEqual([text]);
    expect(Object.values(items)).toContain(text);
    const later = page(items);
    expect([later.preferences.settings.value.speed, later.headings()]).toEqual([0.5, []]);
  },
);

test("a newer release's data stays where it is, and this release saves beside it", () => {
  const text = '{"version":2,"data":"anything"}';
  const items = { [KEY]: text };
  const { preferences, headings } = page(items);
  preferences.change({ speed: 0.5 });
  expect(headings()).toEqual(['Your settings came from a newer release']);
  expect(items[KEY]).toBe(text);
  expect(page(items).preferences.settings.value.speed).toBe(0.5);
});

test("what a newer release writes over this tab's own text is not overwritten", () => {
  const items = {};
  const { saves } = page(items);
  const slot = { name: 'note', title: 'A note', read: String };
  saves.put(slot, 'first');
  const newer = '{"version":2,"data":"anything"}';
  items['shadow-bounce/note'] = newer;
  saves.put(slot, 'second');
  expect([items['shadow-bounce/note'], saves.load(slot)]).toEqual([newer, 'second']);
});

test('damaged data with no room to be moved is still not overwritten', () => {
  const damaged = 'damaged'.padEnd(200);
  const items = { [KEY]: damaged };
  const { preferences, headings } = page(items, { room: KEY.length + 200 });
  preferences.change({ speed: 0.5 });
  preferences.change({ track: 1 });
  expect(items).toEqual({ [KEY]: damaged });
  expect(preferences.settings.value).toMatchObject({ speed: 0.5, track: 1 });
  expect(headings()).toEqual(['The game cannot save', 'Your settings could not be read']);
});

test("two tabs keep each other's settings", () => {
  const items = {};
  const [first, second] = [page(items), page(items)];
  first.preferences.change({ speed: 0.5 });
  second.preferences.change({ track: 2 });
  expect(page(items).preferences.settings.value).toMatchObject({ speed: 0.5, track: 2 });
});

test('what a tab could not store is joined with what another has stored since, once there is room', () => {
  const [items, quota] = [{}, { room: 0 }];
  const [full, other] = [page(items, quota), page(items, quota)];
  const draft = { id: 'a', game: 'breakout', name: 'Wall', text: '1', date: '2027-01-01T00:00:00.000Z' };
  const score = (points) => ({
    table: [{ score: points, status: 'won', ticks: 1, seed: 1, date: draft.date }],
  });
  full.progress.addTrophies({ first: 1 });
  full.progress.addTrophies({ second: 1 });
  full.progress.addRecords(score(10));
  full.preferences.change({ speed: 0.5 });
  full.library.put(draft);
  expect(items).toEqual({});

  quota.room = Number.POSITIVE_INFINITY;
  other.progress.addTrophies({ theirs: 1 });
  other.progress.addRecords(score(20));
  other.preferences.change({ track: 2 });
  other.library.put({ ...draft, text: '2' });
  full.progress.addTrophies({ third: 1 });

  const later = page(items);
  expect(later.progress.trophies()).toEqual({ first: 1, second: 1, third: 1, theirs: 1 });
  expect(later.progress.records().table).toMatchObject([{ score: 20 }, { score: 10 }]);
  expect(later.preferences.settings.value).toMatchObject({ speed: 0.5, track: 2 });
  expect(
    later.library
      .all()
      .map(({ text }) => text)
      .sort(),
  ).toEqual(['1', '2']);
});

test('lasting storage is asked for once there is progress, and not for a setting', () => {
  const { preferences, progress, onProgress } = page({});
  preferences.change({ speed: 0.5 });
  expect(onProgress).not.toHaveBeenCalled();
  progress.addTrophies({ star: 1 });
  expect(onProgress).toHaveBeenCalled();
});

test.each(['2026-01-01T00:00:00+01', '2026-01-01 01:00:00 +0200', '2025-12-31T23:00:00Z'])(
  'a board that was stored with the date %s opens',
  (date) => {
    const data = { id: 'a', game: 'breakout', name: 'Wall', text: '1', date };
    const { library } = page({ 'shadow-bounce/library/a': JSON.stringify({ version: 1, data }) });
    expect(library.all()).toEqual([{ ...data, date: '2025-12-31T23:00:00.000Z' }]);
  },
);

test('importing a board again never overwrites what was made of it', () => {
  const library = page({}).library;
  const theirs = { id: 'a', game: 'breakout', name: 'Wall', text: '1', date: '2027-01-01T00:00:00.000Z' };
  library.put({ ...theirs, text: '2' });
  library.adopt(theirs);
  library.put({ ...library.all().find(({ text }) => text === '1'), text: '3' });
  library.adopt(theirs);
  library.adopt(theirs);
  expect(
    library
      .all()
      .map(({ text }) => text)
      .sort(),
  ).toEqual(['1', '2', '3']);
});

test('storage of version 1 opens whole', () => {
  const { preferences, progress, headings } = page(
    JSON.parse(readFileSync('tests/stored/storage-v1.json', 'utf8')),
  );
  expect(preferences.settings.value).toMatchObject({ isMusicOn: false, quality: 'low' });
  expect(progress.standings(pegGame.format)[0].scores).toMatchObject([{ status: 'lost', seed: 1 }]);
  expect(finish(verify(pegGame, progress.runs.load(pegGame.format, 'classic').run)).state).toMatchObject({
    phase: 'flying',
    turn: 2,
  });
  expect(headings()).toEqual([]);
});

test('a tab that has fallen behind does not undo the progress of another', () => {
  const items = {};
  const [behind, ahead] = [page(items), page(items)];
  const [early, late] = [newRecording(), newRecording()];
  for (const run of [early, late]) run.send({ type: 'fire', aim: { x: 20, y: 32 } });
  behind.progress.keep(early, null);
  while (late.state.phase === 'flying') late.tick();
  ahead.progress.keep(late, null);
  behind.progress.keep(early, null);
  expect(behind.progress.runs.load(pegGame.format, 'classic').run).toEqual(late.replay());

  late.send({ type: 'fire', aim: { x: 400, y: 300 } });
  ahead.progress.keep(late, null);
  early.tick();
  behind.progress.keep(early, null);
  expect(behind.progress.runs.load(pegGame.format, 'classic').run).toEqual(late.replay());
});
