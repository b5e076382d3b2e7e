import { describe, expect, test } from 'vitest';
import { gapTo, segmentCrosses } from '../../../src/rules/geometry';
import { randomBetween, randomStream } from '../../../src/rules/random';
import { bodyOf, standingPegsWithin } from '../../../src/rules/shadow-bounce/pegs';
import { rules } from '../../../src/rules/shadow-bounce/rules';
import { pegsInSight, sees } from '../../../src/rules/shadow-bounce/sight';
import { visibilityAt } from '../../../src/rules/shadow-bounce/visibility';
import { blue, board, grey } from '../../support/boards';
import { inFlight, lantern, shade } from './light';
import { at, exit, scenario, strike } from './scenario';

const EYE = { x: 100, y: 300 };

describe('sight', () => {
  const seesPast = (...between) => {
    const { state } = inFlight([at('blue', 300, 300), ...between]);
    return sees(state, EYE, state.pegs[0]);
  };

  test.each([
    ['a blue peg', at('blue', 200, 315)],
    ['a grey peg', at('grey', 200, 285)],
    ['a turned brick', { ...at('blue', 200, 318), shape: 'horizontal', angle: 45 }],
    [
      'the tip of a bent brick',
      { ...at('blue', 200, 270), shape: 'horizontal', size: { x: 120, y: 8 }, bend: 50 },
    ],
    ['a large peg', { ...at('blue', 200, 340), size: 48 }],
    ['a portal', { ...at('grey', 200, 300), portal: 1 }],
    ['shade', shade(200, 300)],
  ])('%s on the line to a centre hides it', (_, blocker) => {
    expect(seesPast(blocker)).toBe(false);
  });

  test('only the line to the centre counts, and only as far as the centre', () => {
    expect(seesPast(at('blue', 200, 317), at('blue', 200, 283), at('blue', 340, 300))).toBe(true);
  });

  test('among pegs of any outline, it agrees with testing the line against every one', () => {
    const random = randomStream(1, 'sight');
    const between = (least, most) => Math.round(randomBetween(random, least, most));
    const brick = () => ({
      shape: 'horizontal',
      size: { x: between(16, 120), y: between(8, 24) },
      angle: between(-90, 90),
    });
    const outlines = [
      () => ({ size: between(8, 40) }),
      brick,
      () => ({ ...brick(), bend: between(50, 200) }),
    ];
    const counts = { seen: 0, hidden: 0 };
    for (let round = 0; round < 200; round++) {
      const { state } = inFlight(
        Array.from({ length: 18 }, (_, id) => ({
          ...at('blue', between(250, 750), between(150, 650)),
          ...outlines[id % 3](),
        })),
      );
      const from = { x: between(300, 700), y: between(200, 600) };
      const range = between(60, 300);
      const blockers = state.pegs.map(bodyOf).filter((body) => gapTo(body, from, 0) > 0);
      const near = standingPegsWithin(state, from, range);
      const seen = near.filter(
        (peg) => !blockers.some((body) => body.id !== peg.id && segmentCrosses(body, from, peg.at)),
      );
      expect(pegsInSight(state, from, range, () => true)).toEqual(seen);
      counts.seen += seen.length;
      counts.hidden += near.length - seen.length;
    }
    expect(Math.min(counts.seen, counts.hidden)).toBeGreaterThan(200);
  });

  test('a destroyed peg hides nothing', () => {
    const game = inFlight([at('blue', 300, 300), at('blue', 200, 300)]);
    game.strike(1);
    expect(sees(game.state, EYE, game.state.pegs[0])).toBe(true);
  });
});

