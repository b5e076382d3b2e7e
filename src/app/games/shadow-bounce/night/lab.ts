import { currentLanguage } from '../../../../i18n/language';
import { msg } from '../../../../i18n/translatable';
import { t } from '../../../../i18n/translate';
import { stacksOf } from '../../../../rules/shadow-bounce/night/night';
import { UPGRADES } from '../../../../rules/shadow-bounce/night/upgrades/table';
import type { PegGameTypes } from '../../../../rules/shadow-bounce/rules';
import type { State } from '../../../../rules/shadow-bounce/state';
import type { Inspection } from '../../../contracts/inspection';
import { hourTitle } from './words';

/** What the lab has for a night run alone. */
export function nightInspection(state: State): Pick<Inspection<PegGameTypes>, 'titleOfBoard' | 'menus'> {
  return {
    titleOfBoard: (board) => hourTitle(state, board),
    menus: () => [[msg('give-an-upgrade|Grant'), grants(state)]],
  };
}

/** A command to add each upgrade that has room for another stack, by name. */
function grants(state: State): Inspection<PegGameTypes>['extras'] {
  return UPGRADES.filter(({ id, mostStacks }) => stacksOf(state, id) < mostStacks)
    .toSorted((a, b) => t(a.name).localeCompare(t(b.name), currentLanguage().locale))
    .map(({ id, name }) => [name, { type: 'grant-upgrade', upgrade: id }]);
}
