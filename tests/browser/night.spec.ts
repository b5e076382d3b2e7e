import { expect, test } from './fixtures';
import { findLayoutFaults } from './layout-faults';

const SIZES = [
  { width: 320, height: 568 },
  { width: 740, height: 360 },
];
const LONE_PEGS = Object.fromEntries([1, 2, 3, 4, 5].map((each) => [`lone ${each}.csv`, 'blue_peg,512,300']));

test.use({ hasTouch: true, permissions: ['clipboard-read', 'clipboard-write'] });

const cards = (game) => game.page.locator('.card strong');

/** Audits the screen in view, and checks its layout on a phone, upright and on its side. */
async function check(game, name) {
  const usual = game.page.viewportSize();
  // A spark that lands on the score makes it swell.
  await expect(game.page.locator('.spark')).toHaveCount(0);
  for (const size of SIZES) {
    await game.page.setViewportSize(size);
    await game.finishAnimations();
    expect.soft(await game.page.evaluate(findLayoutFaults), `${name} at ${size.width}`).toEqual([]);
  }
  await game.page.setViewportSize(usual);
  await game.audit(name);
}

async function clearBoard(game, screen = 'Pick an upgrade') {
  await game.fire(513, 300);
  await game.finishTurn();
  await game.reach(screen);
  await game.seconds(1);
}

test('offers are answered once each, by every way of input, and outlast a reload', async ({ game, page }) => {
  await game.startGame('shadow-bounce', '&mode=night');
  await game.drop(LONE_PEGS);
  await expect(game.hud('Hour')).toHaveText('1/5');
  await clearBoard(game);
  await expect(page.locator('.card mark')).toHaveCount(3);
  await check(game, 'offer');
  const first = await cards(game).allTextContents();
  await game.holdClock();
  await game.button('Fresh offer (1)').press('Space');
  await page.keyboard.press('Space');
  await expect(cards(game)).not.toHaveText(first);
  const fresh = await cards(game).allTextContents();
  await game.nextTask();
  await page.reload();
  await game.started();
  await game.closePanel();
  await page.keyboard.press('Escape');
  await game.button('Resume').click();
  await expect(cards(game)).toHaveText(fresh);
  await page.locator('.cards').evaluate(({ children }) => [...children].map((card) => card.click()));
  await page.keyboard.press('u');
  await expect(game.screen('Upgrades').locator('strong')).toHaveText([fresh[0]]);
  await check(game, 'upgrades');
  await page.keyboard.press('u');
  await check(game, 'play');

  await clearBoard(game);
  await page.keyboard.press('3');
  await clearBoard(game);
  await expect(game.screen()).toContainText("Next hour's twist");
  await cards(game).last().tap();
  await game.seconds(1);
  await game.choose('One switch', 'On');
  await page.evaluate('window.setInterval = (step) => Object.assign(testing, { step })');
  await game.button('Hint (makes the run unranked)').click();
  await expect(page.getByRole('status').first()).toContainText('Best found');
  await game.frames(1);
  await game.button('Fire the hint').click();
  await game.finishTurn();
  await game.reach('Pick an upgrade');
  const lit = await cards(game).nth(1).textContent();
  await page.evaluate('testing.step()');
  await expect(page.locator('.card').nth(1)).toBeFocused();
  await cards(game).first().click({ force: true });
  await page.keyboard.press('u');
  await expect(game.screen('Upgrades')).toContainText(lit);
  await page.keyboard.press('u');
  await game.choose('One switch', 'Off');

  await clearBoard(game, 'Dawn');
  await expect(game.screen()).toContainText('5/5');
  await check(game, 'summary');
  await game.button('Replay and share').click();
  await game.button('Watch').click();
  await expect(async () => {
    await game.seconds(1);
    expect(await page.locator('.past-offer [data-picked="true"]').allTextContents()).toEqual([
      `${fresh[0]}Picked`,
    ]);
  }).toPass({ intervals: [0] });
  await check(game, 'replay');
  await page.locator('.replay-bar').getByRole('button', { name: 'Upgrades' }).click();
  await expect(game.screen('Upgrades')).toContainText(fresh[0]);
});

