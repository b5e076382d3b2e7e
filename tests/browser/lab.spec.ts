import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { writeTuningLink } from '../../src/formats/tuning';
import { expect, serve, test } from './fixtures';
import { box, dragSlider, openTab, slider } from './lab';

const figures = (page) => page.locator('.pin-bar:visible output');
const unranked = (page) => page.getByText('Unranked', { exact: true });
const reading = (page, name) => page.locator(`dt:has-text("${name}") + dd`);
const picture = (page) => page.locator('canvas.overlay').evaluate((canvas) => canvas.toDataURL());
const linkTo = (shared) => writeTuningLink({ game: 'shadow-bounce', ...shared }, '');

async function download(game, button) {
  const downloading = game.page.waitForEvent('download');
  await game.button(button).click();
  return readFileSync(await (await downloading).path(), 'utf8');
}

async function type(page, name, text) {
  await box(page, name).fill(text);
  await box(page, name).blur();
}

test('a pinned shot is redrawn as a slider moves, and fires again from the same state as often as wanted', async ({
  game,
  page,
}) => {
  await game.open('?debug&seed=1');
  await slider(page, 'Gravity').waitFor();
  await page.mouse.move(...(await game.onScreen(430, 300)));
  await page.keyboard.press('k');
  await expect(figures(page)).toHaveText(/Now \d+ pegs? in [\d.]+ s$/);
  await game.frames(1, 0);
  const [first, before] = [await figures(page).textContent(), await picture(page)];
  await expect(unranked(page)).toHaveCount(0);

  await dragSlider(page, 'Gravity', 0.3);
  await game.frames(1, 0);
  await expect(figures(page)).toContainText(first.replace('━ Now', 'Before'));
  expect(await picture(page)).not.toBe(before);
  const seconds = Number(/Now.*? in ([\d.]+)/.exec(await figures(page).textContent())[1]);
  const fireAgain = async () => {
    await page.keyboard.press('g');
    const { tick, shots } = await game.view();
    await game.finishTurn();
    const end = await game.view();
    return { shots, end, seconds: Number(((end.tick - tick) / 60).toFixed(1)) };
  };
  const once = await fireAgain();
  expect([once.shots, once.seconds]).toEqual([19, seconds]);
  await page.keyboard.press('g');
  await game.advance(20);
  expect(await fireAgain()).toEqual(once);

  await page.keyboard.press('p');
  await game.button('Replay').click();
  const link = await box(page, 'Challenge link').inputValue();
  expect(await page.evaluate((text) => window.shadowBounce.verify(text), link)).toMatchObject({
    ranked: false,
  });
});

test('firing the last shot again, however often, unranks the run, and the ranked one can be had back', async ({
  game,
  page,
}) => {
  await game.open('?debug&seed=1');
  await expect(game.button('Pin the last shot')).toBeDisabled();
  for (const x of [20, 430]) {
    await game.advance(30);
    await game.fire(x, 300);
    await game.finishTurn();
  }
  const played = await game.view();
  await game.button('Pin the last shot').click();
  await game.button('Fire again').dblclick();
  await page.keyboard.press('p');
  await page.keyboard.press('g');
  await game.finishTurn();
  expect(await game.view()).toEqual(played);
  await expect(unranked(page)).toBeVisible();
  await game.button('Back to the ranked run').click();
  expect(await game.view()).toEqual(played);
  await expect(unranked(page)).toHaveCount(0);
  await game.button('Restart').click();
  await expect(game.button('Pin the aim')).toBeVisible();
});

test('a value says that it differs, resets alone, is refused out of range, and a drag is one step to undo', async ({
  game,
  page,
}) => {
  await game.open('?debug&seed=1');
  await dragSlider(page, 'Gravity', 0.9);
  await type(page, 'Wind', '0,1');
  await type(page, 'Wind', '5');
  await expect(page.getByRole('alert')).toContainText(
    '"wind" is 5; expected a number from -0.3 to 0.3. The nearest is 0.3.',
  );
  await expect(page.locator('[data-changed="true"] b')).toHaveText(['Gravity', 'Wind']);
  await game.button('Reset Wind to 0').click();
  await expect(page.locator('[data-changed="true"] b')).toHaveText(['Gravity']);
  await page.keyboard.press('Control+z');
  await expect(box(page, 'Wind')).toHaveValue('0.1');
  for (const _ of [1, 2]) await game.button('Undo').click();
  await expect(page.locator('[data-changed="true"]')).toHaveCount(0);
  await expect(game.button('Undo')).toBeDisabled();
  await game.button('Redo').click();
  await expect(page.locator('[data-changed="true"] b')).toHaveText(['Gravity']);
  await game.button('matter').click();
  await expect(page.getByText('may not verify in another browser')).toBeVisible();
});

