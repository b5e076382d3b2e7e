import { expect, test } from 'vitest';
import { modified } from '../../../../src/rules/shadow-bounce/modifiers';
import { freeShotWorth, LEVELS, refillOf } from '../../../../src/rules/shadow-bounce/night/levels';
import { TWISTS, twistOn } from '../../../../src/rules/shadow-bounce/night/twists';
import { upgradeById } from '../../../../src/rules/shadow-bounce/night/upgrades/table';
import { blues, board, grey, blue as plainBlue } from '../../../support/boards';
import { lantern } from '../light';
import { scenario } from '../scenario';
import { blue, clear, flying, holding, red, spares } from './night';

const TWELVE = Array(12).fill(board(...blues(60)));
const night = (options = {}) => holding([], undefined, { boards: TWELVE, ...options });
const pick = (game, upgrade = game.state.offer[0]) => game.send({ type: 'pick-upgrade', upgrade });

test('a shot scores its points times a multiplier that grows with every fourth peg, as it happens', () => {
  const game = flying([], [...spares(7), red(500, 500)]);
  const scores = [0, 1, 2, 3, 4, 5, 6, 7].map((peg) => game.strike(peg) ?? game.state.score);
  expect(scores).toEqual([10, 20, 30, 80, 100, 120, 140, 510]);
  game.leave();
  expect(game.takeEvents()).toContainEqual({ type: 'shot-scored', pegs: 8, points: 170, multiplier: 3 });
});

test('a big shot wins one shot back, and so does only the first catch', () => {
  const game = flying(
    'twin',
    spares(40).map(({ x, y }) => red(x, y)),
  );
  game.strikeAll(...Array(40).keys());
  expect(game.state.score).toBeGreaterThan(2 * freeShotWorth(game.state));
  expect(game.state.shots).toBe(12);
  game.leaveThroughBucket();
  expect(game.state.shots).toBe(13);
});

test('what upgrades earn in a shot adds up to no more than its worth', () => {
  const game = flying(['kindling', 'hot-shot'], [lantern(200, 400), blue(600, 400), blue(660, 400)]);
  game.strikeAll(0, 1);
  game.leave();
  expect([game.state.score, game.earned('hot-shot').points, game.earned('kindling').points]).toEqual([
    60, 30, 20,
  ]);
});

test('a cleared board adds shots and offers three upgrades, of which one must be picked', () => {
  const game = night();
  game.fire();
  for (const id of game.standing('red')) game.strike(id);
  const { shots } = game.state;
  game.leave();
  const { offer } = game.state;
  expect(game.takeEvents().slice(-2)).toEqual([
    { type: 'board-cleared', board: 0 },
    { type: 'upgrades-offered', upgrades: offer },
  ]);
  expect([new Set(offer).size, game.state.shots]).toEqual([3, shots + 3]);
  game.send({ type: 'continue' });
  expect(game.state.phase).toBe('summary');
  pick(game, offer[1]);
  expect(game.transcript()).toEqual([`upgrade-picked ${offer[1]}`, `turn-started shots=${game.state.shots}`]);
  expect(game.state).toMatchObject({
    board: 1,
    offer: [],
    night: { upgrades: [{ id: offer[1], stacks: 1 }] },
  });
});

test('an upgrade that takes the last red peg as the shot is fired clears the board', () => {
  const game = holding('searchlight', [red(512, 300)]);
  game.fire();
  game.leave();
  expect(game.state.phase).toBe('summary');
});

test('no red peg is put where only a bounce could reach it', () => {
  const boards = [
    board(
      grey(512, 300),
      ...[
        [512, 600],
        [100, 400],
        [900, 400],
      ].map(([x, y]) => plainBlue(x, y)),
    ),
  ];
  for (let seed = 0; seed < 10; seed++) expect(night({ seed, boards }).standing('red')).toEqual([2, 3]);
});

test('a pick that was not offered is refused, and changes nothing', () => {
  const game = night();
  expect(() => pick(game, 'twin')).toThrow('No upgrade is on offer.');
  clear(game);
  const before = structuredClone(game.state);
  expect(() => pick(game, 'bellows')).toThrow(/^bellows is not on offer; expected/);
  expect(() => pick(game, 'toString')).toThrow('There is no upgrade "toString"');
  expect(game.state).toEqual(before);
  expect(() => pick(scenario(), 'twin')).toThrow('The mode classic has no command pick-upgrade.');
});

