import { CORE_CONTENT, type Content } from '../content';
import { rulesWith } from '../rules';
import { nightMode } from './mode';

/** All our tables, with the night run's hooks. */
export const FULL_CONTENT: Content = {
  ...CORE_CONTENT,
  modes: CORE_CONTENT.modes.map((mode) => (mode.id === nightMode.id ? nightMode : mode)),
};

/** The rules of Shadow Bounce, with every mode. */
export const fullRules = rulesWith(FULL_CONTENT);
