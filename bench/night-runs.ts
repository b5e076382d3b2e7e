import type { Command } from '../src/rules/shadow-bounce/messages';
import { fullRules } from '../src/rules/shadow-bounce/night/content';
import { stacksOf } from '../src/rules/shadow-bounce/night/night';
import { upgradeById } from '../src/rules/shadow-bounce/night/upgrades/table';
import type { PegGameTypes } from '../src/rules/shadow-bounce/rules';
import type { State } from '../src/rules/shadow-bounce/state';
import { standardSetup } from '../src/sim/playable';
import { Run } from '../src/sim/run';
import type { Player } from '../src/sim/script';
import { pegGame } from '../src/sim/shadow-bounce/playable';

/** One shot of a night run. */
export interface NightShot {
  readonly board: number;
  readonly pegs: number;
  readonly worth: number;
}

/** What a night run came to. */
export interface NightPlayed {
  readonly state: State;
  readonly isWon: boolean;
  readonly boardsCleared: number;
  readonly shots: readonly NightShot[];
  readonly picks: readonly string[];
}

/** A new night run, after some commands. */
export function newNight(seed: number, commands: readonly Command[] = []): Run<PegGameTypes> {
  const run = new Run(fullRules, fullRules.start(standardSetup(pegGame, seed, [], 'night')).state);
  for (const command of commands) run.send(command);
  return run;
}

/** Lets a player play a run until it is over, or has had so many shots. */
export function playNight(
  run: Run<PegGameTypes>,
  player: Player<PegGameTypes>,
  mostShots = Number.POSITIVE_INFINITY,
): NightPlayed {
  const { state } = run;
  const shots: NightShot[] = [];
  const picks: string[] = [];
  while (run.status === 'playing' && shots.length < mostShots) {
    for (const event of [...(player(state) ?? []).flatMap((command) => run.send(command)), ...run.tick()]) {
      if (event.type === 'shot-scored')
        shots.push({ board: state.board, pegs: event.pegs, worth: event.points * event.multiplier });
      if (event.type === 'upgrade-picked') picks.push(event.upgrade);
    }
  }
  const isWon = run.status === 'won';
  return { state, isWon, boardsCleared: state.board + Number(isWon), shots, picks };
}

/** A player that passes over every offer, and after each board takes one more stack of the first of these that can have one. */
export function takingOnly(upgrades: readonly string[], player: Player<PegGameTypes>): Player<PegGameTypes> {
  return (state) => {
    if (state.phase !== 'summary') return player(state);
    const next = upgrades.filter((id) => stacksOf(state, id) < upgradeById(id).mostStacks).slice(0, 1);
    return [...grants(next), { type: 'jump-to-board', board: state.board + 1 }];
  };
}

/** The commands that give a stack of each of some upgrades. */
export function grants(upgrades: readonly string[]): Command[] {
  return upgrades.map((upgrade) => ({ type: 'grant-upgrade', upgrade }));
}

/** Lets a player play a run's first board, and gives the run. */
export function afterFirstBoard(run: Run<PegGameTypes>, player: Player<PegGameTypes>): Run<PegGameTypes> {
  while (run.state.phase === 'aiming' || run.state.phase === 'flying') {
    for (const command of player(run.state) ?? []) run.send(command);
    run.tick();
  }
  return run;
}
