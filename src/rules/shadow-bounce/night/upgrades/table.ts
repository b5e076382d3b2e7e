import { anyOf, msg } from '../../../../i18n/translatable';
import { RuleError } from '../../../rule-error';
import { BALL_UPGRADES } from './balls';
import { BEAM_UPGRADES } from './beams';
import { BUCKET_UPGRADES } from './bucket';
import { FIRE_UPGRADES } from './fire';
import { LANTERN_UPGRADES } from './lanterns';
import { SHADOW_UPGRADES } from './shadow';
import type { Upgrade } from './upgrade';

/** Every upgrade, in the order in which they answer an event. Seeds choose among them, so the list is part of the ruleset. */
export const UPGRADES: readonly Upgrade[] = [
  ...BALL_UPGRADES,
  ...BUCKET_UPGRADES,
  ...FIRE_UPGRADES,
  ...BEAM_UPGRADES,
  ...LANTERN_UPGRADES,
  ...SHADOW_UPGRADES,
];

const BY_ID = new Map(UPGRADES.map((upgrade) => [upgrade.id, upgrade]));

/** The upgrade with this id. Throws a `RangeError` if there is none. */
export function upgradeById(id: string): Upgrade {
  const upgrade = BY_ID.get(id);
  if (upgrade) return upgrade;
  throw new RuleError(
    msg('There is no upgrade "{id}"; expected {expected}.', { id, expected: anyOf([...BY_ID.keys()]) }),
  );
}
