import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createRun, readBoard, verifyReplay } from '../../src/library';
import { createRules } from '../../src/library/rules';
import { scenario } from '../../src/library/testing';
import { run as command, file } from '../cli/command';

const FIRE = { type: 'fire', aim: { x: 400, y: 300 } };
const GAMES = ['shadow-bounce', 'breakout', 'invaders'];

test.each(GAMES)(
  'a bot in %s gives the lines of `simulate --json`, and a replay that both verify',
  (game) => {
    const run = createRun({ game, seed: 3 });
    const events = run.play('casual', { maxTicks: 1500 });
    const printed = command(
      ...`simulate --game ${game} --seed 3 --bot casual --max-ticks 1500 --json`.split(' '),
    );
    expect([...run.opening, ...events, run.result()]).toEqual(printed.lines());
    const text = JSON.stringify(run.replay());
    for (const form of [run.replay(), text, Buffer.from(`\uFEFF${text}`, 'utf16le')])
      expect(verifyReplay(form)).toEqual(run.result());
    expect(command('verify', file('run.json', text), '--json').lines()).toEqual([run.result()]);
  },
);

test('shots and turns give the lines of `simulate --aim`, past the end of a board', () => {
  const text = 'blue_peg,512,300';
  const run = createRun({ boards: [1, 2].map(() => readBoard(text, { name: 'one.csv' })) });
  const events = [1, 2].flatMap(() => {
    run.send({ type: 'fire', aim: { x: 512, y: 300 } });
    return run.playTurn();
  });
  const printed = command(
    'simulate',
    file('one.csv', text),
    'one.csv',
    '--aim',
    '512,300',
    '--aim',
    '512,300',
    '--json',
  );
  expect([...run.opening, ...events, run.result()]).toEqual(printed.lines());
  expect(run.state.status).toBe('won');
  run.send({ type: 'tune', changes: {} });
  expect(run.result().ranked).toBe(true);
  expect([run.tick(), run.playTurn(), run.play('random')]).toEqual([[], [], []]);
});

test.each(GAMES)('firing and playing turns brings %s to an end', (game) => {
  const run = createRun({ game });
  for (let turns = 0; turns < 200 && run.state.status === 'playing'; turns++) {
    run.send(FIRE);
    run.playTurn();
  }
  expect(run.state.status).toBe('lost');
});

test('a clone goes its own way, and has the events still to be reported', () => {
  const run = createRun();
  run.send(FIRE);
  const [before, clone] = [run.state, run.clone()];
  const events = clone.playTurn();
  expect(run.state).toEqual(before);
  expect(run.playTurn()).toEqual(events);
  expect(run.replay()).toEqual(clone.replay());
});

test('asking a bot changes nothing, and its answer is the shot that it would play', () => {
  const [asked, played] = [createRun(), createRun()];
  const [shot] = asked.ask('casual');
  expect(asked.replay()).toEqual(played.replay());
  asked.send(shot);
  expect(asked.tick()).toEqual(played.play('casual', { maxTicks: 1 }));
});

test("one's own bot is asked once a shot, and null stops it", () => {
  const phases = [];
  createRun().play(({ state }) => (phases.push(state.phase) < 3 ? [FIRE] : null));
  expect(phases).toEqual(['aiming', 'aiming', 'aiming']);
});

test('nothing that goes in or comes out can change a run afterwards', () => {
  const spoil = (value) => {
    for (const [key, part] of Object.entries(value))
      if (typeof part === 'number') value[key] += 1;
      else if (part && typeof part === 'object') spoil(part);
  };
  const play = (use) => {
    const boards = [readBoard(readFileSync('boards/samples/lantern-festival.csv'))];
    const [options, shot] = [{ mode: 'adventure', boards, tuning: { gravity: 0.2 } }, structuredClone(FIRE)];
    const run = createRun(options);
    run.send(shot);
    use([options, shot, run.opening]);
    for (let tick = 0; tick < 300; tick++) use([run.tick(), run.state, run.result()]);
    use(run.replay());
    return run.replay();
  };
  expect(play(spoil)).toEqual(play(() => {}));
});

test('a released link verifies, and a replay with a false score is refused', () => {
  const replay = createRun({ ruleset: 1 }).replay();
  expect(replay.ruleset).toBe(1);
  expect(() => verifyReplay({ ...replay, result: { ...replay.result, score: 9 } })).toThrow(
    /claims score "9"/,
  );
  const link = readFileSync('tests/stored/replays/classic-won.link.txt', 'utf8');
  expect(verifyReplay(link).status).toBe('won');
});

test('a board is read as its file is, with its faults and warnings', () => {
  const warnings = [];
  const board = readBoard('Blue Peg;5,5;100', { name: 'a.csv', onWarning: (text) => warnings.push(text) });
  expect(board).toEqual({ name: 'a', pegs: [{ colour: 'blue', shape: 'round', x: 5.5, y: 100 }] });
  expect(warnings).toEqual([expect.stringMatching(/^a.csv, line 1: .* partly off/)]);
  expect(readBoard('1.2', { game: 'breakout' }).rows).toEqual(['102']);
  expect(() => readBoard('blue_peg,1,1\nblue_peg,x,1')).toThrow(
    expect.objectContaining({ name: 'Refusal', message: expect.stringContaining('line 2') }),
  );
});

