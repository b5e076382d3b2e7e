import { expect, serve, test } from './fixtures';

test('dropped boards are played in the order of their names, with their warnings', async ({ game, page }) => {
  await game.start();
  await game.drop({ '10.csv': 'blue_peg,5,300', '9.csv': 'blue_peg,512,300' });
  await expect(game.hud('Board')).toHaveText('1/2');
  await expect(page.getByRole('alert')).toContainText('10.csv, line 1: the peg at (5, 300) is partly off');
  await game.fire(512, 300);
  await game.finishTurn();
  await game.reach('Board cleared');
});

test('picked boards are played', async ({ game, page }) => {
  await game.open('');
  const chooser = page.waitForEvent('filechooser');
  await game.screen().getByRole('button', { name: 'Open files' }).click();
  await (await chooser).setFiles(['boards/3.csv', 'boards/4.csv']);
  await expect(game.hud('Board')).toHaveText('1/2');
});

test('a refused file leaves the run untouched, and its faults are shown as text', async ({ game, page }) => {
  await game.start();
  await game.fire(400, 300);
  const before = await game.advance(10);
  await game.drop({
    'good.csv': 'blue_peg,9,9',
    '<i>bad.csv': 'blue_peg,1,1\n<b>,2,2',
    'big.csv': ' '.repeat(2e6),
  });
  await expect(page.getByRole('alert')).toContainText('<i>bad.csv, line 2: found the unknown peg type "<b>"');
  await expect(page.getByRole('alert')).toContainText('big.csv: the file is over the limit of 1 MB');
  expect(await game.view()).toEqual(before);
  await game.button('Dismiss').click();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('the play command with files plays those boards', async ({ game }) => {
  const server = await serve('boards/1.csv', 'boards/2.csv', 'boards/0.csv');
  try {
    await game.open(server.url);
    await expect(game.hud('Board')).toHaveText('1/3');
  } finally {
    server.stop();
  }
});
