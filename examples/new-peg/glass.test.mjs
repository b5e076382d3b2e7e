// Tests a new peg by hand and with physics, in Node's own test runner. Run it with `node --test`.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createRun, readBoard, verifyReplay } from 'shadow-bounce';
import { scenario } from 'shadow-bounce/testing';
import glass from './glass.mjs';

const extensions = [glass];

test('glass cracks, and then takes its neighbour with it', () => {
  const game = scenario({
    extensions,
    pegs: [
      { colour: 'grey', x: 300, y: 300, glass: true },
      { colour: 'blue', x: 380, y: 300 },
      { colour: 'red', x: 900, y: 600 },
    ],
  });
  game.fire();
  game.strike(0);
  assert.deepEqual(game.transcript(), ['shot-fired', 'peg-struck 0', 'custom cracked']);
  game.strike(0);
  assert.deepEqual(game.transcript(), ['peg-struck 0', 'peg-destroyed 0', 'peg-destroyed 1']);
});

test('a run with glass verifies, but only with the extension', () => {
  const boards = [readBoard('grey_peg,512,300,glass\nblue_peg,590,300', { extensions })];
  const run = createRun({ boards, extensions });
  run.send({ type: 'fire', aim: { x: 512, y: 300 } });
  run.playTurn();
  assert.equal(verifyReplay(run.replay(), { extensions }).status, 'won');
  assert.throws(() => verifyReplay(run.replay()), /needs the extension "glass"/);
});
