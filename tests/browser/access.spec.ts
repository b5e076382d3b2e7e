import { expect, test } from './fixtures';

test.beforeEach(({ page }) => page.emulateMedia({ reducedMotion: 'reduce' }));

for (const viewport of [
  { width: 900, height: 500 },
  { width: 320, height: 480 },
]) {
  test(`axe reports nothing on any screen, at ${viewport.width} px`, async ({ game, page }) => {
    await page.setViewportSize(viewport);
    const { audit } = game;
    const visit = async (name) => {
      await game.screen().getByRole('button', { name }).click();
      await game.button('Back').waitFor();
      await audit(name);
      await game.button('Back').click();
    };
    await game.open();
    await game.closePanel();
    await audit('title');
    await visit('Help');
    await visit('Settings');
    await game.button('Play Classic').click();
    await audit('play');
    await game.button('Pause').click();
    await game.drop({ 'bad.csv': 'red,1,1' });
    await page.getByRole('alert').waitFor();
    await audit('pause, with a message');
    await game.button('Dismiss').click();
    await game.button('Restart').last().click();
    await game.loseRun();
    await audit('lost');
    await game.button('Title screen').click();
    await visit('Best');
    await game.drop({ '1.csv': 'blue,512,300', '2.csv': 'blue,512,300' });
    await expect(game.hud('Board')).toHaveText('1/2');
    for (const name of ['Board cleared', 'You won']) {
      await game.fire(512, 300);
      await game.finishTurn();
      await game.reach(name);
      await audit(name);
      await page.keyboard.press('Enter');
    }
  });
}

test('Tab reaches every control of a screen, each with a visible focus', async ({ game, page }) => {
  await game.open('');
  await game.button('Settings').click();
  await game.button('Back').waitFor();
  const controls = await game.screen().locator('button, input').all();
  for (const control of controls.toReversed().slice(1)) {
    await page.keyboard.press('Shift+Tab');
    await expect(control).toBeFocused();
    await expect(control).toHaveCSS('outline-style', 'solid');
  }
  await page.keyboard.press('Escape');
  await expect(game.button('Settings')).toBeFocused();
});

test("a turn's result and the run's are announced", async ({ game, page }) => {
  await game.start();
  await game.fire(20, 40);
  await game.finishTurn();
  await expect(page.getByRole('status')).toHaveText(
    /^\d+ pegs cleared\. 4 red pegs and 19 shots left\. Score \d+\.$/,
  );
  await game.winOnePeg();
  await expect(page.getByRole('status')).toHaveText(/^You won\..*Score: 47,600\. A new best score$/);
});

test('reduced motion follows the system, and can be set', async ({ game, page }) => {
  const isMoving = async () => {
    const before = (await game.view()).tick;
    await game.seconds(0.5);
    return (await game.view()).tick > before;
  };
  await game.open();
  await game.closePanel();
  expect(await isMoving()).toBe(false);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await expect.poll(isMoving).toBe(true);
  await game.button('Settings').click();
  await game.button('Reduced').click();
  await game.button('Back').click();
  expect(await isMoving()).toBe(false);
});

test('the game-speed setting slows the ticks', async ({ game, page }) => {
  await game.start();
  await game.button('Pause').click();
  await game.button('Settings').click();
  await page.getByRole('slider', { name: 'Game speed' }).fill('0.5');
  await game.button('Back').click();
  await game.button('Resume').click();
  await game.frames(1, 0);
  await game.seconds(1);
  expect((await game.view()).tick).toBe(30);
});

test('with one switch the aim sweeps, and a click anywhere fires or goes on', async ({ game, page }) => {
  await game.start();
  await game.choose('One switch', 'On');
  await game.frames(1, 0);
  await game.seconds(1);
  await game.fire(20, 700);
  const [{ vx, vy }] = (await game.view()).balls;
  expect((Math.atan2(vx, vy) * 180) / Math.PI).toBeCloseTo(24, 1);
  await page.keyboard.press('p');
  await page.mouse.click(5, 5);
  await expect(game.screen()).toHaveCount(0);
});
