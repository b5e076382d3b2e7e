import { afterEach, expect, test, vi } from 'vitest';
import { NO_HOST } from '../../src/app/contracts/match';
import { streakOf } from '../../src/app/games/shadow-bounce/daily';
import { Ghosts } from '../../src/app/games/shadow-bounce/ghosts';
import { deeds } from '../../src/app/games/shadow-bounce/night/earnings-list';
import { nightRewards } from '../../src/app/games/shadow-bounce/night/rewards';
import { shadowBounce } from '../../src/app/games/shadow-bounce/page-game';
import { CHOICE_LOCK_MILLISECONDS, PressGuard } from '../../src/app/session/press-guard';
import { writeLink } from '../../src/formats/link';
import { mergeTrophies } from '../../src/formats/saves';
import { t } from '../../src/i18n/translate';
import { randomStream } from '../../src/rules/random';
import { LEVELS } from '../../src/rules/shadow-bounce/night/levels';
import { Run } from '../../src/sim/run';
import { tidied } from '../../src/sim/shadow-bounce/aim';
import { blue, board } from '../support/boards';
import { runOf } from '../support/replays';
import { inWords } from '../support/results';

const TODAY = 20270301;
const NOON = Date.parse('2027-03-01T12:00:00Z');
const LONE_PEG = board(blue(512, 300));
const SHOT = { type: 'fire', aim: { x: 513, y: 300 } };

afterEach(() => vi.useRealTimers());

/** What a run earns that ended with 900 points. */
function resultOf({ held = {}, level = 1, seed = 1, boards = [], ...ending } = {}) {
  const run = runOf(shadowBounce, { mode: 'night', seed, boards });
  run.send({ type: 'choose-level', level });
  return inWords(
    nightRewards.resultOf(run.setup, { ...run.state, phase: 'won', score: 900, ...ending }, held),
  );
}

/** A match on boards of one peg, whose first is cleared. */
function atOffer(host = NO_HOST) {
  const run = runOf(shadowBounce, { mode: 'night', boards: [LONE_PEG, LONE_PEG, LONE_PEG] });
  const match = shadowBounce.present(run, host);
  match.send(SHOT);
  while (run.state.phase === 'flying') match.tick();
  match.animate(5);
  return match;
}

test('a ranked win opens the next level, and leads on to it', () => {
  expect(resultOf()).toMatchObject({
    trophies: { 'night/won/1': 900 },
    honours: [`Opened: Level 2, ${t(LEVELS[1].name)}`],
    sequel: { choices: [{ type: 'choose-level', level: 2 }] },
  });
  expect(resultOf({ held: { 'night/won/1': 5 } }).honours).toEqual([]);
  const last = resultOf({ level: LEVELS.length, held: { [`night/won/${LEVELS.length - 1}`]: 5 } });
  expect([last.honours, last.sequel]).toEqual([['Every level is won'], undefined]);
});

test.each([
  [{ phase: 'lost' }, ''],
  [{ boards: [LONE_PEG] }, ''],
  [{ ranked: false }, 'The run is unranked, so this win opens no level.'],
  [{ ranked: false, held: { 'night/won/1': 5 } }, ''],
  [{ level: 3 }, 'You have not opened level 3, so this win opens no level.'],
])('no level opens, case %#', (run, note) => {
  const result = resultOf(run);
  expect([result.trophies, result.sequel, result.note ?? '']).toEqual([{}, undefined, note]);
});

test("the daily goes on with an earlier streak, and its score is kept apart from a daily board's", () => {
  vi.setSystemTime(NOON);
  const held = { 'daily/20270228': 5, 'daily/20270301': 40_000 };
  const { trophies, honours } = resultOf({ seed: TODAY, phase: 'lost', held });
  expect(honours).toEqual(['2-day streak']);
  expect(mergeTrophies(held, trophies)).toEqual({ ...held, 'night/daily/20270301': 900 });
});

test('an unranked daily counts for the streak alone; another day, level or set of boards not at all', () => {
  vi.setSystemTime(NOON);
  const earned = (run) => resultOf({ seed: TODAY, phase: 'lost', ...run }).trophies;
  expect(earned({ ranked: false })).toEqual({ 'daily/20270301': 0 });
  expect(streakOf(earned({ ranked: false }), NOON)).toBe(1);
  expect([{ seed: TODAY + 1 }, { level: 2 }, { boards: [LONE_PEG] }].map(earned)).toEqual([{}, {}, {}]);
});

test('an offer joins the collection, and only what had not been met is marked', () => {
  const awarded = [];
  const award = (trophies) => {
    awarded.push(...Object.keys(trophies));
    return awarded.slice(1);
  };
  const match = atOffer({ ...NO_HOST, award });
  const { offer } = match.run.state;
  expect(awarded).toEqual(offer.map((id) => `night/met/${id}`));
  expect(match.hud().intermission.choice.data).toMatchObject({ upgrades: offer, unmet: offer.slice(1) });
});

