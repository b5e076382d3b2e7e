import { readdirSync, readFileSync } from 'node:fs';
import { deflateSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { GAMES } from '../../src/cli/games';
import { boardsDigest } from '../../src/formats/board-identity';
import { readReplayText, writeLink } from '../../src/formats/link';
import { writeReplay } from '../../src/formats/replay';
import { Playhead } from '../../src/sim/playhead';
import { Recording } from '../../src/sim/recording';
import { gameNamed } from '../../src/sim/registry';
import { pegBots } from '../../src/sim/shadow-bounce/bots';
import { pegGame } from '../../src/sim/shadow-bounce/playable';
import { verify } from '../../src/sim/verify';
import { finish } from '../../src/sim/work';
import { blue, blues, board } from '../support/boards';
import { botRun, newRecording, playedBy, runOf } from '../support/replays';

const ADDRESS = 'https://example.org/a/fairly/long/path/to/shadow-bounce/';
const read = (text) => readReplayText(text, (name) => gameNamed(GAMES, name).format);
const play = (replay) => finish(verify(gameNamed(GAMES, replay.game), replay));
const check = (text) => play(read(text)).result();
const boardDigest = (each) => boardsDigest([each]);
const linkOf = (replay) => writeLink(pegGame.format, replay, ADDRESS);
const linkHolding = (bytes) => `${ADDRESS}#replay=${Buffer.from(deflateSync(bytes)).toString('base64url')}`;

const run = botRun('random', 3);
const text = writeReplay(run.replay());

function edited(change) {
  const replay = JSON.parse(text);
  change(replay);
  return JSON.stringify(replay);
}

test.each(readdirSync('tests/stored/replays'))('the golden %s verifies', (name) => {
  const stored = readFileSync(`tests/stored/replays/${name}`, 'utf8');
  const results = JSON.parse(readFileSync('tests/stored/replay-results.json', 'utf8'));
  expect(check(stored)).toEqual(results[name]);
});

test.each(Object.entries(JSON.parse(readFileSync('tests/stored/board-digests.json', 'utf8'))))(
  'a link can name every released board of %s',
  (name, released) => {
    const replay = { ...runOf(gameNamed(GAMES, name)).replay(), boards: Object.keys(released) };
    const { boards } = read(linkHolding(Buffer.from(JSON.stringify(replay))));
    expect(boards.map((each) => each.name)).toEqual(Object.values(released));
  },
);

test('a replay and its link give the result of the run', () => {
  expect(check(text)).toEqual(run.result());
  expect(check(linkOf(run.replay()))).toEqual(run.result());
});

test('a replay stands alone: it plays its own boards and tuning, which shows as unranked', () => {
  const own = newRecording(5, [board(...blues(12))]);
  own.send({ type: 'tune', changes: { gravity: 0.3, bounce: 'mirror' } });
  playedBy(pegBots.random(5), own);
  expect(check(linkOf(own.replay()))).toEqual({ ...own.result(), ranked: false });
});

test('a rewound run records only what stands, and verifies', () => {
  const rewound = newRecording();
  const bookmark = rewound.bookmark();
  playedBy(pegBots.random(1), rewound).rewind(bookmark);
  playedBy(pegBots.random(2), rewound);
  expect(rewound.replay()).toEqual(playedBy(pegBots.random(2), newRecording()).replay());
});

test('a playhead picks up from any tick, and reaches the recorded end', () => {
  const replay = run.replay();
  const again = newRecording(3);
  for (const tick of [0, 1, replay.commands[3].tick, 777, replay.result.tick + 1]) {
    const playhead = new Playhead(replay, again.state);
    while (again.state.tick < tick && !playhead.isOver) playhead.step(again);
  }
  expect(again.result()).toEqual(replay.result);
});

describe('refusals', () => {
  test.each([
    ['a higher score', (replay) => replay.result.score++, 'it claims score'],
    [
      'a better ending',
      (replay) => Object.assign(replay.result, { status: 'won' }),
      'it claims status "won"',
    ],
    ['another seed', (replay) => replay.seed++, 'at tick 0:'],
    ['a longer run', (replay) => replay.result.tick++, 'the replay goes on'],
    ['a missing shot', (replay) => replay.commands.pop(), 'does not match'],
    [
      'a hidden tuning',
      (replay) => Object.assign(replay.tuning, { substeps: 2, powerupSpeed: 3.5 }),
      'does not match',
    ],
    ['a tuning out of range', (replay) => Object.assign(replay.tuning, { gravity: 0 }), '"gravity" is 0'],
    [
      'a ruleset to come',
      (replay) => Object.assign(replay, { ruleset: 99 }),
      'ruleset 99, from a newer release',
    ],
    ['a ruleset of 0', (replay) => Object.assign(replay, { ruleset: 0 }), '"ruleset" is not valid'],
    ['a long name', (replay) => Object.assign(replay.boards[0], { name: 'A'.repeat(256) }), '255 characters'],
    [
      'too many commands',
      (replay) => Object.assign(replay.commands[0], { steps: Array(2_000_000).fill(1) }),
      'limit of 1,000,000 commands',
    ],
    [
      'a heap of empty objects',
      (replay) => Object.assign(replay, { x: Array(1e6).fill({}) }),
      '1,000,000 objects',
    ],
    [
      'the fields of a save file',
      (replay) => Object.assign(replay, { commands: undefined, runs: [] }),
      'a save file',
    ],
    ['shuffled commands', (replay) => replay.commands.reverse(), 'out of order'],
    [
      'an unknown command',
      (replay) => Object.assign(replay.commands[0].command, { type: 'win' }),
      '"commands.0.command.type"',
    ],
    [
      'an impossible command',
      (replay) => Object.assign(replay.commands[0].command, { type: 'jump-to-board', board: 9 }),
      'impossible command at tick 0',
    ],
    ['no boards', (replay) => Object.assign(replay, { boards: [] }), '"boards"'],
    [
      'too many pegs',
      (replay) => Object.assign(replay.boards[0], { pegs: Array(2001).fill(blue(9, 9)) }),
      '2,000 pegs',
    ],
    [
      'five hours of ticks',
      (replay) => Object.assign(replay.result, { tick: 1_080_000 }),
      'limit of 4 hours',
    ],
    [
      'a newer version',
      (replay) => Object.assign(replay, { version: 2, boards: 'new' }),
      'from a newer release',
    ],
    ['another game', (replay) => Object.assign(replay, { game: 'pong' }), 'no game "pong"'],
  ])('a replay with %s', (_, change, reason) => {
    expect(() => check(edited(change))).toThrow(reason);
  });

  test('a tuning that is deep, or has a huge or a live key, gets a short, plain refusal', () => {
    const refusalOf = (field) => {
      try {
        return check(text.replace('"gravity":0.15', field));
      } catch (error) {
        return error.faults;
      }
    };
    expect(refusalOf(`"gravity":${'['.repeat(1e4)}${']'.repeat(1e4)}`)).toEqual([
      'The replay is damaged: "gravity" is a list; expected a number from 0.02 to 1.',
    ]);
    expect(refusalOf(`"${'A'.repeat(5e6)}":1`)).toEqual([
      expect.stringMatching(/"A{40}…" is not a setting.{0,200}$/),
    ]);
    expect(refusalOf('"\\r\\u001b[2KConfirmed":1')).toEqual([
      expect.stringMatching(/^\P{Cc}+ is not a setting/u),
    ]);
  });

  test('an edited aim is refused at the first checkpoint after it', () => {
    const { tick } = run.replay().commands[2];
    const changed = edited((replay) => Object.assign(replay.commands[2].command.aim, { x: 1, y: 2 }));
    expect(() => check(changed)).toThrow(`at tick ${300 * (Math.floor(tick / 300) + 1)}:`);
  });

  test('a file or a link that is cut anywhere', () => {
    const link = linkOf(run.replay());
    for (let share = 0.1; share < 1; share += 0.11) {
      expect(() => check(text.slice(0, text.length * share))).toThrow('cut short');
      expect(() => check(link.slice(0, link.length * share))).toThrow('cut short');
    }
  });

  test('an oversized file, a link that inflates too far, and one that names too many boards', () => {
    expect(() => check(text.padEnd(17e6))).toThrow('limit of 16 MB');
    expect(() => check(linkHolding(new Uint8Array(20e6)))).toThrow(
      'once inflated, is over the limit of 16 MB',
    );
    const [digest] = read(linkOf(run.replay())).boards.map(boardDigest);
    expect(() =>
      check(
        linkHolding(
          Buffer.from(edited((replay) => Object.assign(replay, { boards: Array(1e5).fill(digest) }))),
        ),
      ),
    ).toThrow('16 MB');
    expect(() =>
      check(linkHolding(Buffer.from(edited((replay) => Object.assign(replay, { boards: ['0123'] }))))),
    ).toThrow('names a built-in board');
  });
});

describe('links', () => {
  const short = Array.from({ length: 200 }, (_, seed) => newRecording(seed, [board(blue(seed, 9))]).replay());

  test('a new link ends on a letter or a digit, and an old one is read with or without its last `_`', () => {
    let dropped = 0;
    for (const replay of short) {
      expect(linkOf(replay)).toMatch(/[a-z\d]$/i);
      expect(read(linkOf(replay))).toEqual(replay);
      const old = linkHolding(Buffer.from(JSON.stringify(replay)));
      expect(read(old.replace(/_+$/, ''))).toEqual(replay);
      dropped += Number(old.endsWith('_'));
    }
    expect(dropped).toBeGreaterThan(3);
  });

  test.each([
    ['wrapped', (link) => link.replace(/.{60}/g, '$&\r\n')],
    ['wrapped and quoted', (link) => `> ${link.replace(/.{60}/g, '$&\n> ')}\n`],
    ['wrapped, then pasted into an address bar', (link) => link.replace(/.{60}/g, '$&%20%0A')],
    ['in a sentence', (link) => `Beat this: <${link}>. See you!`],
  ])('a link that is %s is read', (_, mangle) => {
    expect(check(mangle(linkOf(run.replay())))).toEqual(run.result());
  });

  test('a slow Classic run of 60 shots fits in 2,000 characters', () => {
    const replay = run.replay();
    const noise = (index, range) => (Math.sin(index * 12.9898) * 43758.5453) % range;
    const commands = Array.from({ length: 60 }, (_, index) => ({
      tick: index * 3000 + Math.abs(Math.round(noise(index, 900))),
      command: {
        type: 'fire',
        aim: {
          x: Number(Math.abs(noise(index + 100, 1024)).toFixed(3)),
          y: Number(Math.abs(noise(index + 200, 768)).toFixed(3)),
        },
      },
    }));
    const hashes = Array.from({ length: 600 }, (_, index) => ({
      tick: index * 300,
      hash: boardDigest({ index }),
    }));
    expect(linkOf({ ...replay, commands, hashes }).length).toBeLessThan(2000);
  });

  test('a replay that is too long for a link gets none', () => {
    const pegs = Array.from({ length: 2000 }, (_, index) =>
      blue(Math.abs(Math.sin(index)) * 1000, Math.abs(Math.cos(index * 3)) * 700),
    );
    expect(linkOf(newRecording(1, [board(...pegs)]).replay())).toBeNull();
  });
});

test('the golden replays use every piece of light, and both kinds of cord', () => {
  const seen = new Set();
  for (const name of ['light-adventure.json', 'light-classic.json']) {
    const replay = read(readFileSync(`tests/stored/replays/${name}`, 'utf8'));
    const again = new Recording(pegGame, replay);
    const playhead = new Playhead(replay, again.state);
    const note = (event) => {
      seen.add(
        event.type === 'beam-cast' && event.path.length > 2 ? 'reflection' : (event.cause ?? event.type),
      );
      if (event.type === 'peg-struck')
        for (const extra of Object.keys(replay.boards[0].pegs[event.peg])) seen.add(extra);
    };
    while (!playhead.isOver)
      playhead.step({ send: (command) => again.send(command), tick: () => again.tick().forEach(note) });
  }
  expect([...seen]).toEqual(
    expect.arrayContaining([
      'flash',
      'beam',
      'reflection',
      'shade-lifted',
      'reflector',
      'hang',
      'rope',
      'size',
      'bend',
      'target',
    ]),
  );
});
