import { expect, test } from 'vitest';
import { Sets } from '../../../src/app/features/editor/sets';
import { storagePrefix } from '../../../src/app/features/published/storage-prefix';
import { SetStore } from '../../../src/app/services/storage/sets';
import { page } from '../../support/storage';

const [a, b, c] = [{ id: 'a' }, { id: 'b' }, { id: 'c' }];
const tab = (items) => new Sets(new SetStore(page(items).saves), 'pegs');

test('a set keeps its order over a reload, and over the deletion of a board', () => {
  const items = {};
  const sets = tab(items);
  for (const draft of [a, b, c]) sets.toggle(draft);
  sets.swap(a, c);
  expect(tab(items).among([a, c])).toEqual([c, a]);
  expect(tab(items).among([a, b, c])).toEqual([c, b, a]);
});

test("two tabs keep each other's changes to a set, and a new set leaves it alone", () => {
  const items = {};
  const first = tab(items);
  first.toggle(a);
  const second = tab(items);
  first.change({ title: 'One' });
  second.toggle(b);
  second.choose();
  second.toggle(c);
  expect(first.current).toMatchObject({ title: 'One', boards: ['a', 'b'] });
  expect(first.all()).toHaveLength(2);
});

test('an imported set joins one of the same id that differs, once', () => {
  const store = new SetStore(page({}).saves);
  const set = { id: 's', game: 'pegs', boards: ['a'], date: '2026-01-01T00:00:00.000Z' };
  for (const title of ['Ours', 'Theirs', 'Theirs', 'Ours']) store.adopt({ ...set, title });
  expect(store.all().map(({ title }) => title)).toEqual(['Ours', 'Theirs']);
});

test("a site's saves outlast new boards and a new upload, and differ by title, author and folder", () => {
  const set = { game: 'pegs', title: 'One', author: 'A tester', boards: [] };
  const prefix = storagePrefix(set, '/html/100/');
  expect(storagePrefix({ ...set, boards: [a] }, '/html/200-7/index.html')).toBe(prefix);
  const others = [{ title: 'Two' }, { author: 'Another' }].map((change) =>
    storagePrefix({ ...set, ...change }, '/html/100/'),
  );
  expect(new Set([prefix, ...others, storagePrefix(set, '/1/'), storagePrefix(set, '/2/')]).size).toBe(5);
});
