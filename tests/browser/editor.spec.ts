import { readFileSync } from 'node:fs';
import { drive, expect, test } from './fixtures';
import { findLayoutFaults } from './layout-faults';

async function openEditor(game, title) {
  await game.open();
  await game.closePanel();
  if (title) await game.button(title).click();
  await game.screen(title).getByRole('button', { name: 'Editor' }).click();
  await game.page.locator('.editor').waitFor();
}

async function drag(game, from, to) {
  await game.page.mouse.move(...(await game.onScreen(...from)));
  await game.page.mouse.down();
  await game.page.mouse.move(...(await game.onScreen(...to)));
  await game.page.mouse.up();
}

async function downloaded(game, button) {
  const [download] = await Promise.all([game.page.waitForEvent('download'), game.button(button).click()]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), 'utf8') };
}

const stored = (page) =>
  page.evaluate(() =>
    Object.fromEntries(Object.entries(localStorage).filter(([key]) => !key.includes('library/'))),
  );

test('a board is drawn, analysed, tried and shared, and plays from its link in a fresh profile', async ({
  game,
  page,
  browser,
  site,
}) => {
  await game.start();
  await game.fire(400, 300);
  await openEditor(game);
  const before = await stored(page);
  await page.getByRole('textbox', { name: 'Board name' }).fill('=<b>Moon</b>');
  await game.button('Arc').click();
  await drag(game, [320, 400], [704, 400]);
  await page.keyboard.press('4');
  await game.button('Circle').click();
  await page.getByRole('spinbutton', { name: 'Spacing' }).fill('34');
  await drag(game, [160, 240], [224, 240]);
  for (const key of ['1', 'b']) await page.keyboard.press(key);
  await game.fire(160, 240);
  await expect(page.locator('.editor')).toContainText('21 pegs, 2 to turn red');

  await game.button('Analyse').click();
  await page.locator('.field').getByRole('button', { name: 'No ball reaches this peg' }).click();
  await expect(page.locator('.editor').getByRole('status')).toContainText('The casual bot');
  await game.audit('editor');
  await page.keyboard.press('Delete');
  await expect(page.locator('.finding')).toHaveCount(0);
  await page.keyboard.press('Control+z');
  await expect(page.locator('.editor')).toContainText('21 pegs');
  await page.keyboard.press('Control+Shift+z');

  await page.keyboard.press('t');
  await expect(game.hud('Reds left')).toHaveText('2');
  await game.fire(512, 500);
  await game.button('Restart').click();
  while (!(await game.screen().isVisible())) {
    await game.fire(512, 500);
    await game.finishTurn();
    if ((await game.view()).shots === 0 || (await game.hud('Reds left').textContent()) === '0')
      await game.reach();
  }
  await page.keyboard.press('t');
  await expect(page.locator('.editor')).toContainText('20 pegs');
  expect(await stored(page)).toEqual(before);

  const file = await downloaded(game, 'Export');
  expect(file.name).toBe('=_b_Moon__b_.csv');
  expect(file.text).toMatch(/^# name: =<b>Moon<\/b>\n((blue|grey)_peg,\d+,\d+\n){20}$/);
  await game.button('Share').click();
  const link = await page.getByRole('textbox', { name: 'Board link' }).inputValue();

  const context = await browser.newContext({
    viewport: { width: 600, height: 400 },
    serviceWorkers: 'block',
  });
  const friend = await drive(await context.newPage(), site);
  await friend.open(link);
  await expect(friend.screen('1 board for Shadow Bounce')).toContainText('=<b>Moon</b>');
  await friend.screen().getByRole('button', { name: 'Play' }).click();
  await friend.fire(512, 500);
  await expect(friend.hud('Shots')).toHaveText('19');
  await expect(friend.hud('Reds left')).toHaveText('2');
  await context.close();
});

test('the library keeps boards through a reload, undoes a deletion, shares a set, and is in the save export', async ({
  game,
  page,
}) => {
  await openEditor(game);
  await game.drop({ 'one.csv': 'blue,100,100', 'two.csv': 'blue,200,200\nblue,300,300' });
  await expect(page.getByRole('textbox', { name: 'Board name' })).toHaveValue('one');
  await game.drop({ 'bad.csv': 'blue,1,1\nblue,x,2' });
  await expect(page.getByRole('alert')).toContainText('bad.csv, line 2');
  await game.fire(500, 500);

  await openEditor(game);
  await expect(page.locator('.editor')).toContainText('2 pegs');
  await game.button('Library').click();
  await game.button('Delete two').click();
  await expect(game.button('two')).toHaveCount(0);
  await page.getByRole('alert').getByRole('button', { name: 'Undo' }).click();
  await game.audit('library');
  for (const name of ['two', 'one']) await game.button(`Put ${name} in the set`).click();
  await game.button('Share the set').click();
  const { hash } = new URL(await page.getByRole('textbox', { name: 'Board link' }).inputValue());
  await page.evaluate((given) => Object.assign(location, { hash: given }), hash);
  await expect(game.screen('2 boards for Shadow Bounce')).toContainText('two, one');
  await game.button('Remix').click();
  await expect(page.getByRole('textbox', { name: 'Board name' })).toHaveValue('two');

  await game.button('Close').click();
  await game.button('Settings').click();
  const { text } = await downloaded(game, 'Export');
  await page.evaluate('localStorage.clear()');
  await game.drop({ 'save.json': text });
  await page.getByText('was imported').waitFor();
  await game.button('Editor').click();
  await game.button('Library').click();
  await expect(page.locator('.drafts li')).toHaveCount(4);
});

test('a button takes what was just typed, and a board changed by another tab is kept too', async ({
  game,
  page,
}) => {
  await openEditor(game);
  await game.fire(512, 400);
  await page.getByRole('textbox', { name: 'Board name' }).fill('Moon');
  expect((await downloaded(game, 'Export')).name).toBe('Moon.csv');
  await page.evaluate(() => {
    const key = Object.keys(localStorage).find((name) => name.includes('library/'));
    localStorage[key] = localStorage[key].replace('Moon', 'Sun');
  });
  await game.fire(608, 400);
  await expect(page.getByRole('alert')).toContainText('Another tab has changed Moon');
  await game.button('Library').click();
  await expect(page.locator('.drafts li')).toContainText(['Moon', 'Sun']);
});

test("a remix keeps its board's mode through a reload, and comes back to the desk if its deletion is undone", async ({
  game,
  page,
}) => {
  await openEditor(game);
  await game.button('Library').click();
  await game.button('Tulips').click();
  await openEditor(game);
  await expect(game.button('Adventure')).toHaveAttribute('aria-pressed', 'true');
  expect((await downloaded(game, 'Export')).text).toMatch(
    /^# name: Tulips remix\n# par: \d+\n(#.*\n)*# scene: garden\n/,
  );
  await game.button('Library').click();
  await game.button('Delete Tulips remix').click();
  await page.getByRole('alert').getByRole('button', { name: 'Undo' }).click();
  await game.button('Back').click();
  await expect(page.getByRole('textbox', { name: 'Board name' })).toHaveValue('Tulips remix');
});

test('a name is kept as it is typed, the buttons use the clipboard, and an unplayable export comes back', async ({
  game,
  page,
}) => {
  const name = page.getByRole('textbox', { name: 'Board name' });
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await openEditor(game);
  await page.keyboard.press('4');
  await game.fire(512, 400);
  await name.clear();
  await name.pressSequentially('Grey day');
  await openEditor(game);
  await expect(name).toHaveValue('Grey day');

  const file = await downloaded(game, 'Export');
  await expect(page.getByRole('alert')).toContainText(/will not play yet.*only grey pegs/);
  for (const label of ['Dismiss', 'All', 'Cut', 'Library', 'New board', 'Paste'])
    await game.button(label).click();
  await expect(page.locator('.editor')).toContainText('1 peg, 0 to turn red');
  expect(await page.evaluate('navigator.clipboard.readText()')).toBe(file.text);

  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), game.button('Import').click()]);
  await expect(page.locator('input[type=file]')).toHaveCount(1);
  await chooser.setFiles({ name: file.name, mimeType: 'text/csv', buffer: Buffer.from(file.text) });
  await expect(page.getByRole('alert')).toContainText('will not play yet');
  await expect(name).toHaveValue('Grey day');
  await expect(page.locator('input[type=file]')).toHaveCount(0);
});

