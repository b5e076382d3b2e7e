import { readFileSync } from 'node:fs';
import { expect, test } from './fixtures';
import { findLayoutFaults } from './layout-faults';

const stored = (name) => JSON.parse(readFileSync(`tests/stored/4dd8468/${name}.json`, 'utf8'));
const CHALLENGE = new URL(stored('links').challenges.find(({ name }) => name.includes('duel')).link).hash;
const PHONE = { hasTouch: true, isMobile: true };

for (const [name, options] of Object.entries({
  'a small phone': { ...PHONE, viewport: { width: 320, height: 568 } },
  'a phone on its side': { ...PHONE, viewport: { width: 740, height: 360 } },
  'a nearly square window': { viewport: { width: 900, height: 720 } },
})) {
  test.describe(() => {
    test.use({ ...options, reducedMotion: 'reduce' });

    test(`on ${name}, nothing is cut, covered or too small`, async ({ game, page }) => {
      const check = async (screen) => {
        await game.seconds(0.25);
        await page.evaluate(async () => {
          await document.fonts.ready;
        });
        await game.finishAnimations();
        expect.soft(await page.evaluate(findLayoutFaults), screen).toEqual([]);
      };
      const visit = async (label, part = '.screen') => {
        await game.screen().getByRole('button', { name: label, exact: true }).click();
        await page.locator(part).waitFor();
        await check(label);
      };
      await page.addInitScript(
        (items) => localStorage.length || Object.assign(localStorage, items),
        stored('storage-first'),
      );
      await game.open('');
      await page.getByRole('group', { name: 'Game' }).getByRole('button', { name: 'Shadow Bounce' }).click();
      await check('title');
      for (const [label, part] of [
        ['Help', '.device-help'],
        ['Settings', '.languages'],
        ['Adventure map', '.worlds'],
      ]) {
        await visit(label, part);
        await game.button('Back').click();
      }
      await visit('Continue Adventure', '.page[data-title="false"]');
      await game.drop({ 'bad.csv': 'red,1,1' });
      await page.getByRole('alert').waitFor();
      await check('play, with a message');

      await game.open(CHALLENGE);
      await game.screen('Score confirmed').waitFor();
      await check('challenge');
      await visit('Watch', '.replay-bar');

      await game.start();
      await game.winOnePeg();
      await check('result');
      await game.button('Title screen').click();
      await visit('Editor', '.editor');

      for (const other of ['breakout', 'invaders']) {
        await game.open(`?game=${other}`);
        await check(other);
      }
    });
  });
}
