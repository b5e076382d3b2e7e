// All of the night run that the page fetches when the mode is chosen.

import type { ModePage } from '../mode-page';
import { nightInspection } from './lab';
import { NightAnnouncer } from './night-announcer';
import { NightHud } from './night-hud';
import { NightScene } from './night-scene';
import { NightSounds } from './night-sounds';
import { nightConditions } from './words';

export { FULL_CONTENT } from '../../../../rules/shadow-bounce/night/content';
export { LevelsScreen } from './levels-screen';
export { nightRewards } from './rewards';

/** What a night run adds to the page. */
export const NIGHT_PAGE: ModePage = {
  presenters: { Scene: NightScene, EventSounds: NightSounds, Announcer: NightAnnouncer },
  Hud: NightHud,
  conditions: (_, state) => nightConditions(state),
  inspection: nightInspection,
};
