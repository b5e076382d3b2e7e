// Plays Adventure's boards with the bots, and prints a Markdown table.
// `npm run balance -- FILE... --seeds N --first-seed N --bots casual` plays only those files, seeds and bots.

import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { WORLDS } from '../src/app/games/shadow-bounce/adventure/worlds';
import { adventureBoards } from '../src/formats/shadow-bounce/adventure-boards';
import { t } from '../src/i18n/translate';
import type { Board } from '../src/rules/shadow-bounce/board';
import { isTakenByLight } from '../src/rules/shadow-bounce/messages';
import { rules } from '../src/rules/shadow-bounce/rules';
import type { Turn } from '../src/sim/compare/feel';
import { feelOf } from '../src/sim/compare/feel';
import { standardSetup } from '../src/sim/playable';
import { Run } from '../src/sim/run';
import { pegBots } from '../src/sim/shadow-bounce/bots';
import { pegGame } from '../src/sim/shadow-bounce/playable';
import { countTurns } from '../src/sim/shadow-bounce/turns';
import { median } from './measure';

/** What a bot's runs of one or more boards came to. */
interface Played {
  /** For each run, the shots that cleared the board, or null. */
  readonly clearances: (number | null)[];
  readonly turns: Turn[];
  takenByLight: number;
  freeShots: number;
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seeds: { type: 'string', default: '50' },
    // The boards were tuned on seeds below this.
    'first-seed': { type: 'string', default: '5001' },
    bots: { type: 'string', default: 'casual,random' },
  },
});

function play(board: Board, bot: 'casual' | 'random'): Played {
  const played: Played = { clearances: [], turns: [], takenByLight: 0, freeShots: 0 };
  const count = values.bots.includes(bot) ? Number(values.seeds) : 0;
  for (let index = 0; index < count; index++) {
    const seed = Number(values['first-seed']) + index;
    const run = new Run(rules, rules.start(standardSetup(pegGame, seed, [board], 'adventure')).state);
    const player = pegBots[bot](seed);
    while (run.status === 'playing') {
      const events = [...(player(run.state) ?? []).flatMap((command) => run.send(command)), ...run.tick()];
      countTurns(played.turns, run.state, events);
      played.takenByLight += events.filter(
        (event) => event.type === 'peg-destroyed' && isTakenByLight(event),
      ).length;
      played.freeShots += events.filter(({ type }) => type === 'free-shot').length;
    }
    played.clearances.push(run.status === 'won' ? run.state.turn : null);
  }
  return played;
}

function printRow(
  name: string,
  par: number | string,
  plays: readonly Record<'casual' | 'random', Played>[],
): void {
  const percent = (part: number, whole: number): string =>
    whole > 0 ? `${Math.round((100 * part) / whole)}%` : '';
  const cleared = (bot: 'casual' | 'random'): [number[], number] => {
    const runs = plays.flatMap((each) => each[bot].clearances);
    return [runs.filter((shots) => shots !== null), runs.length];
  };
  const sum = (field: 'takenByLight' | 'freeShots'): number =>
    plays.reduce((total, { casual }) => total + casual[field], 0);
  const turns = plays.flatMap(({ casual }) => casual.turns);
  const { pegsPerShot, smallShotShare } = feelOf(turns);
  const [[casual, runs], [random, randomRuns]] = [cleared('casual'), cleared('random')];
  const cells = [
    name,
    percent(casual.length, runs),
    percent(random.length, randomRuns),
    pegsPerShot.toFixed(1),
    percent(smallShotShare, 1),
    percent(sum('takenByLight'), pegsPerShot * turns.length),
    percent(sum('freeShots'), turns.length),
    median(casual),
    par,
  ];
  console.log(`| ${cells.join(' | ')} |`);
}

const readBoard = await pegGame.format.loadReader();
const boards =
  positionals.length > 0
    ? positionals.map((path) => readBoard(path, readFileSync(path)).board)
    : adventureBoards();
console.log(
  '| Board | Clears | By `random` | Pegs a shot | Small shots | By light | Free shots | Median shots | Par |',
);
console.log(`|${' --- |'.repeat(9)}`);
const plays = boards.map((board) => {
  const each = { world: board.world, casual: play(board, 'casual'), random: play(board, 'random') };
  printRow(board.name, board.par ?? '', [each]);
  return each;
});
if (positionals.length === 0) {
  for (const [world, { name }] of WORLDS.entries())
    printRow(
      t(name),
      '',
      plays.filter((each) => each.world === world),
    );
  printRow('The first twelve', '', plays.slice(0, 12));
}
printRow('All', '', plays);
