import { msg } from '../../../../i18n/translatable';
import { night } from '../../../../rules/shadow-bounce/modes/night';
import type { PegGameTypes } from '../../../../rules/shadow-bounce/rules';
import type { Progression } from '../../../contracts/page-game';
import { nightPage } from './load';

/** The night run, its levels, its daily and its collection. */
export const nightProgression: Progression<PegGameTypes> = {
  label: msg('Night run'),
  modes: [night.id],
  loadScreen: async () => (await nightPage.load()).LevelsScreen,
  forMode: () => nightPage.exports.nightRewards,
};
