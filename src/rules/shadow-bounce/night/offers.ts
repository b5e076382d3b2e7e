import { anyOf, msg } from '../../../i18n/translatable';
import { randomStream, sample } from '../../random';
import { RuleError } from '../../rule-error';
import type { Event } from '../messages';
import type { State } from '../state';
import { applyStats } from './board-setup';
import { nightOf, stacksOf, updateNight } from './night';
import { UPGRADES, upgradeById } from './upgrades/table';
import type { Upgrade } from './upgrades/upgrade';

const OFFER_SIZE = 3;

/**
 * Offers upgrades that the player could use. One is of a family that is held already, so that a plan can be followed. They depend
 * on the seed, the picks and the fresh offers spent, and never on the shots.
 */
export function makeOffer(state: State): Event[] {
  const { upgrades, passedOver } = nightOf(state);
  const random = randomStream(state.seed, state.board, 'offer', passedOver.length);
  const usable = UPGRADES.filter((upgrade) => canTake(state, upgrade));
  const unseen = usable.filter(({ id }) => !passedOver.includes(id));
  const pool = unseen.length >= OFFER_SIZE ? unseen : usable;
  const [family] = sample(random, upgrades, 1).map(({ id }) => upgradeById(id).family);
  const related = sample(
    random,
    pool.filter((upgrade) => upgrade.family === family),
    1,
  );
  const others = sample(
    random,
    pool.filter((upgrade) => !related.includes(upgrade)),
    OFFER_SIZE - related.length,
  );
  state.offer = sample(random, [...related, ...others], OFFER_SIZE).map(({ id }) => id);
  return state.offer.length > 0 ? [{ type: 'upgrades-offered', upgrades: [...state.offer] }] : [];
}

/** Spends a fresh offer. Throws a `RangeError` if there is none, or no offer to replace. */
export function rerollOffer(state: State): Event[] {
  const { rerolls, passedOver } = nightOf(state);
  if (state.offer.length === 0) throw new RuleError(msg('No upgrade is on offer.'));
  if (rerolls === 0)
    throw new RuleError(msg('No fresh offer is in hand; clear a board within par to earn one.'));
  updateNight(state, { rerolls: rerolls - 1, passedOver: [...passedOver, ...state.offer] });
  return makeOffer(state);
}

/** Takes an upgrade from the offer. Throws a `RangeError` for one that is not in it. */
export function pickUpgrade(state: State, id: string): Event[] {
  const upgrade = upgradeById(id);
  if (state.offer.length === 0) throw new RuleError(msg('No upgrade is on offer.'));
  if (!state.offer.includes(id))
    throw new RuleError(
      msg('{upgrade} is not on offer; expected {expected}.', {
        upgrade: upgrade.id,
        expected: anyOf(state.offer),
      }),
    );
  return addUpgrade(state, id);
}

/** Adds a stack of an upgrade. Throws a `RangeError` if it has all that it can. */
export function addUpgrade(state: State, id: string): Event[] {
  const upgrade = upgradeById(id);
  const stacks = stacksOf(state, id) + 1;
  if (stacks > upgrade.mostStacks)
    throw new RuleError(
      msg('{upgrade} cannot be held more than {most} times over.', { upgrade: id, most: upgrade.mostStacks }),
    );
  const upgrades = UPGRADES.map((each) => ({
    id: each.id,
    stacks: each === upgrade ? stacks : stacksOf(state, each.id),
  }));
  updateNight(state, { upgrades: upgrades.filter((held) => held.stacks > 0) });
  applyStats(state, upgrade, stacks);
  return [{ type: 'upgrade-picked', upgrade: id }];
}

function canTake(state: State, { id, mostStacks, needs }: Upgrade): boolean {
  return stacksOf(state, id) < mostStacks && (needs?.some((other) => stacksOf(state, other) > 0) ?? true);
}
