import { Physics } from '../../physics/physics';
import type { Rules } from '../../rules/contract';
import { randomStream } from '../../rules/random';
import type { Command, Event } from '../../rules/shadow-bounce/messages';
import { nightOf } from '../../rules/shadow-bounce/night/night';
import { upgradeById } from '../../rules/shadow-bounce/night/upgrades/table';
import type { PegGameTypes } from '../../rules/shadow-bounce/rules';
import type { State } from '../../rules/shadow-bounce/state';
import { Run } from '../run';
import type { Player } from '../script';
import { aimAt } from './aim';
import { blindCopy } from './search';

/** Answers an offer of upgrades. */
type Picker = (state: State) => Command;

/** How much a family that is held already sways the casual bot, against a whim of up to 1. */
const LOYALTY = 0.5;
/** The expert tries each upgrade with these rounds of shots, in degrees from straight down. */
const TRIAL_ROUNDS = [
  [-50, 20, -10],
  [55, -30, 5],
  [35, -20, -60],
];
/** In a trial, a shot that is won back counts as this many red pegs, and any peg as this share of one. */
const TRIAL_WORTH = { shot: 4, peg: 0.1 };
/** The expert spends a fresh offer unless some upgrade does this much better than none. */
const WORTHWHILE_GAIN = 1.1;

/** A player that leaves offers to a picker. */
export function picking(picker: Picker, player: Player<PegGameTypes>): Player<PegGameTypes> {
  return (state) => (state.offer.length > 0 ? [picker(state)] : player(state));
}

/** Takes any. */
export function randomPicker(seed: number): Picker {
  const random = randomStream(seed, 'random picks');
  return ({ offer }) => bestOf(offer, random);
}

/** Takes what it fancies, with a liking for the families that it holds. */
export function casualPicker(seed: number): Picker {
  const random = randomStream(seed, 'casual picks');
  return (state) => {
    const families = nightOf(state).upgrades.map(({ id }) => upgradeById(id).family);
    return bestOf(state.offer, (id) => random() + (families.includes(upgradeById(id).family) ? LOYALTY : 0));
  };
}

/** Tries each on a board of its own imagining, and spends a fresh offer if none helps much. */
export function expertPicker(rules: Rules<PegGameTypes>): Picker {
  const physics = new Physics();
  const trial = (state: State, commands: readonly Command[]): number => {
    const run = new Run(rules, { ...blindCopy(state), shots: TRIAL_ROUNDS.flat().length }, physics);
    for (const command of commands) run.send(command);
    return trialWorth(run);
  };
  return (state) => {
    const worths = new Map(
      state.offer.map((upgrade) => [upgrade, trial(state, [{ type: 'grant-upgrade', upgrade }])]),
    );
    const isPoor =
      nightOf(state).rerolls > 0 && Math.max(...worths.values()) < WORTHWHILE_GAIN * trial(state, []);
    return isPoor ? { type: 'reroll-offer' } : bestOf(state.offer, (id) => worths.get(id) ?? 0);
  };
}

function bestOf(offer: readonly string[], worthOf: (upgrade: string) => number): Command {
  const { upgrade } = offer
    .map((id) => ({ upgrade: id, worth: worthOf(id) }))
    .reduce((best, each) => (each.worth > best.worth ? each : best));
  return { type: 'pick-upgrade', upgrade };
}

/** What some rounds of shots take and win back. Each round has the board set up afresh. */
function trialWorth(run: Run<PegGameTypes>): number {
  const events: Event[] = [];
  for (const round of TRIAL_ROUNDS) {
    run.send({ type: 'jump-to-board', board: run.state.board });
    for (const degrees of round) {
      events.push(...run.send({ type: 'fire', aim: aimAt(degrees) }));
      while (run.state.phase === 'flying') events.push(...run.tick());
    }
  }
  return events.reduce((sum, event) => sum + worthOfEvent(event), 0);
}

function worthOfEvent(event: Event): number {
  if (event.type === 'peg-destroyed') return event.colour === 'red' ? 1 : TRIAL_WORTH.peg;
  const winsShot =
    event.type === 'free-shot' || (event.type === 'ball-left' && event.caught && !event.winsNoShot);
  return winsShot ? TRIAL_WORTH.shot : 0;
}
