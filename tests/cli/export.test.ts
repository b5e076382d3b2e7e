import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { writeSetFile } from '../../src/formats/board-set';
import { grid } from '../support/boards';
import { BIN, file, folder, launch, run } from './command';

const TITLE = `</script><b>$& $' "Ñ" 🎈 \u200fשלום`;
const INVENTORY = 'shadow-bounce-export.json';
const [one, two] = [file('one.csv', 'blue_peg,512,300'), file('two.csv', 'blue_peg,100,300')];
const WAVES = {
  game: 'invaders',
  title: 'Waves',
  author: 'A tester',
  mode: 'endless',
  tuning: { shipSpeed: 12 },
  boards: [grid('1.3'), { name: 'last', rows: ['22'] }],
};
const waves = file('waves.set.json', writeSetFile(WAVES));

const text = (...path) => readFileSync(join(folder, ...path), 'utf8');
const setInPage = (page) => JSON.parse(/id="board-set">(.*?)<\/script>/s.exec(page)[1]);
const revisions = (site) => text(site, 'sw.js').match(/(?<="revision":")\w+/g);
/** Every file in a folder, with its contents. */
const contents = (site) =>
  Object.fromEntries(
    readdirSync(join(folder, site), { recursive: true })
      .filter((path) => statSync(join(folder, site, path)).isFile())
      .map((path) => [path.replaceAll('\\', '/'), readFileSync(join(folder, site, path), 'latin1')]),
  );

test('a site opens on its boards in order, and its title stays text', () => {
  const options = ['--title', TITLE, '--mode', 'adventure', '--tuning', file('low.json', '{"gravity": 0.1}')];
  expect(run('export', two, one, '--out', 'a/site/', '--zip', ...options)).toMatchObject({
    status: 0,
    stdout: 'a/site/\na/site.zip\n',
    stderr: '',
  });
  const page = text('a/site/index.html');
  expect(setInPage(page)).toMatchObject({
    title: TITLE,
    mode: 'adventure',
    tuning: { gravity: 0.1 },
    boards: [{ name: 'two' }, { name: 'one' }],
  });
  expect(page).not.toContain('<b>');
  expect(
    /<title>(.*)<\/title>/.exec(page)[1].replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code)),
  ).toBe(TITLE);
  expect(JSON.parse(text('a/site/manifest.webmanifest')).name).toBe(TITLE);
  const zipped = Object.entries(unzipSync(readFileSync(join(folder, 'a/site.zip'))));
  expect(Object.fromEntries(zipped.map(([path, bytes]) => [path, strFromU8(bytes, true)]))).toEqual(
    contents('a/site'),
  );
});

test("a second export reaches returning players, drops its own old files and keeps the user's", () => {
  run('export', one, '--out', 'again');
  const before = revisions('again');
  const { files } = JSON.parse(text('again', INVENTORY));
  file(`again/${INVENTORY}`, JSON.stringify({ files: [...files, 'assets/old.js'] }));
  for (const path of ['assets/old.js', 'assets/mine.png', 'CNAME']) file(`again/${path}`, 'x');
  expect(run('export', two, '--out', 'again').status).toBe(0);
  expect(revisions('again').filter((revision) => !before.includes(revision))).toHaveLength(2);
  expect(Object.keys(contents('again')).sort()).toEqual(
    [...files, INVENTORY, 'CNAME', 'assets/mine.png'].sort(),
  );
});

test('a folder or a zip that export did not make is left alone, and nothing else is written', () => {
  mkdirSync(join(folder, 'theirs'));
  file('theirs/index.html', 'mine');
  const refused = { status: 1, stdout: '', stderr: expect.stringContaining('left alone') };
  expect(run('export', one, '--out', 'theirs')).toMatchObject(refused);
  expect(contents('theirs')).toEqual({ 'index.html': 'mine' });
  file('taken.zip', 'mine');
  expect(run('export', one, '--out', 'taken', '--zip')).toMatchObject(refused);
  expect([existsSync(join(folder, 'taken')), text('taken.zip')]).toEqual([false, 'mine']);
});

test('an --out that is named as a zip is only that, and can be written again', () => {
  for (const board of [one, two])
    expect(run('export', board, '--out', 'game.zip', '--zip').stdout).toBe('game.zip\n');
  expect(setInPage(strFromU8(unzipSync(readFileSync(join(folder, 'game.zip')))['index.html'])).title).toBe(
    'two',
  );
  expect(existsSync(join(folder, 'game'))).toBe(false);
});

test.skipIf(process.platform === 'win32')('a write that fails half way leaves all as it was', () => {
  const withLittleRoom = (out) =>
    spawnSync(
      'sh',
      ['-c', 'ulimit -f 200; exec "$@"', '', process.execPath, BIN, 'export', two, '--out', out],
      { cwd: folder },
    );
  run('export', one, '--out', 'full');
  const before = contents('full');
  expect([withLittleRoom('full').status, withLittleRoom('new/full').status]).toEqual([1, 1]);
  expect(contents('full')).toEqual(before);
  expect(existsSync(join(folder, 'new'))).toBe(false);
});

test.each([
  [[one], 2, '--out'],
  [[one, '--out', 'none', '--mode', 'zen'], 2, 'zen'],
  [[one, '--out', 'none', '--title', 'x'.repeat(81)], 2, '80 characters'],
  [[one, file('bad.csv', 'blue_peg,1'), '--out', 'none'], 1, 'bad.csv, line 1'],
  [[waves, '--out', 'none', '--game', 'breakout'], 1, 'this set is for invaders'],
])('export %j writes nothing', (words, status, reason) => {
  expect(run('export', ...words)).toMatchObject({
    status,
    stdout: '',
    stderr: expect.stringContaining(reason),
  });
  expect(existsSync(join(folder, 'none'))).toBe(false);
});

test('a set file brings its game, title, mode and tuning to each command, unless an option overrules them', async () => {
  run('export', waves, '--out', 'waves', '--author', 'Another');
  expect(setInPage(text('waves/index.html'))).toMatchObject({ ...WAVES, author: 'Another' });
  const { first: url } = await launch(waves, '--no-open', '--port', '0');
  expect(setInPage(await (await fetch(url)).text())).toMatchObject(WAVES);
  expect(run('check', waves, '--json').lines()).toMatchObject([
    { ...WAVES, boards: [{}, { name: 'last', cells: [['2', '2']] }] },
  ]);
  run('simulate', waves, '--max-ticks', '1', '--record', 'run.json');
  const { title: _title, author: _author, ...played } = WAVES;
  expect(JSON.parse(text('run.json'))).toMatchObject({ ...played, result: { ranked: false } });
});