describe('a lantern', () => {
  test('starts dark, flashes when struck, and stays lit for the rest of the board only', () => {
    const game = inFlight([lantern(300, 300)]);
    expect(game.state.litLanterns).toEqual([]);
    game.strike(0);
    expect(game.transcript()).toEqual(['peg-struck 0', 'lantern-flashed 0']);
    game.leave();
    game.fire();
    expect([game.state.litLanterns, game.standing('grey')]).toEqual([[0], [0]]);
    game.strike(1, 1);
    game.send({ type: 'continue' });
    expect([game.state.board, game.state.litLanterns]).toEqual([1, []]);
  });

  test('flashes at most once a turn, and again in the next', () => {
    const game = inFlight([lantern(300, 300)]);
    game.strike(0);
    game.takeEvents();
    game.strike(0);
    expect(game.transcript()).toEqual(['peg-struck 0']);
    game.leave();
    game.fire();
    game.strike(0, 1);
    expect(game.transcript()).toContain('lantern-flashed 0');
  });

  test('destroys each breakable peg that it sees within 110', () => {
    const game = inFlight([
      lantern(300, 300),
      at('blue', 410, 300),
      at('blue', 189, 300),
      at('grey', 300, 360),
    ]);
    game.strike(0);
    expect(game.transcript()).toEqual(['peg-struck 0', 'lantern-flashed 0', 'peg-destroyed 1']);
  });

  test('judges them all at one instant, so a peg behind one that goes is spared', () => {
    const game = inFlight([
      lantern(300, 300),
      at('blue', 350, 300),
      at('blue', 400, 300),
      at('blue', 200, 300),
      at('blue', 250, 300),
    ]);
    game.strike(0);
    expect(game.standing('blue')).toEqual([2, 3]);
  });

  test('is blocked by a peg whose own centre is out of range', () => {
    const wall = { ...at('grey', 420, 260), shape: 'horizontal', size: { x: 160, y: 8 } };
    const game = inFlight([lantern(300, 300), at('blue', 375, 230), wall]);
    game.strike(0);
    expect(game.standing('blue')).toEqual([1]);
  });

  test('counts as a grey peg for rule 18', () => {
    const game = inFlight([lantern(300, 300)]);
    for (let hit = 0; hit < 8; hit++) game.tick(strike(0));
    game.wait(300);
    expect(game.transcript()).toContain('ball-released');
    expect(game.bodies().movers[0].isStoppedBy(0)).toBe(false);
  });

  test('once lit, shows the pegs near it on a dark board', () => {
    const game = scenario({
      mode: 'adventure',
      boards: [{ ...board({ ...grey(200, 600), lantern: true }, blue(900, 700)), isDark: true }],
    });
    const shown = () => visibilityAt(game.state, { x: 280, y: 600 });
    expect(shown()).toBe(0);
    game.fire();
    game.strike(0);
    game.leave();
    expect(shown()).toBe(1);
  });

  test('is in the hash once lit', () => {
    const [struck, missed] = [[strike(0)], []].map((contacts) => {
      const game = inFlight([lantern(300, 300)]);
      game.tick(...contacts);
      return rules.observe(game.state);
    });
    expect(struck).not.toEqual(missed);
  });
});

describe('a chain', () => {
  const ROW = [lantern(100, 300), lantern(340, 300), lantern(580, 300), lantern(821, 300)];
  const flashesOver = (game, ticks) =>
    Array.from({ length: ticks }, (_, tick) => {
      game.tick();
      return game
        .takeEvents()
        .filter(({ type }) => type === 'lantern-flashed')
        .map(({ peg }) => [tick + 1, peg]);
    }).flat();
  const started = (pegs, options) => {
    const game = inFlight(pegs, options);
    game.strike(0);
    game.takeEvents();
    return game;
  };

  test('reaches each lantern in sight within 240, ten ticks later, and never goes back', () => {
    expect(flashesOver(started(ROW), 60)).toEqual([
      [10, 1],
      [20, 2],
    ]);
  });

  test('stops at a peg in the way, unless the flash has destroyed it', () => {
    expect(flashesOver(started([...ROW, at('blue', 220, 300)]), 60)).toEqual([]);
    expect(flashesOver(started([...ROW, at('blue', 200, 300)]), 10)).toEqual([[10, 1]]);
  });

  test('flashes a lantern once, though two reach it together', () => {
    const diamond = [lantern(100, 300), lantern(250, 150), lantern(250, 450), lantern(400, 300)];
    expect(flashesOver(started(diamond), 60)).toEqual([
      [10, 1],
      [10, 2],
      [20, 3],
    ]);
  });

  test('follows the tuning', () => {
    const game = started([...ROW, at('blue', 100, 450)], {
      tuning: { chainRadius: 250, chainTicks: 3, flashRadius: 150 },
    });
    expect([game.standing('blue'), flashesOver(game, 20)]).toEqual([
      [],
      [
        [3, 1],
        [6, 2],
        [9, 3],
      ],
    ]);
  });

  test('keeps the turn going until no flash is to come', () => {
    const game = started(ROW);
    game.leave();
    game.wait(18);
    expect(game.transcript()).toEqual(['ball-left', 'lantern-flashed 1']);
    game.tick();
    expect(game.transcript()).toEqual(['lantern-flashed 2', 'turn-started shots=19']);
  });

  test('does not hold up a turn when it can reach no lantern', () => {
    const game = started([lantern(100, 300)]);
    game.leave();
    expect(game.transcript()).toEqual(['ball-left', 'turn-started shots=19']);
  });

  test.each(['classic', 'adventure', 'duel'])(
    'can win a board of %s after the last ball of the last shot has left',
    (mode) => {
      const pegs = [lantern(100, 300), lantern(300, 300), at('red', 300, 400)];
      const game = scenario({ pegs, mode, shots: 1 });
      game.fire();
      game.tick(strike(0), exit());
      game.wait(10);
      expect(game.transcript()).toContain('board-cleared');
    },
  );

  test('ends with its board', () => {
    const game = scenario({ pegs: [...ROW, at('red', 100, 400)] });
    game.fire();
    game.strike(0);
    expect([game.state.phase, game.state.sparks]).toEqual(['summary', []]);
  });
});