test('a box takes full-width digits, and no key is obeyed while an input method is composing', async ({
  game,
  page,
}) => {
  await game.open('?debug&seed=1');
  await box(page, 'Gravity').fill('０。３');
  for (const [key, code] of [
    ['Escape', 'Escape'],
    ['`', 'Backquote'],
  ])
    await box(page, 'Gravity').dispatchEvent('keydown', { key, code, isComposing: true });
  await expect(box(page, 'Gravity')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(box(page, 'Gravity')).toHaveValue('0.3');
});

test('the last turn is scrubbed by tick, and the run goes on as it was', async ({ game, page }) => {
  await game.open('?debug&seed=1');
  await openTab(page, 'Shot');
  await game.advance(30);
  await game.fire(430, 300);
  const tenth = await game.advance(10);
  await game.finishTurn();
  const end = await game.view();
  await game.button('Scrub the last turn').click();
  await slider(page, 'Tick of the turn').fill('10');
  await page.keyboard.press(',');
  await game.seconds(0.5);
  expect(await game.view()).toEqual(tenth);
  const [{ vx, vy }] = tenth.balls;
  await expect(reading(page, 'Speed')).toHaveText(`${Math.hypot(vx, vy).toFixed(2)} px/tick`);
  await expect(reading(page, 'Energy')).toHaveText('160.4 px²/tick²');
  await slider(page, 'Tick of the turn').fill('40');
  await expect(reading(page, 'Contact')).toHaveText(/^Peg \d+ at/);
  await openTab(page, 'Tune');
  await expect(game.button('Back to play')).toBeVisible();
  await game.closePanel();
  expect(await game.view()).toEqual(end);
  await expect(unranked(page)).toHaveCount(0);
});

test('the second half of a double click does not press the button that the first brought', async ({
  game,
  page,
}) => {
  await game.open('?debug&seed=1');
  await game.doubleClick(game.button('Pin the aim'));
  await expect(game.button('Fire again')).toBeVisible();
  expect((await game.view()).balls).toEqual([]);
  await openTab(page, 'Presets');
  for (const name of ['a', 'b']) {
    await box(page, 'Preset name').fill(name);
    await game.doubleClick(game.button('Save preset'));
  }
  await expect(page.getByRole('alert')).toHaveCount(0);
  await game.doubleClick(game.button('Delete a'));
  await expect(page.getByRole('alert')).toContainText('Deleted a');
  await expect(game.button('Delete b')).toBeVisible();
});

test('a second Enter in the lab fires nothing, and G fires once a number is entered', async ({
  game,
  page,
}) => {
  await game.open('?debug&seed=1');
  await type(page, 'Gravity', '0.3');
  await game.button('Reset Gravity to 0.15').press('Enter');
  await expect(box(page, 'Gravity')).toHaveValue('0.15');
  await page.keyboard.press('Enter');
  await page.keyboard.press('k');
  for (const [text, key] of [
    ['0.22', 'Enter'],
    ['0.9', 'Escape'],
  ]) {
    await box(page, 'Gravity').fill(text);
    await page.keyboard.press(key);
    await page.keyboard.press('Enter');
    await expect(box(page, 'Gravity')).toHaveValue('0.22');
  }
  expect((await game.view()).balls).toEqual([]);
  await page.keyboard.press('g');
  expect((await game.view()).balls).toHaveLength(1);
  await game.finishTurn();
  await expect(page.getByRole('button', { name: /^Rewind/ })).toBeEnabled();
});

test('a restart keeps what the lab shows as changed, and an offered tuning is played as offered', async ({
  game,
  page,
}) => {
  const changed = page.locator('[data-changed="true"] b');
  await game.open('?debug&seed=1');
  await type(page, 'Wind', '0.1');
  await game.closePanel();
  await page.keyboard.press('`');
  await expect(changed).toHaveText(['Wind']);
  await game.button('Restart').click();
  await game.frames(1, 0);
  await expect(changed).toHaveText(['Wind']);
  await game.drop({ 'plain.json': '{"gravity": 0.15}' });
  await game.button('Play').click();
  await game.frames(1, 0);
  await expect(changed).toHaveCount(0);
  await expect(unranked(page)).toHaveCount(0);
});

test('a ball is dragged into place and thrown', async ({ game, page }) => {
  const drag = async (name, to) => {
    await page.getByRole('button', { name }).hover();
    await page.mouse.down();
    await page.mouse.move(...(await game.onScreen(...to)), { steps: 2 });
    await page.mouse.up();
  };
  await game.open('?debug');
  await openTab(page, 'Shot');
  await game.button('Place a ball').click();
  await drag("The ball's place", [800, 500]);
  expect((await game.view()).balls).toEqual([]);
  await drag("The ball's velocity", [800 - 240, 500]);
  const near = (value, within) => expect.closeTo(value, -Math.log10(2 * within));
  expect((await game.view()).balls).toMatchObject([
    { x: near(800, 2), y: near(500, 2), vx: near(-10, 0.2), vy: near(0, 0.2) },
  ]);
});

test('a comparison can be cancelled, leaves play alone, and gives the figures of the command line', async ({
  game,
  page,
}) => {
  await game.open('?debug&game=invaders&seed=1');
  await type(page, 'Bombs a second', '8');
  await openTab(page, 'Compare');
  await type(page, 'Runs of each', '10000');
  await game.button('Run the comparison').click();
  await expect.poll(() => page.getByRole('progressbar').evaluate(({ value }) => value)).toBeGreaterThan(0);
  expect((await game.advance(5)).tick).toBe(5);
  await game.button('Cancel').click();
  await expect
    .poll(() => page.workers().filter((worker) => worker.url().includes('/worker-')).length)
    .toBe(0);

  await type(page, 'Runs of each', '12');
  await game.button('Run the comparison').click();
  const results = page.getByRole('region', { name: 'Results' });
  const words = ['compare', 'standard', '--game', 'invaders', '--sweep', 'bombRate=1.1:8:2', '--runs', '12'];
  const printed = String(execFileSync(process.execPath, ['dist/cli/main.js', ...words]));
  await expect(results.locator('td')).toHaveText(printed.match(/\d+% \(\S+\)/g));
  await expect(results).toContainText(
    printed
      .trim()
      .split(': ')
      .slice(-2)
      .join(': ')
      .replace(/^[\s\S]*against \S+ /, ''),
  );
  expect(
    await results.locator('img').evaluate((image) => image.decode().then(() => image.naturalWidth)),
  ).toBe(320);

  await page.getByLabel('Vary').selectOption({ label: 'Shot speed' });
  await type(page, 'Runs of each', '1');
  await game.button('Run the comparison').click();
  await expect(results).toContainText(
    'Shot speed = 40, against Shot speed = 4: every difference is within the noise.',
  );
  await game.closePanel();
  await page.keyboard.press('`');
  await openTab(page, 'Compare');
  await game.button('Use Shot speed = 13').click();
  await openTab(page, 'Tune');
  await expect(box(page, 'Shot speed')).toHaveValue('13');
});

test('a preset is kept through a reload, a deletion, an export and an import', async ({ game, page }) => {
  const name = '<i>Heavy</i>';
  await game.open('?debug&seed=1');
  await type(page, 'Gravity', '0.3');
  await openTab(page, 'Presets');
  await box(page, 'Preset name').fill('moon');
  await game.button('Save preset').click();
  await expect(page.getByRole('alert')).toContainText('built-in preset');
  await box(page, 'Preset name').fill(name);
  await page.keyboard.press('Enter');
  await game.button(`Delete ${name}`).click();
  await game.button('Bring it back').click();

  await game.open('');
  await game.button('Settings').click();
  const saves = await download(game, 'Export');
  await page.evaluate('localStorage.clear()');
  await game.button('Open the lab').click();
  await openTab(page, 'Presets');
  await expect(game.button(name)).toHaveCount(0);
  await game.drop({ 'saves.json': saves });
  await game.button(name).click();
  expect(JSON.parse(await download(game, 'Save file'))).toMatchObject({
    name,
    game: 'shadow-bounce',
    tuning: { gravity: 0.3 },
  });
});

test('a link offers its tuning, which lasts through a restart and a reload', async ({ game, page }) => {
  const fallOfShot = async () => {
    await game.fire(100, 32);
    return Math.round((await game.advance(20)).balls[0].y - 32);
  };
  await game.open('?debug&seed=1');
  await type(page, 'Gravity', '0.5');
  await openTab(page, 'Presets');
  const { hash } = new URL(await box(page, 'Tuning link').inputValue());
  await page.goto('about:blank');
  await game.open(`?debug${hash}`);
  await game.closePanel();
  await expect(game.screen('A tuning for Shadow Bounce').locator('tbody tr')).toHaveText(['Gravity0.150.5']);
  await game.audit('a tuning');
  await game.button('Play').click();
  await game.button('Restart').click();
  expect(await fallOfShot()).toBe(100);
  await expect(unranked(page)).toBeVisible();
  await page.reload();
  await game.started();
  await game.button('Continue Classic').click();
  await expect(box(page, 'Gravity')).toHaveValue('0.5');
});

test("another game's link opens that game, and a bad link or file changes nothing", async ({
  game,
  page,
}) => {
  await game.open(`?debug${linkTo({ game: 'breakout', name: 'Wide', tuning: { paddleWidth: 300 } })}`);
  await type(page, 'Slice', '0.5');
  await game.button('Save as a preset').click();
  await game.button('Open in the lab').click();
  await expect(page.locator('[data-changed="true"] b')).toHaveText(['Paddle width']);
  await game.drop({ 'typo.json': '{"ballSpeed": 9, "slise": 0.2, "gravity": 1}' });
  await expect(page.getByRole('alert').last()).toContainText(
    /Did you mean "slice"\?.*one of shadow-bounce, not of breakout/,
  );
  await page.evaluate((hash) => Object.assign(location, { hash }), linkTo({ tuning: { wind: 9 } }));
  await expect(page.getByRole('alert').last()).toContainText('"wind" is 9');
  await expect(page.locator('[data-changed="true"] b')).toHaveText(['Paddle width']);
  await openTab(page, 'Presets');
  await expect(game.button('Wide')).toHaveAttribute('aria-pressed', 'true');
});

test('play --tuning starts a run with it', async ({ game, page }) => {
  const { url, stop } = await serve('--tuning', 'moon');
  try {
    await game.open(`${url}?debug`);
    await expect(box(page, 'Launch speed')).toHaveValue('4');
    await expect(unranked(page)).toBeVisible();
  } finally {
    stop();
  }
});

for (const name of ['breakout', 'invaders']) {
  test(`${name} pins a moment, fires it again with no countdown, and scrubs`, async ({ game, page }) => {
    await game.open(`?debug&game=${name}&seed=1`);
    await game.advance(70);
    await openTab(page, 'Shot');
    await game.button('Pin this moment').click();
    const taken = page.getByRole('list', { name: 'Taken by the pinned shot' });
    await expect(figures(page)).toContainText(/Now \d+ (block|alien)s? in 5.0 s/);
    const seconds = Number(/([\d.]+) s$/.exec(await taken.getByRole('listitem').first().textContent())[1]);
    await game.advance(30);
    await game.button('Fire again').click();
    await game.seconds(seconds + 0.25);
    // The score counts up in the frames that follow.
    await game.seconds(0.75);
    await expect(game.hud('Score')).not.toHaveText('0');
    await game.button('Scrub the last 10 s').click();
    await slider(page, 'Tick of the turn').fill('75');
    await expect(reading(page, 'Speed')).toHaveText(/px\/tick/);
  });
}

for (const viewport of [
  { width: 320, height: 568 },
  { width: 667, height: 375 },
]) {
  test.describe(() => {
    test.use({ viewport, hasTouch: true, isMobile: true });

    test(`on a phone ${viewport.width} px wide it opens from Settings, hides none of the field, and passes axe`, async ({
      game,
      page,
    }) => {
      const asked = [];
      page.on('request', (request) => asked.push(request.url()));
      await game.open('?seed=1');
      await game.button('Pause').tap();
      await game.button('Settings').tap();
      expect(asked.filter((url) => url.includes('/lab-'))).toEqual([]);
      await game.button('Open the lab').tap();
      await game.button('Pin the aim').tap();
      await expect(game.screen()).toHaveCount(0);
      const [field, lab] = [await game.field(), await page.locator('.debug-panel').boundingBox()];
      expect([field.width > 200, field.x + field.width <= lab.x || field.y + field.height <= lab.y]).toEqual([
        true,
        true,
      ]);
      for (const tab of ['Tune', 'Shot', 'Compare', 'Presets', 'Tools']) {
        await openTab(page, tab);
        await game.audit(tab);
        const overflows = await page
          .locator('.debug-panel, .lab-page:visible')
          .evaluateAll((parts) => parts.map((part) => part.scrollWidth > part.clientWidth));
        expect(overflows, tab).toEqual([false, false]);
      }
      await game.button('Close the lab').tap();
      await expect(page.locator('.debug-panel, canvas.overlay')).toHaveCount(0);
    });
  });
}
