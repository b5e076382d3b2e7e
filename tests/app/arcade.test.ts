import { expect, test } from 'vitest';
import { NO_HOST } from '../../src/app/contracts/match';
import { breakout } from '../../src/app/games/breakout/page-game';
import { invaders } from '../../src/app/games/invaders/page-game';
import { Run } from '../../src/sim/run';
import { runOf } from '../support/replays';

function playing(host = {}) {
  const run = runOf(breakout);
  const match = breakout.present(run, { ...NO_HOST, ...host });
  match.proceed();
  const after = (ticks, ...actions) => {
    for (const action of actions) match.act(action);
    for (let tick = 0; tick < ticks; tick++) match.tick();
    return run.view();
  };
  return {
    run,
    after,
    sent: () =>
      run
        .replay()
        .commands.slice(1)
        .map(({ command }) => command),
  };
}

const point = (x) => ({ type: 'point', at: { x, y: 400 } });
const steer = (amount) => ({ type: 'steer', amount });

test('a pointer sends at most one command a tick, and none while it is still', () => {
  const { after, sent } = playing();
  expect(after(1, point(100), point(200), point(300.4)).paddle.x).toBe(300);
  after(50, point(300));
  expect(sent()).toEqual([{ type: 'move', x: 300 }]);
});

test('a captured mouse moves the paddle from where it is, turns at once at a side, and records only places', () => {
  const { after, sent } = playing();
  const slide = (pixels) => ({ type: 'slide', pixels });
  expect(after(1, slide(30), slide(-10)).paddle.x).toBe(532);
  after(5, slide(-900), slide(-900));
  expect(after(1, slide(10)).paddle.x).toBe(79);
  expect(sent().map(({ type }) => type)).toEqual(['move', 'move', 'move']);
});

test('a key that is down for less than a tick still moves the paddle, and takes over from the pointer', () => {
  const { after } = playing();
  after(1, point(300));
  expect(after(20, { type: 'nudge', steps: 1 }, steer(1), steer(0)).paddle.x).toBeCloseTo(305.6);
});

test('a pointer serves as it comes up, unless that is cancelled', () => {
  const { after } = playing();
  const press = { type: 'press', isFinal: false };
  expect(after(5, press, { type: 'release', isCancelled: true }, press).balls).toMatchObject([
    { held: true },
  ]);
  expect(after(0, { type: 'release', isCancelled: false }).balls).toMatchObject([{ held: false }]);
});

test('with one switch the paddle sweeps, turning at the sides and at each press', () => {
  const { after } = playing({ isOneSwitch: true });
  const places = Array.from({ length: 200 }, () => after(1).paddle.x);
  expect([Math.min(...places), Math.max(...places)]).toEqual([69, 955]);
  const before = after(0).paddle.x;
  expect(before).toBeGreaterThan(places.at(-2));
  expect(after(5, { type: 'press', isFinal: true }).paddle.x).toBeLessThan(before);
});

test('a run has begun at its first serve, and not while the paddle only moves', () => {
  const { after, run } = playing();
  after(5, point(300));
  expect(run.hasBegun).toBe(false);
  after(0, { type: 'press', isFinal: true });
  expect(run.hasBegun).toBe(true);
});

test('a replay takes no input', () => {
  const run = new Run(breakout.rules, runOf(breakout).state);
  const match = breakout.present(run, NO_HOST);
  match.send(steer(1));
  match.act(steer(0));
  match.tick();
  expect(run.state.paddle.steering).toBe(1);
});

test('Invaders, rule 11: a shot makes a sound, and the march walks down the scale', () => {
  const cues = [];
  const match = invaders.present(runOf(invaders), { ...NO_HOST, play: (cue) => cues.push(cue) });
  match.act({ type: 'press', isFinal: true });
  expect(cues).toMatchObject([{ name: 'laser' }]);
  for (let tick = 0; tick < 150; tick++) match.tick();
  expect(cues.filter(({ name }) => name === 'march').map(({ step }) => step)).toEqual([2, 1, 0, 3]);
});