describe('a peg destroyed by light', () => {
  test('scores as if struck, and names its cause and the ball', () => {
    const game = inFlight([
      lantern(300, 300),
      at('blue', 350, 300),
      at('red', 250, 300),
      at('blue', 800, 600),
    ]);
    game.tick(strike(3), strike(0));
    expect(game.takeEvents().filter(({ type }) => type === 'peg-destroyed')).toMatchObject([
      { peg: 3, points: 10, cause: 'ball', ball: 0 },
      { peg: 1, points: 10, cause: 'flash', ball: 0 },
      { peg: 2, points: 100, cause: 'flash', ball: 0 },
    ]);
    expect(game.state.score).toBe(120);
  });

  test('counts once, though a blast, a flash and a ball all reach it (rule 10)', () => {
    const game = scenario({ pegs: [lantern(300, 300), at('blue', 350, 300), at('red', 900, 600)] });
    game.fireBall();
    game.tick(strike(0), strike(1));
    expect(game.takeEvents().filter(({ type }) => type === 'peg-destroyed')).toMatchObject([
      { peg: 1, cause: 'blast' },
    ]);
  });

  test('releases its power', () => {
    const game = inFlight([lantern(300, 300), at('green', 350, 300)], { mode: 'adventure' });
    game.state.power = 'fire';
    game.strike(0);
    expect([game.transcript().at(-1), game.state.balls[0].fire]).toEqual(['power-released 1', true]);
  });

  test("releases balls of its striker's type, even after that has left", () => {
    const game = scenario({
      pegs: [lantern(100, 300), lantern(300, 300), at('green', 300, 400), at('red', 900, 600)],
    });
    game.fireBall();
    game.tick(strike(0), exit());
    game.wait(10);
    expect([game.state.phase, game.state.balls.map(({ fire }) => fire)]).toEqual(['flying', [true, true]]);
  });
});

describe('shade', () => {
  test('stops a ball, and is not harmed by it or by a blast', () => {
    const game = scenario({ pegs: [shade(300, 300, 'vertical'), at('red', 900, 600)] });
    game.fireBall();
    game.strike(0);
    expect(game.bodies().movers[0].isStoppedBy(0)).toBe(true);
  });

  test('hides what is behind it from the flash that lifts it, and is then gone for good', () => {
    const game = inFlight([lantern(300, 300), shade(350, 300), at('blue', 400, 300), shade(300, 411)]);
    game.strike(0);
    expect(game.transcript()).toEqual(['peg-struck 0', 'lantern-flashed 0', 'shade-lifted 1']);
    expect([game.bodies().movers[0].isStoppedBy(1), game.state.score]).toEqual([false, 0]);
    game.leave();
    game.fire();
    game.strike(0, 1);
    expect([game.standing('grey'), game.transcript()]).toEqual([
      [0, 3],
      expect.arrayContaining(['peg-destroyed 2']),
    ]);
  });
});
