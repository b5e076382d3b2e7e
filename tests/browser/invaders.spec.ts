import { expect, FULL_DETAIL, test } from './fixtures';
import { padOf } from './pad';

test.use({ viewport: { width: 700, height: 400 } });

const [EASY, HARD] = ['Easy: switch to hard', 'Hard: switch to easy'];

/** Holds Space and keeps the mouse under the lowest alien, leading it and stepping out from under bombs. */
async function winSprint(game) {
  const { page } = game;
  const box = await game.field();
  await page.keyboard.down('Space');
  let [before, now] = [await game.view(), await game.advance(10)];
  while (now.aliens.length > 0 && now.tick > before.tick) {
    const { id, x, y } = now.aliens.at(-1);
    const lead = (((x - before.aliens.find((alien) => alien.id === id).x) / 10) * (686 - y)) / 14;
    const threat = now.bombs.find(
      (bomb) => bomb.y > 500 && bomb.y < 745 && Math.abs(bomb.x - now.ship.x) < 110,
    );
    const wanted = threat
      ? threat.x + (now.ship.x < threat.x === threat.x > 120 || threat.x > 900 ? -90 : 90)
      : x + lead;
    await page.mouse.move(box.x + (wanted * box.width) / 1024, box.y + 100);
    [before, now] = [now, await game.advance(10)];
  }
  await page.keyboard.up('Space');
  await game.reach('You won');
  return now;
}

test.describe(() => {
  test.use({ hasSound: true });

  test('real input wins a sprint from the title, and its time is kept', async ({ game, page }) => {
    await game.open();
    await game.closePanel();
    await game.button('Invaders').click();
    await game.button('Play Sprint').click();
    await game.audit('play');
    const time = `${(await winSprint(game)).seconds.toFixed(2)} s`;
    await expect(game.screen('You won')).toContainText(`counts on easy.Time${time}Score24`);
    await expect(page.getByText('A new best time', { exact: true })).toBeVisible();
    await game.screen().getByRole('button', { name: EASY }).click();
    await game.button('Play again').click();
    expect(await game.view()).toMatchObject({ tick: 0, hard: true });
    await page.keyboard.press('p');
    await game.button('Title screen').click();
    await game.button(`Best ${time}`).click();
    await expect(game.screen('Best times on easy').getByRole('row')).toHaveCount(2);
    await game.audit('records');
  });
});

test('a sprint won after a cheat is not said to count', async ({ game, page }) => {
  await game.startGame('invaders');
  await game.drop({ 'one.txt': '1' });
  await expect(game.hud('Aliens')).toHaveText('1');
  await page.keyboard.press('l');
  await winSprint(game);
  await expect(game.screen('You won')).toContainText('The sky is clear.Time');
});

test('every button and cheat works with real input, and Space then fires', async ({ game, page }) => {
  const press = async (key) => {
    await page.keyboard.press(key);
    return game.view();
  };
  const thenSpaceFires = async () => {
    expect((await press('Space')).shot).not.toBeNull();
    expect((await game.advance(55)).shot).toBeNull();
  };
  const settings = () => page.evaluate("JSON.parse(localStorage['shadow-bounce/settings']).data");
  await game.startGame('invaders');
  await page.keyboard.down('ArrowLeft');
  expect((await game.advance(20)).ship.x).toBeLessThan(400);
  await page.keyboard.up('ArrowLeft');

  await game.button('Pause').click();
  await game.seconds(0.5);
  await expect(game.hud('Time')).toHaveText('0.3 s');
  await game.button('Resume').click();
  await game.countDown();
  await game.advance(1);
  await thenSpaceFires();
  await game.button(EASY).click();
  await thenSpaceFires();
  expect((await game.view()).hard).toBe(true);
  await game.button(HARD).click();
  await game.button('Music').click();
  await thenSpaceFires();
  expect(await settings()).toMatchObject({ isMusicOn: false });
  await game.button('Next track').click();
  await thenSpaceFires();
  expect(await settings()).toMatchObject({ isMusicOn: true, track: 1 });
  await game.button('Restart').click();
  expect(await game.view()).toMatchObject({ tick: 0, score: 0, hard: false, aliens: { length: 24 } });
  await thenSpaceFires();

  await expect(page.getByText('Unranked')).toHaveCount(0);
  expect(await press('1')).toMatchObject({ ship: { speed: 1 } });
  expect(await press('9')).toMatchObject({ ship: { speed: 9 } });
  expect(await press('B')).toMatchObject({ ship: { upgraded: true } });
  await press('l');
  await press('L');
  await expect(game.hud('Lives')).toHaveText('5');
  await expect(page.getByText('Unranked')).toBeVisible();
  await game.button('Help').click();
  await expect(game.screen()).toContainText("1–9 The ship's speedB Upgrade the gunL One more life");
});