test('clearing within par earns a fresh offer, which has none of the last', () => {
  const [quick, slow] = [night(), night()];
  for (let turn = 0; turn < slow.state.boards[0].par; turn++) slow.missTurn();
  clear(quick);
  clear(slow);
  expect(slow.state.offer).toEqual(quick.state.offer);
  expect(() => slow.send({ type: 'reroll-offer' })).toThrow('No fresh offer is in hand');
  quick.send({ type: 'reroll-offer' });
  expect(new Set([...quick.state.offer, ...slow.state.offer]).size).toBe(6);
  expect(() => quick.send({ type: 'reroll-offer' })).toThrow('No fresh offer is in hand');
});

test.each([1, 2, 3, 4, 5])(
  'seed %i: a whole run offers only what can be used, and ends at the twelfth board',
  (seed) => {
    const game = night({ seed });
    for (clear(game); game.state.phase === 'summary'; clear(game)) {
      const held = Object.fromEntries(game.state.night.upgrades.map(({ id, stacks }) => [id, stacks]));
      for (const { id, needs, mostStacks } of game.state.offer.map(upgradeById)) {
        expect(held[id] ?? 0).toBeLessThan(mostStacks);
        expect(needs?.some((other) => held[other]) ?? true).toBe(true);
      }
      pick(game);
    }
    expect(game.state).toMatchObject({ phase: 'won', board: 11, offer: [], ranked: true });
  },
);

test('needing a shot with none left ends the run, but clearing a board with the last does not', () => {
  const [lost, saved] = [holding([], [red(9, 9)], { shots: 1 }), holding([], [red(9, 9)], { shots: 1 })];
  lost.missTurn();
  clear(saved);
  expect([lost.state.phase, saved.state.phase]).toEqual(['lost', 'summary']);
});

test('a level is chosen before the first shot, and each asks more than the last', () => {
  const demands = LEVELS.map((_, index) => {
    const game = night();
    game.send({ type: 'choose-level', level: index + 1 });
    game.missTurn();
    game.send({ type: 'choose-level', level: 1 });
    expect(game.state).toMatchObject({ ranked: true, night: { level: index + 1 } });
    return (
      game.standing('red').length +
      game.state.pegs.filter(({ armour }) => armour).length -
      refillOf(game.state)
    );
  });
  expect(demands).toEqual([...new Set(demands)].sort((a, b) => a - b));
  expect(() => night().send({ type: 'choose-level', level: 6 })).toThrow(
    'The level is 6; expected one from 1 to 5.',
  );
});

test('every fourth board has a twist, and no run has one twice', () => {
  const seen = new Set();
  for (let seed = 0; seed < 30; seed++) {
    const twists = TWELVE.map((_, hour) => twistOn(seed, hour));
    expect(twists.flatMap((twist, hour) => (twist ? hour : []))).toEqual([3, 7, 11]);
    expect(new Set(twists).size).toBe(4);
    seen.add(twists[3]);
  }
  expect(seen.size).toBe(8);
});

const TWIST_RULES = {
  darkness: (game) => [game.state.isDark, true],
  drift: (game) => [game.state.moving.length, 60],
  frost(game) {
    const iced = game.state.pegs.filter(({ armour }) => armour);
    game.fire();
    game.takeEvents();
    game.strikeAll(iced[0].id, iced[0].id);
    return [
      [iced.length, game.takeEvents().map(({ type }) => type)],
      [8, ['peg-struck', 'peg-cracked', 'peg-struck', 'peg-destroyed']],
    ];
  },
  gale: (game) => [game.bodies().config.wind, 0.04],
  'heavy-air': (game) => [game.bodies().config.gravity, 0.15 * 1.6],
  mist: (game) => [
    [modified(game.state, 'flashRadius'), modified(game.state, 'chainRadius')],
    [71.5, 156],
  ],
  moss: (game) => [game.bodies().config.restitution, 0.84 * 0.8],
  veil: (game) => [game.state.boards[3].pegs.filter(({ shade }) => shade).length, 10],
};

test.each(TWISTS.map((twist) => [twist.id, twist]))('the twist %s holds for its board alone', (id, twist) => {
  const seed = [...Array(100).keys()].find((each) => twistOn(each, 3) === twist);
  const game = night({ seed });
  game.send({ type: 'jump-to-board', board: 3 });
  const [found, expected] = TWIST_RULES[id](game);
  expect(found).toEqual(expected);
  game.send({ type: 'jump-to-board', board: 4 });
  expect(game.state).toMatchObject({ isDark: false, moving: [], modifiers: [] });
});