test('the daily keeps a streak and is copied with its link; a level lasts through a restart and a challenge', async ({
  game,
  page,
}) => {
  const trophies = { 'daily/20270228': 99_999, 'night/won/1': 5, 'night/met/twin': 1 };
  await page.addInitScript((data) => {
    if (location.host) localStorage['shadow-bounce/trophies'] ??= JSON.stringify({ version: 1, data });
  }, trophies);
  await page.clock.setFixedTime('2027-03-01T12:00:00Z');
  await game.open();
  await game.closePanel();
  await game.button('Adventure map').click();
  await game.button('Daily night (1-day streak)').click();
  while ((await game.view()).shots > 0) {
    await game.fire(20, 20);
    await game.finishTurn();
  }
  await game.reach('Out of shots');
  await expect(game.screen()).toContainText('2-day streak');
  await game.button('Copy result').click();
  await page.getByText('Result copied, with its link').first().waitFor();
  const lines = (await page.evaluate(() => navigator.clipboard.readText())).split('\n');
  expect(lines[0]).toBe('Night run · Daily: Mar 1, 2027');
  expect(await page.evaluate((link) => window.shadowBounce.verify(link), lines.at(-1))).toMatchObject({
    ranked: true,
  });

  await game.button('Night run').click();
  await expect(page.getByRole('group', { name: 'Level' }).locator('small')).toHaveText([
    /^Won, best/,
    'Open',
    'Locked',
    'Locked',
    'Locked',
  ]);
  await check(game, 'levels');
  await page.getByRole('button', { name: /^Collection 1\// }).click();
  await expect(game.screen('Collection').locator('strong')).toHaveCount(1);
  await check(game, 'collection');
  await game.button('Back').click();
  await game.button('Play level 2').click();
  await game.button('Restart').click();
  await game.fire(400, 300);
  await game.button('Pause').click();
  await game.button('Replay').click();
  const link = await page.getByRole('textbox', { name: 'Challenge link' }).inputValue();
  await page.goto('about:blank');
  await game.open(link);
  await expect(game.screen('Score confirmed')).toContainText('Level 2');
  await game.button('Beat it').click();
  await expect(page.locator('.hud-second')).toContainText('Level 2');
});

test('one switch leaves the summary for the title', async ({ game, page }) => {
  await game.startGame('shadow-bounce', '&mode=night');
  await game.drop({ 'lone.csv': 'blue_peg,512,300' });
  await expect(game.hud('Hour')).toHaveText('1/1');
  await game.fire(513, 300);
  await game.choose('One switch', 'On');
  await page.evaluate('window.setInterval = (step) => void Object.assign(testing, { step })');
  await game.finishTurn();
  await game.reach('Dawn');
  await game.seconds(1);
  await check(game, 'summary with one switch');
  for (const name of ['Play again', 'Copy result']) {
    await expect(game.button(name)).toHaveAttribute('data-lit');
    await page.evaluate('testing.step()');
  }
  await expect(game.button('Title screen')).toBeFocused();
  await page.mouse.click(5, 5);
  await expect(page.locator('.page')).toHaveAttribute('data-title', 'true');
});

test('a card neither shows nor answers to a digit that is bound to a shortcut', async ({ game, page }) => {
  await game.startGame('shadow-bounce', '&mode=night');
  await game.drop(LONE_PEGS);
  await expect(game.hud('Hour')).toHaveText('1/5');
  await clearBoard(game);
  await expect(page.locator('.card .digit')).toHaveText(['1', '2', '3']);
  await page.keyboard.press('h');
  await game.button('Controls').click();
  await game.button('Music, key: M').click();
  await page.keyboard.press('2');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  await expect(page.locator('.card .digit')).toHaveText(['1', '3']);
  await expect(page.locator('.card').nth(1)).not.toHaveAttribute('aria-keyshortcuts');
  await game.seconds(1);
  await page.keyboard.press('2');
  await expect(cards(game)).toHaveCount(3);
  await page.keyboard.press('3');
  await expect(game.hud('Hour')).toHaveText('2/5');
});

test('one switch reaches the daily from the title', async ({ game, page }) => {
  await page.clock.setFixedTime('2027-03-01T12:00:00Z');
  await game.open('');
  await page.evaluate('window.setInterval = (step) => void Object.assign(testing, { step })');
  await game.button('Settings').click();
  await page.getByRole('group', { name: 'One switch' }).getByRole('button', { name: 'On' }).click();
  await game.button('Back').click();
  await page.evaluate('testing.step()');
  await page.keyboard.press('Space');
  await expect(game.button('Play level 1')).toBeFocused();
  await page.evaluate('testing.step()');
  await page.mouse.click(5, 5);
  await expect(page.locator('.hud-second')).toContainText('Daily');
  await page.keyboard.press('Space');
  await page.keyboard.press('p');
  await game.button('Night run').click();
  await expect(game.button('Continue daily Mar 1, 2027')).toBeFocused();
});
