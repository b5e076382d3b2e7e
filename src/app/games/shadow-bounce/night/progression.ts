import { msg } from '../../../../i18n/translatable';
import { night } from '../../../../rules/shadow-bounce/modes/night';
import type { PegGameTypes } from '../../../../rules/shadow-bounce/rules';
import type { Progression } from '../../../contracts/page-game';
import { loadNightPage, nightPage } from './load';

/** The night run, its levels, its daily and its collection. */
export const nightProgression: Progression<PegGameTypes> = {
  label: msg('Night run'),
  modes: [night.id],
  async loadScreen() {
    await loadNightPage();
    return nightPage().LevelsScreen;
  },
  forMode: () => nightPage().nightRewards,
};