test("a set keeps its ticks, its order and its boards' mode, beside a draft with an odd date", async ({
  game,
  page,
}) => {
  const names = [...'fbdaec'];
  await page.addInitScript((given) => {
    for (const name of [...given, 'Old']) {
      const [mode, date] =
        name === 'Old' ? ['classic', '2025-06-01T00:00:00+01'] : ['adventure', '2025-01-01T00:00:00.000Z'];
      const data = { id: name, game: 'shadow-bounce', mode, name, text: 'blue_peg,512,300\n', date };
      localStorage[`shadow-bounce/library/${name}`] = JSON.stringify({ version: 1, data });
    }
  }, names);
  await page.clock.setFixedTime('2026-01-01');
  await openEditor(game);
  await expect(game.button('Classic')).toHaveAttribute('aria-pressed', 'true');
  await game.button('Library').click();
  for (const name of names) await game.button(`Put ${name} in the set`).click();
  for (const label of ['Share the set', 'Back', 'Share the set']) await game.button(label).click();
  await expect(game.screen('Share')).toContainText('Mode: Adventure');
  const { hash } = new URL(await page.getByRole('textbox', { name: 'Board link' }).inputValue());
  await page.evaluate((given) => Object.assign(location, { hash: given }), hash);
  await expect(game.screen('6 boards')).toContainText('Mode: Adventure');
  for (const label of ['Remix', 'Library']) await game.button(label).click();
  await expect(page.locator('.drafts li span').first()).toContainText('f Adventure');
  const listed = await page.locator('.drafts li span').allTextContents();
  expect(listed.slice(0, 7).map((text) => text.split(' ')[0])).toEqual([...names, 'Old']);
});

