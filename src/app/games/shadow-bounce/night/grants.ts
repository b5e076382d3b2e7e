import { currentLanguage } from '../../../../i18n/language';
import { t } from '../../../../i18n/translate';
import { stacksOf } from '../../../../rules/shadow-bounce/night/night';
import { UPGRADES } from '../../../../rules/shadow-bounce/night/upgrades/table';
import type { PegGameTypes } from '../../../../rules/shadow-bounce/rules';
import type { State } from '../../../../rules/shadow-bounce/state';
import type { Inspection } from '../../../contracts/inspection';

/** For the lab, a command to add each upgrade that has room for another stack, by name. */
export function grants(state: State): Inspection<PegGameTypes>['extras'] {
  return UPGRADES.filter(({ id, mostStacks }) => stacksOf(state, id) < mostStacks)
    .toSorted((a, b) => t(a.name).localeCompare(t(b.name), currentLanguage().locale))
    .map(({ id, name }) => [name, { type: 'grant-upgrade', upgrade: id }]);
}
