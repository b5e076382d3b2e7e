import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { GAMES } from '../../src/cli/games';
import { boardsDigest } from '../../src/formats/board-identity';
import { readReplayText } from '../../src/formats/link';
import { writeReplay } from '../../src/formats/replay';
import { LATEST_RULESET } from '../../src/rules/rulesets';
import { VARIANTS } from '../../src/rules/shadow-bounce/rulesets';
import { TUNABLES } from '../../src/rules/shadow-bounce/tuning';
import { gameNamed } from '../../src/sim/registry';
import { playOut } from '../../src/sim/script';
import { verify } from '../../src/sim/verify';
import { finish } from '../../src/sim/work';
import { runOf } from '../support/replays';

const textOf = (name) => readFileSync(`tests/stored/${name}.json`, 'utf8');
const read = (text) => readReplayText(text, (name) => gameNamed(GAMES, name).format);
const play = (replay) => finish(verify(gameNamed(GAMES, replay.game), replay));
const RELEASED_RUNS = ['first', 'second'].flatMap((name) =>
  JSON.parse(textOf(`4dd8468/export-${name}`)).runs.map(({ run }) => run),
);

const RELEASED_MODES = {
  'shadow-bounce': ['classic', 'adventure', 'duel'],
  breakout: ['classic'],
  invaders: ['sprint', 'endless'],
};

test.each(
  GAMES.flatMap(({ format }) => RELEASED_MODES[format.name].map((mode) => [format.name, mode, format])),
)(
  "ruleset 1 of %s, %s, is frozen: change the latest ruleset's tuning and boards instead",
  (name, mode, format) => {
    const { tuning } = RELEASED_RUNS.find((run) => run.game === name && run.mode === mode);
    expect(format.tuning(mode, 1)).toMatchObject(tuning);
    const digests = Object.keys(JSON.parse(textOf('board-digests'))[name]);
    const [from, to] = { adventure: [5], duel: [5, 6], sprint: [0, 1] }[mode] ?? [
      0,
      name === 'shadow-bounce' ? 5 : undefined,
    ];
    expect(format.builtInBoards(mode, 1).map((board) => boardsDigest([board]))).toEqual(
      digests.slice(from, to),
    );
  },
);

test.each(JSON.parse(textOf('ruleset-2')))(
  'ruleset 2 of $game, $mode, is frozen: open a new ruleset to change its tuning or boards',
  ({ game, mode, tuning, boards }) => {
    const { format } = GAMES.find((each) => each.format.name === game);
    expect(format.tuning(mode, 2)).toMatchObject(tuning);
    expect(format.builtInBoards(mode, 2).map((board) => boardsDigest([board]))).toEqual(boards);
  },
);

test('a replay names its ruleset, and one that names none is of the first', () => {
  expect(JSON.parse(writeReplay(runOf(GAMES[0]).replay())).ruleset).toBe(LATEST_RULESET);
  expect(play(read(textOf('replays/duel-cleared'))).replay().ruleset).toBe(1);
});

test('a released replay stays true and ranked when a tunable is added and the standard tuning changes', () => {
  const [first, latest] = [VARIANTS[1], VARIANTS[LATEST_RULESET]];
  onTestFinished(() => {
    Object.assign(VARIANTS, { 1: first, [LATEST_RULESET]: latest });
    delete TUNABLES.unheardOf;
  });
  TUNABLES.unheardOf = { label: 'Unheard of', min: 0, max: 1, step: 0.1 };
  VARIANTS[1] = { ...first, adventure: { ...first.adventure, unheardOf: 0 } };
  VARIANTS[LATEST_RULESET] = {
    ...latest,
    adventure: { ...latest.adventure, unheardOf: 1, bucketWidth: 114 },
  };
  const { state } = play(read(textOf('replays/adventure-won')));
  expect(state).toMatchObject({ ranked: true, tuning: { unheardOf: 0, bucketWidth: 112 } });
});

test('leaving a field out of a tuning cannot hide that it was changed', () => {
  const run = runOf(GAMES[0], { gravity: 0.3 });
  const { tuning, ...replay } = JSON.parse(writeReplay(run.replay()));
  expect(() => play(read(JSON.stringify({ ...replay, tuning: { ...tuning, gravity: undefined } })))).toThrow(
    'claims ranked "false"',
  );
});

test.each([
  ['shadow-bounce', 'classic'],
  ['breakout', 'classic'],
  ['invaders', 'sprint'],
  ['invaders', 'endless'],
])('%s, %s, gives the same lines under the first ruleset and the latest', (name, mode) => {
  const game = gameNamed(GAMES, name);
  const linesUnder = (ruleset, seed) => {
    const lines = playOut(runOf(game, { mode, seed, ruleset }), game.bots.random(seed), { maxTicks: 6000 });
    return JSON.stringify([...lines]);
  };
  for (const seed of [1, 2, 3]) expect(linesUnder(LATEST_RULESET, seed)).toBe(linesUnder(1, seed));
});