test.describe(() => {
  test.use(FULL_DETAIL);

  test('a shot shows on easy, and leaves no trace on hard, where bombs still show', async ({
    game,
    page,
  }) => {
    // Two runs of one seed differ in nothing but the shot, which goes up the open side of the field.
    const picture = async ({ isHard, fires }) => {
      await game.startGame('invaders');
      if (isHard) await page.keyboard.press('x');
      await game.frames(1, 0);
      await page.mouse.move(...(await game.onScreen(60, 400)));
      await game.seconds(1.5);
      if (fires) await page.keyboard.press('Space');
      await game.frames(1, 200);
      // The backdrop's pattern arrives by itself.
      await page.waitForLoadState('networkidle');
      const places = Array.from({ length: 64 * 48 }, (_, index) => [
        12 + (index % 64) * 16,
        6 + Math.floor(index / 64) * 16,
      ]);
      const { shot, bombs } = await game.view();
      const [bomb, ...colours] = await game.coloursAt([bombs[0].x, bombs[0].y - 4], ...places);
      return { shot, bomb, levels: colours.flat() };
    };
    const largestGap = (a, b) =>
      Math.max(...a.levels.map((level, index) => Math.abs(level - b.levels[index])));
    const [easy, easyShot, hard, hardShot] = [
      await picture({}),
      await picture({ fires: true }),
      await picture({ isHard: true }),
      await picture({ isHard: true, fires: true }),
    ];
    expect(hardShot.shot).toEqual(easyShot.shot);
    expect(hardShot.shot.y).toBe(518);
    expect(largestGap(easy, easyShot)).toBeGreaterThan(120);
    expect(largestGap(hard, hardShot)).toBe(0);
    expect(largestGap(easy, hard)).toBeGreaterThan(40);
    expect(hard.bomb[0]).toBeGreaterThan(200);
  });
});

test('a dropped wave plays in the mode in hand, with at most 12 draw calls, and continues after a reload', async ({
  game,
  page,
}) => {
  await game.startGame('invaders', '&mode=endless');
  await game.load(`${'123'.repeat(13)}\n`.repeat(30));
  await page.keyboard.press('Space');
  await game.seconds(1);
  await game.expectFewDrawCalls();
  const before = await game.view();
  expect(before).toMatchObject({ bricks: 92, score: 1 });
  await game.open();
  await game.closePanel();
  await game.button('Continue Endless').click();
  await expect.poll(game.view).toEqual(before);
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

  test('a finger below the field moves the ship and fires, and so does a gamepad', async ({ game, page }) => {
    await game.startGame('invaders');
    await page.touchscreen.tap(...(await game.onScreen(200, 860)));
    expect(await game.advance(60)).toMatchObject({ score: 1, ship: { x: expect.closeTo(200, -1) } });
    await padOf(game).hold('a', [1, 0]);
    const { ship, shot } = await game.advance(10);
    expect([ship.x > 250, shot !== null]).toEqual([true, true]);
  });
});
