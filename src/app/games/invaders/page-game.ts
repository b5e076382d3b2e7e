import bomb from '../../../../res/sprites/bomb.svg';
import ground from '../../../../res/sprites/ground.svg';
import levelUp from '../../../../res/sprites/level-up.svg';
import saucer from '../../../../res/sprites/saucer.svg';
import ship from '../../../../res/sprites/ship.svg';
import { msg } from '../../../i18n/translatable';
import { t } from '../../../i18n/translate';
import { brickStands } from '../../../rules/invaders/bunkers';
import { canFire } from '../../../rules/invaders/gun';
import type { Invaders } from '../../../rules/invaders/rules';
import { SHIP } from '../../../rules/invaders/ship';
import { invadersBots } from '../../../sim/invaders/bots';
import { invadersGame } from '../../../sim/invaders/playable';
import type { PageGame } from '../../contracts/page-game';
import { fireHint } from '../../text/fire-hint';
import type { Arcade } from '../arcade/arcade';
import { presenters } from '../arcade/presenters';
import { CONTROL_LINES } from './control-lines';
import { LAB } from './lab';
import { ALIEN_SPRITES } from './palette';
import { Scene } from './scene';
import { caption, intermission, RULE_LINES, readouts } from './words';

const arcade: Arcade<Invaders> = {
  ...invadersGame,
  lab: LAB,
  milestones: { 'life-lost': 0, 'wave-cleared': 0, 'run-won': 2.2, 'run-lost': 1.4 },
  scene: (state, effects) => new Scene(state, effects),
  pilot: invadersBots.casual,
  mover: (state) => state.ship,
  moverWidth: () => SHIP.width,
  fires: canFire,
  isWaiting: () => false,
  stands: brickStands,
  readouts,
  caption,
  intermission,
  actions: ({ isHard }) => [
    {
      id: 'difficulty',
      label: isHard ? t('Hard') : t('Easy'),
      title: isHard ? t('Hard: switch to easy') : t('Easy: switch to hard'),
      isEnabled: true,
      screens: ['pause', 'won', 'lost'],
      command: { type: 'set-difficulty', hard: !isHard },
    },
  ],
};

/** Invaders on the page. */
export const invaders: PageGame<Invaders> = {
  ...presenters(arcade),
  title: 'Invaders',
  tagline: msg('They come by night, and your shots are the light.'),
  ruleLines: RULE_LINES,
  controlLines: CONTROL_LINES,
  ownControls: ['difficulty'],
  cheats: [
    {
      keys: '123456789',
      label: msg("The ship's speed"),
      command: (key) => ({ type: 'set-speed', speed: Number(key) }),
    },
    { keys: 'b', label: msg('Upgrade the gun'), command: () => ({ type: 'upgrade-gun' }) },
    { keys: 'l', label: msg('One more life'), command: () => ({ type: 'add-life' }) },
  ],
  conditionsOf: (_, { hasBeenEasy }) => [hasBeenEasy ? t('Easy') : t('Hard')],
  touchHint: msg('Hold to fire, drag to move.'),
  keyHint: fireHint,
  captionLift: 10,
  sprites: { ...ALIEN_SPRITES, bomb, ground, levelUp, saucer, ship },
};
