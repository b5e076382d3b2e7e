import { expect, test } from 'vitest';
import { createRun, readBoard, verifyReplay } from '../../src/library';
import { scenario } from '../../src/library/testing';
import { CORE_CONTENT, withExtensions } from '../../src/rules/shadow-bounce/content';
import { run as command, file } from '../cli/command';

const RED = { colour: 'red', x: 900, y: 600 };
const withPeg = (kind) => [{ name: 'mine', pegs: [{ name: 'odd', ...kind }] }];

/** A ball in flight, with an odd peg first, and then a blue one near it and a red one far off. */
function amongOdd(kind, options = {}) {
  const pegs = [{ colour: 'grey', x: 300, y: 300, odd: true }, { colour: 'blue', x: 380, y: 300 }, RED];
  const game = scenario({ extensions: withPeg(kind), pegs, ...options });
  game.fire();
  game.takeEvents();
  return game;
}

function struck(onStrike, options) {
  const game = amongOdd({ onStrike }, options);
  game.strike(0);
  return game;
}

test('a hook can change the ball, the score and the shots, within their limits', () => {
  const { state } = struck(
    (game, _, { id }) => {
      game.setVelocity(id, { x: 0, y: -500 });
      game.ignite(id);
      game.addPoints(7);
      game.addShots(-50);
      for (let count = 0; count < 20; count++) game.addBall({ x: 9, y: 9 }, { x: 1, y: 0 });
    },
    { tuning: { topSpeed: 30 } },
  );
  expect(state).toMatchObject({ score: 7, shots: 0 });
  expect(state.balls).toHaveLength(12);
  expect(state.balls[0]).toMatchObject({ vy: -30, fire: true });
});

test('what a hook destroys scores once, and can clear the board', () => {
  const game = struck((hook) => [2, 2].map(hook.destroy));
  expect(game.transcript()).toEqual(['peg-struck 0', 'peg-destroyed 2', 'board-cleared']);
  expect(game.state.score).toBe(100);
});

test('counters last for a board, and draws differ from each other and follow the seed', () => {
  const seen = [];
  const onStrike = (game) => seen.push([game.count('hits'), game.random()]);
  const board = readBoard('grey_peg,300,300,odd\nblue_peg,9,9', { extensions: withPeg({}) });
  for (const seed of [1, 1, 2]) {
    const game = amongOdd({ onStrike }, { pegs: undefined, boards: [board, board], seed });
    for (const peg of [0, 0, 1]) game.strike(peg);
    game.send({ type: 'continue' });
    game.fire();
    game.strike(0);
  }
  expect(seen.map(([count]) => count)).toEqual([1, 2, 1, 1, 2, 1, 1, 2, 1]);
  expect(seen.slice(0, 3)).toEqual(seen.slice(3, 6));
  expect(new Set(seen.map(([, draw]) => draw)).size).toBe(6);
});

test('with physics, a ball passes through a peg that has onTouch', () => {
  const extensions = withPeg({ onTouch: (game, peg) => game.emit(`in ${peg.kind}`) });
  const run = createRun({
    extensions,
    boards: [readBoard('grey_peg,512,200,odd\nblue_peg,512,400', { extensions })],
  });
  run.send({ type: 'fire', aim: { x: 512, y: 400 } });
  const events = run.playTurn();
  expect(events).toContainEqual(expect.objectContaining({ type: 'custom', name: 'in odd' }));
  expect(events.filter(({ type }) => type === 'peg-struck').map(({ peg }) => peg)).toEqual([1]);
  expect(() => amongOdd({ onTouch() {} }).strike(0)).toThrow('expected touch in place of strike');
});

test('a power acts at once and for its turns', () => {
  const power = {
    id: 'rich',
    factors: { bucketWidth: 10 },
    turns: 2,
    onRelease: (game, green) => game.addPoints(green.x),
  };
  const pegs = [{ colour: 'green', x: 300, y: 300 }, RED];
  const game = scenario({
    mode: 'adventure',
    pegs,
    tuning: { bucketWidth: 100 },
    extensions: [{ name: 'mine', powers: [power] }],
  });
  game.send({ type: 'choose-power', power: 'rich' });
  game.fire();
  game.strike(0);
  expect(game.state.score).toBe(350);
  const strays = [1, 2].map(() => {
    game.leave();
    game.fire();
    return Array.from({ length: 30 }, () => game.wait(1) ?? Math.abs(game.state.bucket.x - 512)).some(
      (gap) => gap > 12,
    );
  });
  expect(strays).toEqual([false, true]);
});

