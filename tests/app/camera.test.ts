import { expect, test } from 'vitest';
import { NO_HOST } from '../../src/app/contracts/match';
import { Camera } from '../../src/app/effects/camera';
import { PegMatch } from '../../src/app/games/shadow-bounce/match';
import { pegGame } from '../../src/sim/shadow-bounce/playable';
import { blue, board } from '../support/boards';
import { runOf } from '../support/replays';

const edgesOf = ({ centre, zoom }) => ({ top: centre.y - 384 / zoom, bottom: centre.y + 384 / zoom });

/** The ball's height and the view, in each frame of a shot that is fired nearly straight up. */
function highShot(host) {
  const match = new PegMatch(runOf(pegGame, { boards: [board(blue(20, 700))] }), { ...NO_HOST, ...host });
  const frames = [];
  match.send({ type: 'fire', aim: { x: 540, y: -300 } });
  while (match.state.phase === 'flying') {
    frames.push({ y: match.state.balls[0].at.y, ...edgesOf(match.framing) });
    match.tick();
    match.animate(1 / 60);
  }
  return { match, frames };
}

test('the view eases back to hold the top of a high arc, smoothly, with its bottom edge fixed', () => {
  const { frames } = highShot({ prefersStillness: false });
  const peak = frames.reduce((highest, frame) => (frame.y < highest.y ? frame : highest));
  expect([peak.y < -290, peak.top < peak.y - 12]).toEqual([true, true]);
  expect(frames.filter(({ y, top }) => y < top).length).toBeLessThan(
    0.15 * frames.filter(({ y }) => y < 0).length,
  );
  expect(Math.max(...frames.map(({ bottom }) => Math.abs(bottom - 768)))).toBeLessThan(1e-9);
  expect(
    Math.max(...frames.slice(1).map(({ top }, index) => Math.abs(top - frames[index].top))),
  ).toBeLessThan(25);
});

test('half a second after the turn, the view is home to within a pixel or two', () => {
  const { match } = highShot({ prefersStillness: false });
  for (let frame = 0; frame < 30; frame++) match.animate(1 / 60);
  expect(edgesOf(match.framing).top).toBeGreaterThan(-2);
});

test('with reduced motion the view never moves', () => {
  expect(new Set(highShot({ prefersStillness: true }).frames.map(({ top }) => top))).toEqual(new Set([0]));
});

test('the view holds its place between two high bounces', () => {
  const camera = new Camera();
  const after = (seconds, needed) => {
    for (let frame = 0; frame < 60 * seconds; frame++) camera.easeBack(1 / 60, needed);
    return Math.round(-camera.top);
  };
  expect([after(3, 200), after(0.8, 0), after(1, 100), after(6, 0)]).toEqual([200, 200, 200, 0]);
});
