import { pegFormatWith } from '../../../formats/shadow-bounce/format';
import { msg } from '../../../i18n/translatable';
import type { PegGameTypes } from '../../../rules/shadow-bounce/rules';
import { rulesWith } from '../../../rules/shadow-bounce/rules';
import type { PageGame } from '../../contracts/page-game';
import { fireHint } from '../../text/fire-hint';
import { adventureProgression } from './adventure/progression';
import { adventureConditions } from './adventure/results';
import { updateSeen } from './adventure/seen-pegs';
import { CONTROL_LINES } from './control-lines';
import { Demonstration, titleBoard } from './demonstration';
import { PegMatch } from './match';
import { lazyCodeOf, modePageOf } from './mode-pages';
import { PAGE_CONTENT } from './night/load';
import { nightProgression } from './night/progression';
import { SPRITES } from './sprites';
import { RULE_LINES } from './words';

const format = pegFormatWith(PAGE_CONTENT);

/** Shadow Bounce on the page. */
export const shadowBounce: PageGame<PegGameTypes> = {
  rules: rulesWith(PAGE_CONTENT),
  format: {
    ...format,
    lacksBoards: (mode) => format.lacksBoards?.(mode) || lazyCodeOf(mode)?.isLoaded === false,
    async loadBoards(modes) {
      await Promise.all([format.loadBoards?.(modes), ...modes.map((mode) => lazyCodeOf(mode)?.load())]);
    },
  },
  title: 'Shadow Bounce',
  tagline: msg('The ball is a lamp, and every peg casts a shadow.'),
  ruleLines: RULE_LINES,
  controlLines: CONTROL_LINES,
  ownControls: ['hint', 'rewind', 'inventory'],
  choiceKeys: { keys: '123', label: msg('Take an upgrade') },
  progressions: [adventureProgression, nightProgression],
  conditionsOf: (setup, state) => (modePageOf(state).conditions ?? adventureConditions)(setup, state),
  cheats: [],
  touchHint: msg('Drag to aim, let go to fire. Slide off to cancel.'),
  keyHint: fireHint,
  hasTrackPad: true,
  captionLift: 7,
  sprites: SPRITES,
  updateSeen,
  present: (run, host, rival) => new PegMatch(run, host, rival),
  titleBoards: () => [titleBoard()],
  demonstrate: (run, host) => new Demonstration(run, host),
};
