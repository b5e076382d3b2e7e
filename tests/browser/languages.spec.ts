import { readFileSync } from 'node:fs';
import { expect, serveFolder, test } from './fixtures';
import { findLayoutFaults } from './layout-faults';
import { findBrokenWords, findLatinWords } from './word-faults';

const LONE_PEGS = { '1.csv': 'blue_peg,512,300', '2.csv': 'blue_peg,512,300' };

/** Looks up what a language says for a message. */
function wordsOf(tag) {
  const { messages } = JSON.parse(readFileSync(`res/languages/${tag}.json`, 'utf8'));
  return (english) => {
    expect(messages[english], english).toBeTruthy();
    return messages[english];
  };
}

const [de, es] = ['de', 'es'].map(wordsOf);
const pageLanguage = (page) => page.locator('html');

function watchLanguageFiles(page) {
  const tags = new Set();
  page.context().on('request', (request) => tags.add(/languages\/([\w-]+)\./.exec(request.url())?.[1]));
  return () => [...tags].filter(Boolean);
}

test('Settings changes the language in mid-shot, in every tab, and it lasts across a reload', async ({
  game,
  page,
}) => {
  const fetched = watchLanguageFiles(page);
  await game.start();
  await game.fire(400, 300);
  const before = await game.advance(10);
  await game.button('Pause').click();
  await game.button('Settings').click();
  await game.button('Deutsch').click();
  await expect(game.screen(de('Settings'))).toBeVisible();
  await expect(pageLanguage(page)).toHaveAttribute('lang', 'de');
  await game.button(de('Back')).click();
  await expect(game.hud(de('Shots'))).toHaveText('19');
  expect(await game.view()).toEqual(before);

  await page.reload();
  await game.started();
  await expect(game.hud(de('Shots'))).toHaveText('19');
  expect(await game.view()).toEqual(before);
  expect(fetched()).toEqual(['en', 'de']);

  const other = await page.context().newPage();
  await other.goto(new URL('./', page.url()).href);
  await other.getByRole('button', { name: de('Settings') }).click();
  await other.getByRole('button', { name: 'Español' }).click();
  await expect(game.hud(es('Shots'))).toHaveText('19');
});

test('a notice that is in view changes language too, with its faults', async ({ game, page }) => {
  await game.start();
  await game.drop({ 'Undo.csv': 'blue_peg,100' });
  await expect(page.getByRole('alert')).toContainText('Undo.csv, line 1: y is missing');
  await game.button('Pause').click();
  await game.button('Settings').click();
  await game.button('Deutsch').click();
  const fault = de('{axis} is missing; expected a number from 0 to {max}.')
    .replace('{axis}', 'y')
    .replace('{max}', '768');
  await expect(page.getByRole('alert').locator('strong')).toHaveText(de('No boards were loaded'));
  await expect(page.getByRole('alert').locator('li')).toHaveText(`Undo.csv, Zeile 1: ${fault}`);
});

test.describe('in a browser set to Mexican Spanish', () => {
  test.use({ locale: 'es-MX', serviceWorkers: 'allow' });

  test("a link's language is not stored, and an unknown one gives English", async ({ game, page }) => {
    for (const [query, tag] of [
      ['?lang=zh-CN', 'zh-Hans'],
      ['?lang=xx', 'en'],
      ['?lang=%3Cb%3E', 'en'],
      ['', 'es'],
    ]) {
      await game.open(query);
      await expect(pageLanguage(page)).toHaveAttribute('lang', tag);
    }
    await game.open('?lang=de');
    await game.button(de('Settings')).click();
    await game.button('English').click();
    await game.button('Back').click();
    await page.reload();
    await expect(game.button('Settings')).toBeVisible();
  });

  test('only Spanish is fetched, it works offline, and a language that is not at hand says so', async ({
    game,
    page,
  }) => {
    const fetched = watchLanguageFiles(page);
    const server = await serveFolder();
    await game.open(server.url);
    await page.waitForFunction('navigator.serviceWorker.controller', null, { polling: 100 });
    expect(fetched()).toEqual(['es']);
    server.stop();
    page.removeAllListeners('console');
    await game.open(server.url);
    await game.button(es('Settings')).click();
    await game.button('Deutsch').click();
    await expect(page.getByRole('alert')).toContainText(
      es('Check the connection, and choose it again in Settings.'),
    );
    await expect(game.button('Español')).toHaveAttribute('aria-pressed', 'true');
  });
});

/** Names, and what is typed into files or stands on keys and buttons. */
const UNTRANSLATED =
  /^(Shadow|Bounce|Breakout|Invaders|English|Deutsch|Espa|Matter|Safari|csv|red|Esc|Shift|Ctrl|Start|Back)$|_/;

for (const tag of ['de', 'es', 'zh-Hans']) {
  test.describe(() => {
    test.use({
      locale: tag,
      hasTouch: true,
      isMobile: true,
      reducedMotion: 'reduce',
      viewport: { width: 320, height: 568 },
    });

    test(`in ${tag} at 320 px, each screen is translated, passes axe, and has nothing cut or covered`, async ({
      game,
      page,
    }) => {
      const say = wordsOf(tag);
      const check = async (screen) => {
        await game.seconds(0.25);
        await expect(page.locator('.spark')).toHaveCount(0);
        await page.evaluate(async () => void (await document.fonts.ready));
        await game.audit(screen);
        expect.soft(await page.evaluate(findLayoutFaults), screen).toEqual([]);
        expect.soft(await page.evaluate(findBrokenWords), screen).toEqual([]);
        // English shows only among another script's words.
        const latin = tag === 'zh-Hans' ? await page.evaluate(findLatinWords) : [];
        expect
          .soft(
            latin.filter((word) => !UNTRANSLATED.test(word)),
            screen,
          )
          .toEqual([]);
      };
      const press = (label) =>
        game
          .screen()
          .getByRole('button', { name: say(label), exact: true })
          .click();
      const visit = async (label, part) => {
        await press(label);
        await page.locator(part).first().waitFor();
        await check(label);
      };
      const clearBoard = async (screen) => {
        await game.drop(LONE_PEGS);
        await expect(page.locator('.hud')).toContainText(['1/2']);
        await game.fire(513, 300);
        await game.finishTurn();
        await game.reach(say(screen));
        await game.seconds(1);
        await check(screen);
      };

      await game.open('');
      await check('title');
      await visit('Help', '.screen table');
      await press('Back');
      await visit('Settings', '.settings');
      await visit('Controls', '.bindings');
      await press('Back');
      await press('Back');
      await visit('Night run', '.levels');
      await press('Back');
      await game.button(say('{name} map').replace('{name}', say('Adventure'))).click();
      await page.locator('.worlds').waitFor();
      await check('map');
      await press('Back');
      await visit('Editor', '.editor');
      expect((await page.locator('.editor-bar').boundingBox()).height, 'two rows').toBeLessThan(100);

      await game.start();
      await check('play');
      await game.fire(20, 60);
      await game.start(2);
      await game.button(say('Go back to it')).waitFor();
      await check('play, with an offer to go back');
      await game.drop({ '3.csv': 'red,1,1' });
      await page.getByRole('alert').waitFor();
      await check('play, with a message');
      await clearBoard('Board cleared');

      await game.open('?debug&mode=night&seed=1');
      await page.locator('.debug-panel .tabs').first().waitFor();
      await check('lab');
      await game.closePanel();
      await clearBoard('Pick an upgrade');

      for (const other of ['breakout', 'invaders']) {
        await game.open(`?game=${other}`);
        await check(other);
      }
    });
  });
}
