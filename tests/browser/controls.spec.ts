import { readFileSync } from 'node:fs';
import { expect, test } from './fixtures';
import { findLayoutFaults } from './layout-faults';
import { padOf } from './pad';

const shotsFired = async (game) => 20 - (await game.view()).shots;
const isCaptured = (page) => () => page.evaluate('document.pointerLockElement !== null');

async function openControls(game) {
  await game.page.keyboard.press('h');
  await game.button('Controls').click();
  await game.button('Reset keys and buttons').waitFor();
}

async function closeMenus(game) {
  while ((await game.page.locator('.screen').count()) > 0) await game.page.keyboard.press('Escape');
}

test('a rebound key works, is shown, and lasts through a reload, a reset and an import', async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await game.start();
  await openControls(game);
  // The Enter that chooses is still held, and repeats.
  await game.button('Fire, key: Space').focus();
  await page.keyboard.down('Enter');
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await page.keyboard.press('Control');
  await expect(page.getByRole('alert')).toContainText('needs that key');
  await game.audit('the prompt');
  await page.keyboard.press('m');
  await expect(game.button('Fire, key: M')).toBeFocused();
  await expect(page.getByRole('status')).toContainText('M is also used for: Music.');
  await game.audit('controls, with a clash');
  expect(await page.evaluate(findLayoutFaults)).toEqual([]);
  await game.button('Pause, key: P').click();
  await page.keyboard.press('Escape');
  await game.button('Pause, key: P').click();
  await page.keyboard.press('o');

  await page.reload();
  await game.started();
  await game.closePanel();
  await expect(game.button('Pause')).toHaveAttribute('aria-keyshortcuts', 'O');
  await page.keyboard.press('Space');
  expect(await shotsFired(game)).toBe(0);
  await page.keyboard.press('m');
  expect(await shotsFired(game)).toBe(1);
  await expect(game.button('Music')).toHaveAttribute('aria-pressed', 'true');
  await page.evaluate(
    "dispatchEvent(new KeyboardEvent('keydown', { key: 'o', code: 'KeyO', isComposing: true }))",
  );
  await expect(game.screen()).toHaveCount(0);

  await page.keyboard.press('o');
  await game.button('Settings').click();
  const downloading = page.waitForEvent('download');
  await game.button('Export').click();
  const saves = readFileSync(await (await downloading).path(), 'utf8');
  await game.button('Controls').click();
  await game.button('Reset keys and buttons').click();
  await expect(game.button('Fire, key: Space')).toBeVisible();
  await expect(game.screen()).not.toContainText('also used');
  await game.drop({ 'saves.json': saves });
  await game.screen('Shadow Bounce').waitFor();
  await page.keyboard.press('h');
  await expect(page.getByRole('row', { name: 'Fire M or Enter' })).toBeVisible();
});

test('a pad alone rebinds a button, and the press that binds does nothing else', async ({ game }) => {
  const { tap } = padOf(game);
  await game.start();
  await openControls(game);
  await game.button('Fire, gamepad: A').focus();
  await tap('a', 'b', 'a', 'x');
  await expect(game.button('Fire, gamepad: X')).toBeFocused();
  await tap('b', 'b', 'a');
  await expect(game.button('Music')).toHaveAttribute('aria-pressed', 'true');
  expect(await shotsFired(game)).toBe(0);
  await tap('x');
  expect(await shotsFired(game)).toBe(1);
});

test('one switch can be any key, and then presses buttons', async ({ game, page }) => {
  await game.start();
  await game.choose('One switch', 'On');
  await openControls(game);
  await page.keyboard.press('Space');
  await page.keyboard.press('F7');
  await expect(game.button('Fire, key: F7')).toHaveAttribute('data-lit');
  await game.button('Back').focus();
  await page.keyboard.press('F7');
  await expect(game.screen('How to play')).toBeVisible();
});

test('a captured mouse moves the paddle, its loss pauses, and a refusal leaves the plain mouse', async ({
  game,
  page,
}) => {
  await game.startGame('breakout');
  await openControls(game);
  const loading = page.waitForResponse(/mouse-capture/);
  await page.getByRole('group', { name: 'Capture the mouse' }).getByRole('button', { name: 'On' }).click();
  await page.getByRole('slider', { name: 'Sensitivity' }).fill('2');
  await loading;
  await closeMenus(game);
  await expect.poll(isCaptured(page)).toBe(true);
  const { width } = await game.field();
  // With no window, Chromium adds moves of its own to a captured mouse, so this one is made and measured in one task.
  const travel = await page.evaluate(() => {
    const move = (movementX) => {
      document.pointerLockElement.dispatchEvent(new MouseEvent('mousemove', { movementX }));
      return window.shadowBounce.advance(5).paddle.x;
    };
    const side = move(-1000);
    return move(40) - side;
  });
  expect(travel).toBeCloseTo((2 * 40 * 1024) / width, -1);

  await page.keyboard.press('p');
  await expect.poll(isCaptured(page)).toBe(false);
  await game.button('Resume').click();
  await expect.poll(isCaptured(page)).toBe(true);
  await game.holdClock();
  await page.evaluate('document.exitPointerLock()');
  await game.screen('Paused').waitFor();
  await page.keyboard.press('Escape');
  await expect(game.screen('Paused')).toBeVisible();

  await page.evaluate("Element.prototype.requestPointerLock = () => Promise.reject(new Error('refused')), 0");
  await page.keyboard.press('p');
  await page.mouse.move(...(await game.onScreen(250, 400)));
  expect((await game.advance(1)).paddle.x).toBeCloseTo(250, -1);
  await expect(game.screen()).toHaveCount(0);
});
