import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Notices } from '../../src/app/notices';
import { Library } from '../../src/app/storage/library';
import { Preferences } from '../../src/app/storage/preferences';
import { Progress } from '../../src/app/storage/progress';
import { Vault } from '../../src/app/storage/vault';
import { pegGame } from '../../src/sim/shadow-bounce/game';
import { verify } from '../../src/sim/verify';
import { finish } from '../../src/sim/work';
import { newRecording } from '../support/replays';

const KEY = 'shadow-bounce/settings';

/** A page over some stored items. While `isFull`, storage takes no new keys. */
function page(items, { isFull = false } = {}) {
  const storage = {
    getItem: (key) => items[key] ?? null,
    setItem(key, text) {
      if (isFull && !(key in items)) throw new DOMException('Full', 'QuotaExceededError');
      items[key] = text;
    },
    removeItem: (key) => delete items[key],
    key: (index) => Object.keys(items)[index],
    get length() {
      return Object.keys(items).length;
    },
  };
  const notices = new Notices();
  const vault = new Vault(() => storage, notices);
  const headings = () => notices.shown.value.map(({ heading }) => heading);
  return { vault, preferences: new Preferences(vault), progress: new Progress(vault), headings };
}

test.each(['{"version":1,"da', 'null', '{"version":1,"data":{"speed":99}}', '{"data":{}}'])(
  'the damaged %s is kept aside and reported once, and settings work on',
  (text) => {
    const items = { [KEY]: text };
    const { preferences, vault, headings } = page(items);
    preferences.change({ speed: 0.5 });
    expect(headings()).toEqual(['Your settings could not be read']);
    expect(Object.values(vault.keptAside())).toEqual([text]);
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

test('damaged data with no room to be moved is still not overwritten', () => {
  const items = { [KEY]: 'damaged' };
  const { preferences, headings } = page(items, { isFull: true });
  preferences.change({ speed: 0.5 });
  preferences.change({ track: 1 });
  expect(items).toEqual({ [KEY]: 'damaged' });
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

test('importing a board again never overwrites what was made of it', () => {
  const library = new Library(page({}).vault);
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
  expect(finish(verify(pegGame, progress.savedRun(pegGame.format).run)).state).toMatchObject({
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
  expect(behind.progress.savedRun(pegGame.format).run).toEqual(late.replay());

  late.send({ type: 'fire', aim: { x: 400, y: 300 } });
  ahead.progress.keep(late, null);
  early.tick();
  behind.progress.keep(early, null);
  expect(behind.progress.savedRun(pegGame.format).run).toEqual(late.replay());
});
