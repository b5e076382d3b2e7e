import { expect, test, vi } from 'vitest';
import { NO_HOST } from '../../src/app/contracts/match';
import { seenIn } from '../../src/app/games/shadow-bounce/adventure/seen-pegs';
import { PegMatch } from '../../src/app/games/shadow-bounce/match';
import { TickClock } from '../../src/app/session/tick-clock';
import { adventureBoards } from '../../src/formats/shadow-bounce/adventure-boards';
import { pegGame } from '../../src/sim/shadow-bounce/playable';
import { verify } from '../../src/sim/verify';
import { finish } from '../../src/sim/work';
import { runOf } from '../support/replays';

/** The real worker's code, run in this thread when a test asks for its answer. */
const worker = vi.hoisted(() => ({ receive: null, answer: null }));
vi.mock('../../src/app/services/ask-worker', () => ({
  ask(question, onAnswer) {
    const data = structuredClone(question);
    worker.answer = () => {
      vi.stubGlobal('postMessage', onAnswer);
      worker.receive({ data });
    };
    return { terminate() {} };
  },
}));
vi.stubGlobal('addEventListener', (_, listener) => Object.assign(worker, { receive: listener }));
await import('../../src/app/services/worker');

const SPACE = { type: 'press', isFinal: true };

function wait(match, seconds) {
  new TickClock().run(seconds, match);
  match.animate(seconds);
}

/** Plays the turn out, and gives what it did in the coach's words. */
function outcomeOf(run) {
  const events = [];
  while (run.state.phase === 'flying') events.push(...run.tick());
  const pegs = events.filter(({ type }) => type === 'peg-destroyed');
  const clears = events.some(({ type }) => type === 'board-cleared' || type === 'last-red');
  const reds = pegs.filter(({ colour }) => colour === 'red').length;
  return new RegExp(`: ${pegs.length} pegs?, ${reds} red${clears ? ', and it clears the board' : ''}\\.`);
}

function hinted(options, host = {}) {
  const run = runOf(pegGame, options);
  const match = new PegMatch(run, { ...NO_HOST, ...host });
  match.useAction('hint');
  wait(match, 0.4);
  worker.answer();
  return { run, match };
}

const onAdventure = (index) => ({ mode: 'adventure', boards: [adventureBoards()[index]] });

test.each([
  { seed: 327 },
  ...[1, 2, 3, 4].map((seed) => ({ seed, powerupChance: 0 })),
  ...[5, 6, 7, 8, 9, 10].map((seed) => ({ seed, powerupChance: 1 })),
  ...[2, 6, 10, 14, 18, 22].map((index) => ({ seed: index, powerupChance: 0.5, ...onAdventure(index) })),
])('seed $seed: a hint does as promised, however long the player waits', (options) => {
  const { run, match } = hinted(options);
  wait(match, 1 + (options.seed % 5));
  const promise = match.hud().caption;
  match.act(SPACE);
  expect(promise).toMatch(outcomeOf(run));
});

test('with one switch the sweep waits on the hint, and the caption says how to fire it', () => {
  const { run, match } = hinted({ seed: 2 }, { isOneSwitch: true });
  wait(match, 1);
  const promise = match.hud().caption;
  expect(promise).toContain('The switch or the Hint button fires it.');
  match.act(SPACE);
  expect(promise).toMatch(outcomeOf(run));
});

test('the Hint button fires a hint that the aim has left', () => {
  const { run, match } = hinted({ seed: 2 });
  expect(match.hud().caption).toContain('Fire now, or press Hint again, to play it.');
  match.act({ type: 'nudge', steps: 50 });
  const promise = match.hud().caption;
  expect(promise).not.toContain('Space');
  match.useAction('hint');
  expect(promise).toMatch(outcomeOf(run));
});

test('a tick that is forced withdraws a hint that depends on timing', () => {
  const { match } = hinted({ seed: 2, powerupChance: 1 });
  match.tick();
  expect(match.hud().caption).toBe('');
});

test('Rewind takes back a shot from before the run was continued', () => {
  const first = runOf(pegGame, { seed: 2 });
  const shoot = (x) => {
    for (let tick = 0; tick < 20; tick++) first.tick();
    const before = first.view();
    first.send({ type: 'fire', aim: { x, y: 270 } });
    return { before, outcome: outcomeOf(first) };
  };
  shoot(100);
  const { before, outcome } = shoot(464);
  const run = finish(verify(pegGame, first.replay()));
  const match = new PegMatch(run, NO_HOST);
  match.useAction('rewind');
  expect(run.view()).toEqual(before);
  expect(match.hud().caption).toMatch(outcome);
  expect(finish(verify(pegGame, run.replay())).view()).toEqual(before);
});

test('a continued run on a dark board remembers the pegs that a ball has lit', () => {
  const run = runOf(pegGame, onAdventure(adventureBoards().findIndex(({ isDark }) => isDark)));
  const seenCount = () => seenIn(run).pieces.filter((lit) => lit > 0).length;
  const fromLauncher = seenCount();
  run.send({ type: 'fire', aim: { x: 300, y: 300 } });
  outcomeOf(run);
  expect(seenCount()).toBeGreaterThan(fromLauncher + 5);
});
