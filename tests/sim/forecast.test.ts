import fc from 'fast-check';
import { expect, test } from 'vitest';
import { classicBoards } from '../../src/formats/shadow-bounce/classic-boards';
import { rules, start } from '../../src/rules/shadow-bounce/rules';
import { Run } from '../../src/sim/run';
import { Forecaster } from '../../src/sim/shadow-bounce/forecast';

const aim = fc.record({ x: fc.integer({ min: 0, max: 1024 }), y: fc.integer({ min: 0, max: 768 }) });
const newRun = () => new Run(rules, start({ seed: 4, boards: classicBoards() }).state);

test('the guide ends exactly where the shot meets its first peg, however long the player waits', () => {
  const forecaster = new Forecaster();
  fc.assert(
    fc.property(aim, fc.nat(200), (point, wait) => {
      const run = newRun();
      const guide = forecaster.guide(run, point);
      for (let tick = 0; tick < wait; tick++) run.tick();
      run.send({ type: 'fire', aim: point });
      const ending = () => run.contacts.find(({ kind }) => kind === 'strike' || kind === 'exit');
      while (!ending()) run.tick();
      expect([guide.path.at(-1), guide.endsOnPeg]).toEqual([ending().at, ending().kind === 'strike']);
    }),
  );
});

test('the predicted paths end where the balls leave, and predicting changes nothing', () => {
  const run = newRun();
  const point = run.state.pegs.find(({ colour }) => colour === 'green').at;
  const before = structuredClone(run.state);
  const paths = new Forecaster().paths(run, point, 5000);
  expect(run.state).toEqual(before);
  run.send({ type: 'fire', aim: point });
  const exits = [];
  while (run.state.phase === 'flying') {
    for (const { type, ball, x } of run.tick()) if (type === 'ball-left') exits[ball] = x;
  }
  expect(paths.map((path) => path.at(-1).x)).toEqual(exits);
});
