import type { Rules } from '../../rules/contract';
import { TICKS_PER_SECOND } from '../../rules/field';
import { bellCurve, type Random, randomBetween, randomStream } from '../../rules/random';
import type { PegGameTypes } from '../../rules/shadow-bounce/rules';
import type { State } from '../../rules/shadow-bounce/state';
import type { Vector } from '../../rules/vector';
import type { Player } from '../script';
import { aimAt } from './aim';
import { Memory } from './memory';
import { shooter } from './players';
import { fan, type Horizon, ShotSearch, worth } from './search';

/** About what a person can judge by eye: a few dozen aims, as far as the second peg. */
const GLANCE = { aims: 36, widestDegrees: 75 };
const GLANCE_HORIZON: Horizon = { ticks: 1.5 * TICKS_PER_SECOND, strikes: 2 };
const CASUAL_ERROR_DEGREES = 1.5;

/** The bot that plays about as well as a person, which is also a duel's. */
export function casualBot(seed: number, rules: Rules<PegGameTypes>): Player<PegGameTypes> {
  const random = randomStream(seed, 'casual bot');
  const search = new ShotSearch(rules);
  const memory = new Memory();
  const player = shooter((state) => casualAim(memory.asKnown(state), search, random));
  return (state) => {
    memory.watch(state);
    return player(state);
  };
}

function casualAim(state: State, search: ShotSearch, random: Random): Vector {
  const offset = (randomBetween(random, -1, 1) * GLANCE.widestDegrees) / GLANCE.aims;
  const choices = fan(GLANCE.aims, GLANCE.widestDegrees).map((angle) => {
    const degrees = angle + offset;
    const outcome = search.tryShot(state, aimAt(degrees), GLANCE_HORIZON);
    // The first peg counts again, since a shaky aim will still hit it. The last term breaks ties.
    const firstPeg = worth({ ...outcome, destroyed: outcome.destroyed.slice(0, 1), clearsBoard: false });
    return { degrees, appeal: worth({ ...outcome, clearsBoard: false }) + firstPeg + random() / 2 };
  });
  const { degrees } = choices.reduce((best, choice) => (choice.appeal > best.appeal ? choice : best));
  return aimAt(degrees + CASUAL_ERROR_DEGREES * bellCurve(random));
}