test('the keyboard alone draws, copies and pastes, and an empty board says why it cannot be tried', async ({
  game,
  page,
}) => {
  await openEditor(game);
  await page.keyboard.press('t');
  await expect(page.getByRole('alert')).toContainText('expected at least one blue peg');
  for (const key of [
    'Escape',
    'Space',
    'ArrowDown',
    'Shift+ArrowDown',
    'l',
    'Enter',
    'Shift+ArrowRight',
    'Enter',
    'Control+c',
    'Control+v',
  ]) {
    await page.keyboard.press(key);
  }
  const places = (await downloaded(game, 'Export')).text.replaceAll('blue_peg,', '').trim().split('\n');
  expect(places).toEqual(['512,256', '512,400', '560,400', '608,400', '528,416', '576,416', '624,416']);
});

test('the keys of an input method work no shortcut, and its Enter stays in the name box', async ({
  game,
  page,
}) => {
  const name = page.getByRole('textbox', { name: 'Board name' });
  const field = page.getByRole('application');
  await openEditor(game);
  await field.dispatchEvent('keydown', { key: 'l', code: 'KeyL', isComposing: true });
  await expect(game.button('Peg')).toHaveAttribute('aria-pressed', 'true');

  const device = await page.context().newCDPSession(page);
  await name.selectText();
  await device.send('Input.imeSetComposition', { text: 'yue', selectionStart: 3, selectionEnd: 3 });
  await device.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter', code: 'Enter' });
  await device.send('Input.insertText', { text: '月' });
  await page.keyboard.up('Enter');
  await expect(name).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(field).toBeFocused();
  await expect(name).toHaveValue('月');
});