const fired = () => {
  const game = scenario();
  game.fire();
  return game;
};
const peg = { colour: 'blue', shape: 'round', x: 1, y: 1 };

test.each([
  [() => createRun('classic'), 'options is "classic"; expected an object.'],
  [() => createRun(null), 'options is null; expected an object.'],
  [() => createRun({ sead: 1 }), 'options.sead is not known; expected only game, mode, seed,'],
  [() => createRun({ seed: '7' }), 'options.seed is "7"; expected number.'],
  [() => createRun({ seed: 1.5 }), 'options.seed is 1.5; expected a whole number.'],
  [
    () => createRun({ game: 'pong' }),
    'options.game is "pong"; expected shadow-bounce or breakout or invaders.',
  ],
  [() => createRun({ mode: 'sprint' }), 'options.mode is "sprint"; expected classic or adventure'],
  [() => createRun({ ruleset: 9 }), 'options.ruleset is 9; expected 1 or 2'],
  [() => createRun({ boards: [] }), 'options.boards is a list of 0; expected one or more boards.'],
  [() => createRun({ boards: ['blue_peg,1,1'] }), 'options.boards.0 is "blue_peg,1,1"; expected Object.'],
  [() => createRun({ boards: [{ pegs: [peg] }] }), 'options.boards.0.name is missing; expected'],
  [() => createRun({ boards: [{ name: '', pegs: [] }] }), 'options.boards.0.pegs is not valid: no blue peg'],
  [
    () => createRun({ boards: [{ name: '', pegs: [{ ...peg, x: 2000 }] }] }),
    'options.boards.0.pegs.0.x is 2000; expected <=1024.',
  ],
  [
    () => createRun({ boards: [{ name: '', pegs: [{ ...peg, sponge: true }] }] }),
    'options.boards.0.pegs.0.sponge is not known',
  ],
  [() => createRun({ tuning: { gravty: 1 } }), '"gravty" is not a setting. Did you mean "gravity"?'],
  [() => createRun({ tuning: { gravity: 99 } }), '"gravity" is 99; expected a number from'],
  [() => createRun({ tuning: 'moon' }), 'options.tuning is "moon"; expected an object of settings.'],
  [() => createRun({ game: 'breakout', extensions: [{ name: 'a' }] }), 'expected it only for shadow-bounce'],
  [() => createRun().send(), 'command is undefined; expected Object.'],
  [() => createRun().send({ type: 'shoot' }), 'command.type is "shoot"; expected fire or continue or'],
  [() => createRun().send({ type: 'fire' }), 'command.aim is missing; expected'],
  [
    () => createRun().send({ type: 'fire', aim: { x: 1, y: Number.NaN } }),
    'command.aim.y is NaN; expected number.',
  ],
  [() => createRun().tick(60), 'tick was given an argument; expected none.'],
  [() => createRun().ask('pro'), 'bot is "pro"; expected random or casual or expert.'],
  [() => createRun().play(), 'bot is undefined; expected random or casual or expert, or a function.'],
  [
    () => createRun().play(() => FIRE),
    "The bot's answer is an object; expected a list of commands, or null.",
  ],
  [() => createRun().play('random', { maxTicks: -1 }), 'options.maxTicks is -1; expected >=0.'],
  [() => readBoard(7), "file is 7; expected a file's text or bytes."],
  [() => readBoard('1', 'a.csv'), 'options is "a.csv"; expected an object.'],
  [() => verifyReplay(), 'replay is undefined; expected a replay, a link,'],
  [
    () => createRules().step({ contacts: [{ kind: 'hit' }] }),
    'step.contacts.0.kind is "hit"; expected strike or wall or touch or exit.',
  ],
  [
    () => scenario({ pegs: [{ ...peg, colour: 'pink' }] }),
    'options.pegs.0.colour is "pink"; expected blue or red or green or grey.',
  ],
  [() => scenario({ pegs: [{ ...peg, lantren: true }] }), 'options.pegs.0.lantren is not known'],
  [() => scenario({ pegs: [peg], boards: [{}] }), 'both pegs and boards'],
  [() => scenario({ shots: 0 }), 'options.shots is 0; expected >=1.'],
  [() => scenario().strike(0), 'There is no ball in play; expected fire to be called first.'],
  [() => scenario().leave(), 'There is no ball in play'],
  [() => fired().strike(99), 'There is no peg 99 on this board.'],
  [() => fired().strike(0, 5), 'There is no ball 5 in play.'],
  [() => fired().touch(0), 'peg is 0; expected "powerup", or the id of a peg that balls pass through.'],
  [() => fired().wait('1s'), 'ticks is "1s"; expected number.'],
])('a wrong argument is named: %#', (call, message) => {
  expect(call).toThrow(message);
});
