// All of the night run that the page fetches when the mode is chosen.

export { FULL_CONTENT } from '../../../../rules/shadow-bounce/night/content';
export { nightInspection } from './lab';
export { LevelsScreen } from './levels-screen';
export { NightHud } from './night-hud';
export { NIGHT_PRESENTERS } from './presenters';
export { nightRewards } from './rewards';
export { nightConditions } from './words';