test.each([
  ['classic', 2],
  ['adventure', 3],
])('a mode based on %s has its own shots, events and way to clear a board', (base, shotsOnSecond) => {
  const mode = {
    id: 'chain',
    base,
    shots: 3,
    onEvent: (game, event) => event.type === 'peg-destroyed' && event.peg < 2 && game.destroy(event.peg + 1),
    isCleared: ({ state }) => state.pegs.length === 1,
  };
  const pegs = [...[100, 200, 300].map((x) => ({ colour: 'blue', x, y: 100 })), RED];
  const game = scenario({ mode: 'chain', pegs, extensions: [{ name: 'mine', modes: [mode] }] });
  game.fire();
  game.strike(0);
  expect(game.transcript().slice(2)).toEqual([
    'peg-destroyed 0',
    'peg-destroyed 1',
    'peg-destroyed 2',
    'board-cleared',
  ]);
  game.send({ type: 'continue' });
  expect(game.state).toMatchObject({ board: 1, shots: shotsOnSecond });
});

const pack = {
  name: 'pack@1',
  pegs: [{ name: 'odd', onStrike: (game) => game.addPoints(Math.floor(game.random() * 100)) }],
  powers: [{ id: 'floaty', factors: { gravity: 0.5 } }],
  modes: [{ id: 'heavy', tuning: { gravity: 0.3 } }],
};
const extensions = [pack, { name: 'unused', powers: [{ id: 'idle' }] }];
const boardsOf = (text) => [readBoard(`${text}\nblue_peg,500,500\nblue_peg,300,500`, { extensions })];

test.each([
  ['a peg', { boards: boardsOf('grey_peg,512,300,odd') }, []],
  ["a board's power", { mode: 'adventure', boards: boardsOf('# power: floaty') }, []],
  [
    'a chosen power',
    { mode: 'adventure', boards: boardsOf('') },
    [{ type: 'choose-power', power: 'floaty' }],
  ],
  ['a mode', { mode: 'heavy', boards: boardsOf('') }, []],
])('a replay with %s of an extension names it alone, and is refused without it', (_, options, commands) => {
  const run = createRun({ ...options, extensions });
  for (const each of commands) run.send(each);
  run.play('expert', { maxTicks: 200 });
  const replay = run.replay();
  expect(replay).toMatchObject({ extensions: ['pack@1'], result: { ranked: true } });
  expect(verifyReplay(replay, { extensions: [pack] })).toEqual(run.result());
  expect(() => verifyReplay(replay)).toThrow('The replay needs the extension "pack@1", which is not loaded.');
});

test('an extension leaves no trace in other runs, nor in a replay that does not use it', () => {
  expect(createRun({ extensions }).replay()).toEqual(createRun().replay());
  expect(() => createRun({ mode: 'heavy' })).toThrow('options.mode is "heavy"');
  expect(() => readBoard('grey_peg,1,1,odd\nblue_peg,9,9')).toThrow('found the extra "odd"');
});

test("a new peg's cell is read as ours are, in a column too, and is held to its type", () => {
  const { pegs } = readBoard('Type;X;Y;Odd\ngrey;50;50;yes\nblue;90;90;', { extensions });
  expect(pegs.map(({ odd }) => odd)).toEqual([true, undefined]);
  expect(() => readBoard('blue_peg,50,50,odd', { extensions })).toThrow('expected grey_peg');
});

const named = (entries) => () => createRun({ extensions: [{ name: 'mine', ...entries }] });

test.each([
  [named({ name: undefined }), 'options.extensions.0.name is undefined; expected string.'],
  [named({ kinds: [] }), 'options.extensions.0.kinds is not known; expected only name, pegs, powers, modes.'],
  [named({ pegs: [{ name: 'Two Words' }] }), 'pegs.0.name is "Two Words"; expected one lower-case word.'],
  [named({ pegs: [{ name: 'odd', onStrike: 1 }] }), 'pegs.0.onStrike is 1; expected Function.'],
  [named({ pegs: [{ name: 'odd', colour: 'blue', onTouch() {} }] }), 'expected it to be grey'],
  ...['lantern', 'angle', 'x', 'constructor'].map((name) => [
    named({ pegs: [{ name }] }),
    `has the peg "${name}"`,
  ]),
  [named({ powers: [{ id: 'fire' }] }), 'has the power "fire"; expected a name that is not in use already.'],
  [named({ powers: [{ id: 'a', factors: { gravity: 0 } }] }), 'factors.gravity is 0; expected >=0.1.'],
  [named({ modes: [{ id: 'a', tuning: { wind: 'east' } }] }), '"wind" is "east"; expected a number'],
  [() => createRun({ extensions: [pack, pack] }), 'has the extension "pack@1"'],
  [
    () => struck((game, _, { id }) => game.setVelocity(id, { x: 1 / 0, y: 0 })),
    'velocity.x is Infinity; expected a finite number.',
  ],
  [
    () => struck((game, peg) => game.destroy(peg)),
    'A hook of mine failed at tick 1: peg is an object; expected its id.',
  ],
  [() => struck(async () => {}), 'It is async'],
])('a wrong extension is named: %#', (call, message) => {
  expect(call).toThrow(message);
});

