import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import sirv from 'sirv';
import { INSTALL_MILLISECONDS, install, installPaths } from '../support/install';
import { startHost } from './deployments';
import { drive, expect, test } from './fixtures';

const TITLE = '</script> $& "Pegs" 🎈';
const ITCH_SANDBOX =
  'allow-scripts allow-same-origin allow-pointer-lock allow-popups allow-forms allow-modals';

test.use({ serviceWorkers: 'allow' });

const scratch = (path) => test.info().outputPath(path);
const project = join(tmpdir(), `shadow-bounce-${randomUUID()}`);
const { bin, user } = installPaths(project);
/** Runs the command of the packed and installed package. */
const command = (...words) => execFileSync(process.execPath, [bin, ...words], { cwd: user });

test.describe.configure({ mode: 'default' });
test.beforeAll(() => {
  test.setTimeout(INSTALL_MILLISECONDS);
  install(project);
});
test.afterAll(() => rmSync(project, { recursive: true }));

/** Exports a board of one peg to a folder of the host. */
function exportPeg(folder, y, ...options) {
  writeFileSync(scratch('lone.csv'), `blue_peg,512,${y}`);
  command('export', scratch('lone.csv'), '--out', scratch(`www/${folder}`), '--title', TITLE, ...options);
}

async function hostFolder() {
  const host = await startHost();
  mkdirSync(scratch('www'), { recursive: true });
  const files = sirv(scratch('www'), { dev: true });
  host.respond = (request, response) =>
    files(request, response.setHeader('access-control-allow-origin', '*'));
  return host;
}

test('an exported site is its own game, with its own saves, offline and after a second export', async ({
  game,
  page,
}) => {
  const host = await hostFolder();
  const site = `${host.url}games/one/`;
  const options = ['--author', 'A tester', '--mode', 'adventure', '--tuning', 'arcade'];
  exportPeg('games/one', 300, ...options);
  exportPeg('games/two', 300, ...options);
  cpSync('dist/site', scratch('www'), { recursive: true });
  await game.open(`${site}?debug`);
  await game.closePanel();
  await expect(page).toHaveTitle(TITLE);
  await expect(game.screen(TITLE)).toContainText('by A tester');
  await game.button('Play').click();
  await game.fire(512, 300);
  await game.finishTurn();
  await game.reach('Board cleared');
  await expect(page.getByRole('dialog')).toContainText('A new best score');
  await game.button('Replay and share').click();
  const challenge = await page.getByRole('textbox', { name: 'Challenge link' }).inputValue();
  await game.button('Back').click();
  await game.button('Play again').click();
  await game.fire(20, 60);
  await page.waitForFunction('navigator.serviceWorker.controller', null, { polling: 100 });

  for (const other of ['games/two/', '']) {
    await game.open(host.url + other);
    await expect(page.getByRole('button', { name: /^(Continue|Best)/ })).toHaveCount(0);
  }

  exportPeg('games/one', 400, ...options);
  await page.addInitScript(() => {
    window.takenOver = new Promise((resolve) => {
      navigator.serviceWorker?.addEventListener('controllerchange', resolve);
    });
  });
  await game.open(site);
  await page.evaluate('takenOver');
  host.stop();
  await page.goto('about:blank');
  await game.open(challenge);
  expect(await page.locator('#board-set').textContent()).toContain('"y":400');
  await expect(game.screen('Score confirmed')).toBeVisible();
  await game.button('Back').click();
  await game.button('Continue').click();
  await expect(page.locator('.hud')).toContainText(['lone']);
});

test('it plays in a sandboxed frame on another origin, with storage and without', async ({ page }) => {
  const [host, portal] = [await hostFolder(), await startHost()];
  exportPeg('html/1', 300);
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  await drive(page, portal.url);
  portal.respond = ({ url }, response) =>
    response
      .setHeader('content-type', 'text/html')
      .end(
        `<iframe width="800" height="450" sandbox="${url === '/' ? ITCH_SANDBOX : 'allow-scripts'}" src="${host.url}html/1/index.html"></iframe>`,
      );
  for (const [path, complaints] of [
    ['', 0],
    ['no-storage', 1],
  ]) {
    await page.goto(portal.url + path);
    const frame = page.frameLocator('iframe');
    await frame.getByRole('button', { name: 'Play', exact: true }).click();
    const shots = frame.locator('.hud .figure-label:text-is("Shots") + .figure-value');
    await expect(shots).toHaveText('20');
    await frame.locator('.field canvas[width]').click();
    await expect(shots).toHaveText('19');
    await expect(frame.getByText('The game cannot save')).toHaveCount(complaints);
  }
  expect(errors).toEqual([]);
  for (const server of [host, portal]) server.stop();
});

test("the editor's set outlasts a reload, a link and a file, and its zip is the command's", async ({
  game,
  page,
}) => {
  const host = await hostFolder();
  // The editor of an exported site has the most to undo.
  exportPeg('one', 300, '--author', 'Someone else');
  const press = async (...labels) => {
    for (const label of labels) await game.button(label).click();
  };
  const saved = async (label) => (await Promise.all([page.waitForEvent('download'), press(label)]))[0].path();
  const toSet = ['Library', 'Edit and publish the set'];
  await game.open(`${host.url}one/`);
  await press('Editor');
  await page.locator('.editor').waitFor();
  await game.drop({ 'a.csv': 'blue_peg,100,300', 'b.csv': 'blue_peg,200,300' });
  await expect(page.getByRole('textbox', { name: 'Board name' })).toHaveValue('a');
  await press('Library', 'Put a in the set', 'Put b in the set', 'Edit and publish the set', 'Move b up');
  await page.getByLabel('Title').fill('My pegs');
  await page.getByLabel('Author').fill('A tester');
  await page.getByRole('combobox', { name: 'Mode' }).selectOption('Adventure');
  await page.getByLabel('Tuning').selectOption('Arcade');
  await game.audit('set');

  await game.open(`${host.url}one/`);
  await press('Editor', ...toSet);
  const file = await saved('Save file');
  const text = readFileSync(file, 'utf8');
  expect(JSON.parse(text)).toMatchObject({
    title: 'My pegs',
    author: 'A tester',
    mode: 'adventure',
    tuning: { gravity: expect.any(Number) },
    boards: [{ name: 'b' }, { name: 'a' }],
  });
  command('export', file, '--out', scratch('site.zip'));
  const unzipped = (path) =>
    Object.entries(unzipSync(readFileSync(path))).map(([name, bytes]) => [
      name,
      Buffer.from(bytes).toString('base64'),
    ]);
  expect(unzipped(await saved('Download site'))).toEqual(unzipped(scratch('site.zip')));

  await press('Share a link');
  const { hash } = new URL(await page.getByRole('textbox', { name: 'Board link' }).inputValue());
  await page.evaluate((given) => Object.assign(location, { hash: given }), hash);
  await expect(game.screen('My pegs')).toContainText('by A tester');
  await press('Remix', ...toSet);
  expect(readFileSync(await saved('Save file'), 'utf8')).toBe(text);

  await game.drop({ 'other.set.json': text.replace('My pegs', 'Dropped') });
  await press(...toSet);
  await expect(page.getByLabel('Title')).toHaveValue('Dropped');
  host.respond = (_, response) => response.writeHead(200).end('<!doctype html>Sign in to this network');
  await press('Download site');
  await expect(page.getByRole('alert')).toContainText('The site was not made');
  host.stop();
});
