import { expect, test } from 'vitest';
import { NO_HOST } from '../../src/app/contracts/match';
import { PegMatch } from '../../src/app/games/shadow-bounce/match';
import { Allowance } from '../../src/app/games/shadow-bounce/night/allowance';
import { MOST_LIGHTS } from '../../src/render/lighting';
import { multiplierOf } from '../../src/rules/shadow-bounce/night/shot';
import { UPGRADES } from '../../src/rules/shadow-bounce/night/upgrades/table';
import { Forecaster } from '../../src/sim/shadow-bounce/forecast';
import { pegGame } from '../../src/sim/shadow-bounce/playable';
import { blue, board, grey } from '../support/boards';
import { runOf } from '../support/replays';

const DOWN = { x: 512, y: 400 };
const FAR_REDS = [60, 960].map((x) => ({ ...blue(x, 700), target: true }));
const EVERY_STACK = UPGRADES.flatMap(({ id, mostStacks }) => Array(mostStacks).fill(id));

/** A night run with some upgrades, on these pegs or else on its eleventh board. */
function watch(upgrades, pegs, preferences = {}) {
  const said = [];
  const run = runOf(pegGame, { mode: 'night', boards: pegs && [board(...pegs, ...FAR_REDS)] });
  const match = new PegMatch(run, { ...NO_HOST, announce: (text) => said.push(text), ...preferences });
  for (const upgrade of upgrades) match.send({ type: 'grant-upgrade', upgrade });
  match.send({ type: 'jump-to-board', board: pegs ? 0 : 10 });
  match.animate(2);
  const frame = () => {
    const painted = {};
    const kinds = ['light', 'piece', 'sprite', 'halo', 'backlight', 'dot', 'ring', 'shard', 'label'];
    for (const kind of kinds) painted[kind] = [];
    match.paint(Object.fromEntries(kinds.map((kind) => [kind, (each) => painted[kind].push(each)])), 1);
    return painted;
  };
  const film = (aim) => {
    const frames = [];
    match.send({ type: 'fire', aim });
    while (run.state.phase === 'flying') {
      match.tick();
      match.animate(1 / 60);
      frames.push(frame());
    }
    return frames;
  };
  return { run, match, said, frame, film };
}

const named = ({ sprite }, name) => sprite.filter((each) => each.name === name);

test('with every upgrade, each that acts shows one badge at a time, within the lights of a frame', () => {
  const { run, match, film } = watch(EVERY_STACK);
  const frames = film({ x: 400, y: 300 });
  const icons = frames.map(({ sprite }) =>
    sprite.flatMap(({ name }) => name.match(/^upgrade (.*)/)?.[1] ?? []),
  );
  const acted = Object.keys(run.state.night.shot.shares);
  expect(acted.length).toBeGreaterThan(10);
  expect(new Set(icons.flat())).toEqual(new Set(acted));
  for (const shown of icons) expect(new Set(shown).size).toBe(shown.length);
  expect(Math.max(...frames.map(({ light }) => light.length))).toBeLessThanOrEqual(MOST_LIGHTS);
  const sprites = new Set(frames.flatMap(({ sprite }) => sprite.map(({ name }) => name)));
  expect(Object.keys(match.sprites)).toEqual(expect.arrayContaining([...sprites]));
});

test("a shot's multiplier is shown, then its worth, and a screen reader is told", () => {
  const column = [200, 240, 280, 320, 360].map((y) => blue(512, y));
  const { run, said, film } = watch(['searchlight', 'searchlight'], column);
  const labels = film(DOWN).map(({ label }) => label.map(({ text }) => text));
  const { shot } = run.state.night;
  const multiplier = multiplierOf(shot);
  expect(multiplier).toBeGreaterThan(1);
  expect(labels.at(-2)).toContain(`×${multiplier}`);
  expect(labels.at(-1)).toContain(`+${shot.points * multiplier}`);
  expect(said.at(-1)).toContain(`${shot.pegs} pegs cleared, ${shot.points} points times ${multiplier}`);
});

test('with reduced motion, a badge neither pops nor moves', () => {
  const { film } = watch(['twin'], [], { prefersStillness: true });
  const badges = film(DOWN).flatMap((frame) => named(frame, 'upgrade twin'));
  expect(new Set(badges.map(({ at, size }) => `${at.x} ${at.y} ${size}`)).size).toBe(1);
});

test('frost shows while a peg has armour, and a second bucket mirrors the first', () => {
  const { run, match, frame } = watch(['second-bucket'], []);
  expect(named(frame(), 'frost')).toEqual([]);
  run.state.pegs[0].armour = 1;
  for (let tick = 0; tick < 30; tick++) match.tick();
  expect(named(frame(), 'frost')).toMatchObject([{ at: run.state.pegs[0].at }]);
  const { x } = run.state.bucket;
  expect(named(frame(), 'bucket').map(({ at }) => at.x)).toEqual([x, 1024 - x]);
});

test('a lantern that is added in mid-shot shines', () => {
  const { run, film } = watch(['ember'], [{ ...blue(516, 300), target: true }]);
  const { light } = film(DOWN).at(-1);
  expect(light.map(({ id }) => id)).toContain(run.state.pegs.length - 1);
  expect(run.state.pegs).toHaveLength(4);
});

test('the sky is darkest in the middle of the night, and no hour looks like another', () => {
  const { match } = watch([]);
  const horizons = Array.from({ length: 12 }, (_, hour) => {
    match.send({ type: 'jump-to-board', board: hour });
    return match.backdrop.ambientBottom.reduce((sum, channel) => sum + channel);
  });
  expect(horizons.slice(0, 7)).toEqual(horizons.slice(0, 7).toSorted((a, b) => b - a));
  expect(horizons.slice(6)).toEqual(horizons.slice(6).toSorted((a, b) => a - b));
  expect(new Set(horizons).size).toBe(12);
});

test("the guide marks what a Searchlight's beam takes", () => {
  const { run } = watch(['searchlight'], [blue(512, 200), blue(512, 300)]);
  expect(new Forecaster().guide(run, DOWN).light).toMatchObject({
    taken: [0, 1],
    beams: [{ type: 'beam-fired' }],
  });
});

test('a Twin has a guide of its own, with its own light', () => {
  const pegs = [{ ...grey(562, 200), lantern: true }, blue(622, 200)];
  const guide = new Forecaster().guide(watch(['twin'], pegs).run, { x: 462, y: 185 });
  expect(guide).toMatchObject({ light: null, next: { endsOnPeg: true, light: { taken: [1] }, next: null } });
});

test("a Phantom's guide goes through what it pierces, to the peg that turns it", () => {
  const { run } = watch(['phantom'], [blue(512, 200), grey(512, 400)]);
  expect(new Forecaster().guide(run, DOWN).path.at(-1).y).toBeGreaterThan(360);
});

test('an allowance is given back as time passes', () => {
  const clock = { now: 0 };
  const allowance = new Allowance(clock, 2, 1);
  expect([0, 0.5, 0.9, 1, 1.2].map((now) => Object.assign(clock, { now }) && allowance.take())).toEqual([
    true,
    true,
    false,
    true,
    false,
  ]);
});