test('a hook can neither act after it has returned, nor answer itself without end', () => {
  let kept = {};
  struck((game) => {
    kept = { game, addPoints: game.addPoints };
  });
  expect(() => kept.game.addPoints(1)).toThrow('after it had returned');
  expect(() => kept.addPoints(1)).toThrow('after it had returned');
  const modes = [{ id: 'echo', onEvent: (game) => game.emit('again') }];
  const game = scenario({ mode: 'echo', extensions: [{ name: 'mine', modes }] });
  expect(() => game.fire()).toThrow('The mode echo answers its own events without end.');
});

test('a hook that takes the last red peg as the shot is fired clears the board', () => {
  const modes = [{ id: 'quick', onEvent: (game, { type }) => type === 'shot-fired' && game.destroy(0) }];
  const game = scenario({ mode: 'quick', pegs: [RED], extensions: [{ name: 'mine', modes }] });
  game.fire();
  expect(game.transcript()).toEqual(['shot-fired', 'peg-destroyed 0', 'board-cleared']);
});

test('a mode that puts back every ball that falls still ends its turn', () => {
  const onEvent = (game, { type }) => type === 'ball-left' && game.addBall({ x: 20, y: 700 }, { x: 0, y: 5 });
  const run = createRun({
    mode: 'endless',
    extensions: [{ name: 'mine', modes: [{ id: 'endless', onEvent }] }],
  });
  run.send({ type: 'fire', aim: { x: 0, y: 0 } });
  expect(run.playTurn().at(-1)).toMatchObject({ type: 'turn-started', turn: 2 });
});

test("a mode can be cleared by a count, a hook has its entry as `this`, and a user's row replaces a later one of ours", () => {
  const odd = {
    name: 'odd',
    onStrike(game, peg, ball) {
      game.emit(this.name, { hits: game.count('hits'), above: peg.y - ball.y });
    },
  };
  const modes = [{ id: 'twice', isCleared: ({ count }) => count('hits', 0) === 2 }];
  const game = amongOdd({}, { mode: 'twice', extensions: [{ name: 'mine', pegs: [odd], modes }] });
  game.strike(0);
  expect(game.takeEvents().at(-1)).toEqual({ type: 'custom', name: 'odd', data: { hits: 1, above: 28 } });
  game.strike(0);
  expect(game.state.phase).toBe('summary');
  const theirs = { name: 'mine', modes: [], powers: [], kinds: [{ name: 'bumper' }] };
  expect(withExtensions(CORE_CONTENT, [theirs]).kinds.filter(({ name }) => name === 'bumper')).toEqual(
    theirs.kinds,
  );
});

test('the command line checks, simulates and verifies with an extension, and names a bad one', () => {
  const given = [
    '--extension',
    file(
      'odd.mjs',
      "export default { name: 'odd', pegs: [{ name: 'odd', onStrike: (game) => game.emit('ouch') }] };",
    ),
  ];
  const board = file('odd.csv', 'grey_peg,512,300,odd\nblue_peg,100,100');
  for (const words of [
    ['check', board],
    ['check', file('power.csv', '# power: odd\nblue_peg,100,100')],
    ['simulate', '--mode', 'odd'],
  ])
    expect(command(...words).stderr).toMatch(/^hint: .*--extension FILE/m);
  expect(command('check', board, ...given).stdout).toContain('2 pegs');
  expect(command('simulate', board, ...given, '--aim', '510,300', '--record', 'odd.json').stdout).toContain(
    'ouch',
  );
  expect(command('verify', 'odd.json', ...given).stdout).toMatch(/^Confirmed/);
  const simulate = (...words) => command('simulate', board, '--aim', '510,300', ...words);
  expect(simulate(...given, '--record', 'odd.mjs')).toMatchObject({ status: 2 });
  const broken = file(
    'broken.mjs',
    "export default { name: 'odd', pegs: [{ name: 'odd', onStrike: (game) => game.oops() }] };",
  );
  expect(simulate('--extension', broken)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^error: A hook of odd failed at tick \d+: .*oops.*\n$/),
  });
  const refusals = [
    [[], /needs the extension "odd"/],
    [['--extension', 'none.mjs'], /none.mjs: cannot load the extension/],
    [['--extension', file('bare.mjs', 'export const a = 1;')], /found no default export/],
    [['--extension', file('bad.mjs', 'export default { name: 7 };')], /extension.0.name is 7/],
  ];
  for (const [words, message] of refusals)
    expect(command('verify', 'odd.json', ...words)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(message),
    });
});
