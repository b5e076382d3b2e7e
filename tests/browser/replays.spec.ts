import { readFileSync } from 'node:fs';
import { drive, expect, test } from './fixtures';

const GOLDEN = readFileSync('tests/stored/replays/classic-won.json', 'utf8');
const FRAGMENT = new URL(readFileSync('tests/stored/replays/classic-won.link.txt', 'utf8')).hash;

test('a run is sent as a link; a fresh profile confirms it and plays against its ghosts', async ({
  game,
  page,
  browser,
  site,
}) => {
  await game.start(5);
  await game.loseRun();
  await game.button('Replay and share').click();
  const link = await page.getByRole('textbox', { name: 'Challenge link' }).inputValue();
  const score = await game.screen('Replay').locator('.figure-value').innerText();
  expect(link.length).toBeLessThan(2000);
  await game.audit();

  const friend = await drive(await browser.newPage({ viewport: page.viewportSize() }), site, {
    hasPicture: true,
  });
  await friend.open(link.replace('#', '?debug#'));
  await friend.closePanel();
  await expect(friend.screen('Score confirmed')).toContainText(score);
  await friend.button('Beat it').click();
  await expect(friend.page.getByText(`To beat ${score}`)).toBeVisible();
  // Fired the other way, the ghost of the first flat shot is alone on the left.
  await friend.seconds(1.25);
  await friend.fire(1004, 60);
  await friend.seconds(0.5);
  const [{ x, y }] = (await friend.view()).balls;
  const [ghost, beside] = await friend.coloursAt([1024 - x + 10, y], [1024 - x + 10, y + 60]);
  expect(ghost[2]).toBeGreaterThan(beside[2] + 40);
  await friend.finishTurn();
  await friend.page.reload();
  await friend.started();
  await friend.closePanel();
  await friend.button('Continue Classic').click();
  await expect(friend.page.getByText(`To beat ${score}`)).toBeVisible();
  await friend.loseRun();
  await expect(friend.screen()).toContainText(/challenge/i);
  await friend.page.close();
});

test('a replay saved to a file opens by picker', async ({ game, page }) => {
  await game.start();
  await game.winOnePeg(1);
  await game.button('Replay and share').click();
  const download = page.waitForEvent('download');
  await game.button('Save file').click();
  const path = await (await download).path();
  await game.open('');
  const chooser = page.waitForEvent('filechooser');
  await game.button('Open files').click();
  await (await chooser).setFiles(path);
  await expect(game.screen('Score confirmed')).toContainText('A won run');
  await expect(game.screen('Score confirmed')).toContainText('custom boards');
});

test('a dropped replay is watched with pause, speed and scrubbing, and the run in hand is untouched', async ({
  game,
  page,
}) => {
  await game.start();
  await game.fire(400, 300);
  const mine = await game.advance(10);
  await game.drop({ 'theirs.json': GOLDEN });
  await game.screen('Score confirmed').waitFor();
  await game.audit();
  await game.button('Watch').click();
  const position = page.getByRole('slider', { name: 'Position' });
  await position.waitFor();
  await game.audit();
  const ticksIn = async (seconds) => {
    await game.frames(1, 0);
    const before = (await game.view()).tick;
    await game.seconds(seconds);
    return (await game.view()).tick - before;
  };
  expect(await ticksIn(0.5)).toBe(30);
  await game.button('Speed 1×').click();
  expect(await ticksIn(0.5)).toBe(60);
  await game.button('Pause replay').click();
  expect(await ticksIn(0.5)).toBe(0);
  await page.keyboard.press('p');
  expect(await ticksIn(0.25)).toBe(30);
  await position.hover();
  await page.mouse.down();
  expect(await ticksIn(0.25)).toBe(0);
  await page.mouse.move(1, 1);
  await page.mouse.up();
  expect(await ticksIn(0.25)).toBeGreaterThan(0);
  await page.keyboard.press('p');

  const { result } = JSON.parse(GOLDEN);
  await position.fill('100');
  const halfway = await game.view();
  expect(halfway.tick).toBe(Math.round(result.tick / 2));
  await position.fill('200');
  await game.seconds(1);
  await expect(game.hud('Score')).toHaveText(result.score.toLocaleString('en'));
  await position.fill('0');
  expect(await game.advance(halfway.tick)).toEqual(halfway);

  await page.keyboard.press('Escape');
  await game.button('Back').click();
  await expect(game.screen('Paused')).toBeVisible();
  expect(await game.view()).toEqual(mine);
});

test('a cut link and an edited replay are refused in words', async ({ game, page }) => {
  await game.open(FRAGMENT.slice(0, -40));
  await expect(page.getByRole('alert')).toContainText('cut short');
  await game.button('Dismiss').click();
  await game.drop({ 'edited.json': GOLDEN.replace('"score":', '"score":9') });
  await expect(page.getByRole('alert')).toContainText('it claims score');
});

test('a replay that is slow to check shows progress, and can be cancelled', async ({ game, page }) => {
  await game.start();
  const slow = JSON.parse(GOLDEN);
  slow.commands = Array(200_000).fill({ tick: 0, command: { type: 'set-seed', seed: 1 } });
  await game.drop({ 'slow.json': JSON.stringify(slow) });
  await expect(page.getByRole('progressbar')).toBeVisible();
  await game.button('Cancel').click();
  await expect(game.screen('Paused')).toBeVisible();
});