test("a board's settings are undone, kept through a reload, and count in a test run", async ({
  game,
  page,
}) => {
  const shots = page.getByRole('spinbutton', { name: 'Shots' });
  await openEditor(game);
  await game.fire(512, 400);
  for (const label of ['Adventure', 'Board settings', 'Dark']) await game.button(label).click();
  await page.getByRole('combobox', { name: 'Scene' }).focus();
  for (const key of ['ArrowDown', 'ArrowDown']) await page.keyboard.press(key);
  await shots.pressSequentially('12');
  await game.button('Undo').click();
  await expect(shots).toHaveValue('');
  await shots.pressSequentially('2,6');
  await openEditor(game);
  await page.getByRole('textbox', { name: 'Board name' }).fill('Owl');
  expect((await downloaded(game, 'Export')).text).toBe(
    '# name: Owl\n# dark: yes\n# shots: 3\n# scene: forest\nblue_peg,512,400\n',
  );
  await game.button('Test').click();
  await expect(game.hud('Shots')).toHaveText('3');
});

test('zoomed in by wheel or by keys, a click and the cursor land on the place that is shown', async ({
  game,
  page,
}) => {
  await openEditor(game);
  await page.mouse.move(...(await game.onScreen(256, 256)));
  for (let notch = 0; notch < 6; notch++) await page.mouse.wheel(0, -100);
  await expect(game.button('Zoom in')).toBeDisabled();
  await game.fire(512, 256);
  // The cursor starts in view, and takes the view with it.
  for (const key of ['o', 'Enter', 'Shift+ArrowRight', 'Shift+ArrowRight']) await page.keyboard.press(key);
  await expect(page.locator('.cursor')).toBeInViewport();
  for (const key of ['ArrowDown', 'Enter', 'Home']) await page.keyboard.press(key);
  await expect(game.button('Zoom out')).toBeDisabled();
  expect((await downloaded(game, 'Export')).text).toMatch(
    /^blue_peg,320,256\n(blue_peg,[\d.]+,[\d.]+,rope=1\n){4}blue_peg,576,272,rope=1\n$/,
  );
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

  test('a pinch zooms and neither lays nor moves a peg, and every control fits and passes the audit', async ({
    game,
    page,
  }) => {
    const pinch = async (from, to) => {
      await game.touch('touchStart', [512, 400]);
      await game.touch('touchMove', [480, 400]);
      await game.touch('touchStart', [480, 400], [from, 400]);
      await game.touch('touchMove', [480, 400], [to, 400]);
      await game.touch('touchEnd');
    };
    await openEditor(game);
    await pinch(600, 900);
    await expect(game.button('Undo')).toBeDisabled();
    for (const label of ['Whole board', 'Prism', 'Hang']) await game.button(label).tap();
    await page.touchscreen.tap(...(await game.onScreen(512, 400)));
    for (const label of ['Select', 'Slide and orbit', 'Board settings']) await game.button(label).tap();
    await pinch(600, 900);
    await expect(game.button('Zoom out')).toBeEnabled();
    await expect(page.locator('.editor')).toContainText('Takes 0 pegs');
    expect(await page.evaluate(findLayoutFaults)).toEqual([]);
    await game.audit('editor on a phone');
    expect((await downloaded(game, 'Export')).text).toBe('grey_peg,512,400,hang=512 304,prism\n');
  });

  test('a finger paints a Breakout level, which can be resized and tried', async ({ game, page }) => {
    await openEditor(game, 'Breakout');
    await game.button('Fill').tap();
    await page.touchscreen.tap(...(await game.onScreen(500, 200)));
    await page.getByRole('spinbutton', { name: 'Rows' }).fill('2');
    await page.keyboard.press('Enter');
    await game.button('Paint').tap();
    await game.button('Steel').tap();
    await page.touchscreen.tap(...(await game.onScreen(30, 114)));
    await game.expectFewDrawCalls();
    await game.button('Test').tap();
    await expect(game.hud('Blocks')).toHaveText('31');
    await game.button('Back to editing (T)').tap();
    await game.button('Undo').tap();
    expect((await downloaded(game, 'Export')).text).toBe(`${Array(16).fill(1)}\n`.repeat(2));
  });
});
