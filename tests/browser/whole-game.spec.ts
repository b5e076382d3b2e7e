import { readFileSync } from 'node:fs';
import { readBoard } from '../../src/formats/shadow-bounce/board-file';
import { Physics } from '../../src/physics/physics';
import { redsLeft } from '../../src/rules/shadow-bounce/pegs';
import { rules, start } from '../../src/rules/shadow-bounce/rules';
import { Run } from '../../src/sim/run';
import { tidied } from '../../src/sim/shadow-bounce/aim';
import { expect, test } from './fixtures';

test.use({ hasSound: true });

const boards = [0, 1, 2, 3, 4].map((index) => readBoard('board', readFileSync(`boards/${index}.csv`)).board);

function playTurn(run, aim) {
  run.send({ type: 'fire', aim });
  while (run.state.phase === 'flying') run.tick();
  return run;
}

/** Of a row of screen pixels, the one whose shot leaves the fewest reds. */
function bestPixel(run, box) {
  const physics = new Physics();
  const choices = Array.from({ length: 40 }, (_, step) => {
    const [left, top] = [
      Math.round(box.x + (box.width * (step + 5)) / 50),
      Math.round(box.y + box.height / 3),
    ];
    const aim = tidied({ x: ((left - box.x) / box.width) * 1024, y: ((top - box.y) / box.height) * 768 });
    return { left, top, aim, reds: redsLeft(playTurn(run.fork(physics), aim).state) };
  });
  return choices.reduce((best, choice) => (choice.reds < best.reds ? choice : best));
}

test('real clicks play from the title, through all five boards, to the won screen', async ({
  game,
  page,
}) => {
  await game.open();
  await game.closePanel();
  await game.button('Help').click();
  await expect(game.screen('How to play')).toContainText('Clear every red peg on five boards');
  await game.button('Back').click();
  await game.button('Play Classic').click();

  // The same run, played alongside in Node, picks the shots and says what the page should show.
  const twin = new Run(rules, start({ seed: 0, boards }).state);
  const catchUp = async () => {
    const { tick } = await game.view();
    while (twin.state.tick < tick) twin.tick();
  };
  while (twin.status === 'playing') {
    if (twin.state.phase === 'summary') {
      await game.reach('Board cleared');
      await catchUp();
      await game.button('Next board').click();
      twin.send({ type: 'continue' });
    }
    await expect(game.hud('Board')).toHaveText(`${twin.state.board + 1}/5`);
    await expect(game.hud('Reds left')).toHaveText(String(redsLeft(twin.state)));
    await expect(game.hud('Shots')).toHaveText(String(twin.state.shots));
    const { left, top, aim } = bestPixel(twin, await game.field());
    await page.mouse.click(left, top);
    await game.finishTurn();
    expect(await game.view()).toEqual(playTurn(twin, aim).view());
  }
  await game.reach('You won');
  await game.seconds(1);
  await expect(game.screen('You won')).toContainText(twin.state.score.toLocaleString('en'));
});

test('real clicks play from the title to the lost screen, and into a new run', async ({ game }) => {
  await game.open();
  await game.closePanel();
  await game.button('Play Classic').click();
  await game.loseRun();
  await game.button('Play again').click();
  await expect(game.hud('Shots')).toHaveText('20');
});