test('a replay shows an offer and then its pick for a while, and adds nothing to the collection', () => {
  const { state } = atOffer().run;
  const award = vi.fn();
  const match = shadowBounce.present(new Run(shadowBounce.rules, state), { ...NO_HOST, award });
  const shown = () => match.hud().overlay.data.pastOffer;
  match.send({ type: 'reroll-offer' });
  const upgrades = state.offer;
  expect(shown()).toEqual({ upgrades });
  match.send({ type: 'pick-upgrade', upgrade: upgrades[1] });
  match.animate(2);
  expect([shown(), match.isWaiting]).toEqual([{ upgrades, picked: upgrades[1] }, false]);
  match.animate(2);
  expect([shown(), award.mock.calls]).toEqual([undefined, []]);
});

test('a replay takes a pick away sooner if it hides the next shot', () => {
  const { state } = atOffer().run;
  const match = shadowBounce.present(new Run(shadowBounce.rules, state), NO_HOST);
  match.send({ type: 'pick-upgrade', upgrade: state.offer[0] });
  match.animate(2);
  match.send(SHOT);
  expect(match.hud().overlay.data.pastOffer).toBeUndefined();
});

test('a last red that falls to a Searchlight is celebrated for as long as any other', () => {
  const run = runOf(shadowBounce, { mode: 'night', boards: [LONE_PEG] });
  const match = shadowBounce.present(run, NO_HOST);
  match.send({ type: 'grant-upgrade', upgrade: 'searchlight' });
  match.send(SHOT);
  expect(run.state.isFinale).toBe(true);
  while (run.state.phase === 'flying') match.tick();
  const screens = [2.9, 0.2].map((seconds) => {
    match.animate(seconds);
    return match.hud().intermission?.kind;
  });
  expect(screens).toEqual([undefined, 'won']);
});

test("a ghost is the size of the rival's ball, whatever the player holds", () => {
  const rival = runOf(shadowBounce, { mode: 'night', boards: [LONE_PEG] });
  rival.send(SHOT);
  rival.tick();
  const painted = (upgrade) => {
    const run = runOf(shadowBounce, { mode: 'night', boards: [LONE_PEG] });
    run.send({ type: 'grant-upgrade', upgrade });
    const ghosts = new Ghosts(run.rules, rival.replay(), run.state);
    const paint = vi.fn();
    ghosts.seek();
    run.send(SHOT);
    ghosts.paint(new Proxy({}, { get: () => paint }), 1);
    expect(paint).toHaveBeenCalled();
    return paint.mock.calls;
  };
  expect(painted('full-moon')).toEqual(painted('barrel'));
});

test('the coach cannot rewind at an offer, or back over a pick', () => {
  const match = atOffer();
  const canRewind = (each) => each.hud().actions.find(({ id }) => id === 'rewind').isEnabled;
  expect(canRewind(match)).toBe(false);
  match.send({ type: 'pick-upgrade', upgrade: match.run.state.offer[0] });
  const continued = shadowBounce.present(match.run, NO_HOST);
  expect([canRewind(match), canRewind(continued)]).toEqual([false, false]);
});

test('a choice ignores presses as it comes up or is replaced, but not on a return from a menu', () => {
  vi.useFakeTimers();
  const guard = new PressGuard();
  const locks = ['play', 'choice', 'choice', 'other', 'choice'].map((kind) => {
    vi.advanceTimersByTime(CHOICE_LOCK_MILLISECONDS);
    guard.show(kind);
    return guard.isLocked;
  });
  expect(locks).toEqual([false, true, true, false, false]);
});

test('the summary names only what an upgrade was counted for', () => {
  expect(deeds({ acts: 1, pegs: 0, points: 0, shots: 2 })).toBe('acted once, won 2 shots');
  expect(deeds({ acts: 0, pegs: 0, points: 0, shots: 0 })).toBe('nothing counted');
});

test('the link to a run of 100 shots, aimed by pointer with long waits, is under 4,000 characters', () => {
  const run = runOf(shadowBounce, { mode: 'night', seed: 3 });
  const random = randomStream(3, 'pointer');
  for (let shot = 0; shot < 100; shot++) {
    const [upgrade] = run.state.offer;
    if (upgrade) run.send({ type: 'pick-upgrade', upgrade });
    // Aims at random would neither last so long nor see the night out.
    run.state.shots = 2;
    if (run.status !== 'playing') run.send({ type: 'jump-to-board', board: 0 });
    const due = run.state.tick + Math.floor(random() * 1200);
    while (run.state.tick < due) run.stepTowards(due);
    run.send({ type: 'fire', aim: tidied({ x: random() * 1024, y: 100 + random() * 600 }) });
    while (run.state.phase === 'flying') run.tick();
  }
  const link = writeLink(shadowBounce.format, run.replay(), 'https://example.com/games/shadow-bounce/');
  expect(run.entries.filter(({ command }) => command.type === 'fire')).toHaveLength(100);
  expect(link.length).toBeLessThan(4000);
});
