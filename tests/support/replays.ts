import { standardSetup } from '../../src/sim/game';
import { Recording } from '../../src/sim/recording';
import { playOut } from '../../src/sim/script';
import { pegBots } from '../../src/sim/shadow-bounce/bots';
import { pegGame } from '../../src/sim/shadow-bounce/game';

export const newRecording = (seed = 1, boards = []) =>
  new Recording(pegGame, standardSetup(pegGame, seed, boards));

/** Lets a player play a run to its end, and gives the run. */
export function playedBy(player, run) {
  for (const _ of playOut(run, player, { maxTicks: Number.POSITIVE_INFINITY }));
  return run;
}

export const botRun = (bot, seed) => playedBy(pegBots[bot](seed), newRecording(seed));
