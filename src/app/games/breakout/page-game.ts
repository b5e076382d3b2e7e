import ball from '../../../../res/sprites/ball.svg';
import fireBall from '../../../../res/sprites/fire-ball.svg';
import ghost from '../../../../res/sprites/ghost.svg';
import gun from '../../../../res/sprites/gun.svg';
import paddleTip from '../../../../res/sprites/paddle-tip.svg';
import { msg } from '../../../i18n/translatable';
import { flyingBalls, isHeld } from '../../../rules/breakout/balls';
import { blockById, isStanding } from '../../../rules/breakout/blocks';
import { canFireLasers } from '../../../rules/breakout/lasers';
import { paddleWidth } from '../../../rules/breakout/paddle';
import type { Breakout } from '../../../rules/breakout/rules';
import { breakoutBots } from '../../../sim/breakout/bots';
import { breakoutGame } from '../../../sim/breakout/playable';
import type { PageGame } from '../../contracts/page-game';
import type { Arcade } from '../arcade/arcade';
import { presenters } from '../arcade/presenters';
import { CONTROL_LINES, serveHint } from './control-lines';
import { LAB } from './lab';
import { POWER_LOOKS } from './powers';
import { Scene } from './scene';
import { intermission, RULE_LINES, readouts } from './words';

const POWER_SPRITES = Object.entries(POWER_LOOKS).map(([power, { picture }]) => [power, picture]);

const arcade: Arcade<Breakout> = {
  ...breakoutGame,
  lab: LAB,
  milestones: { 'level-started': 0, 'life-lost': 0, 'level-cleared': 2.2, 'run-won': 3, 'run-lost': 1.2 },
  scene: (state, effects) => new Scene(state, effects),
  pilot: breakoutBots.expert,
  mover: ({ paddle }) => paddle,
  moverWidth: paddleWidth,
  fires: (state, trigger) => canFireLasers(state) || (trigger === 'tap' && state.balls.some(isHeld)),
  isWaiting: (state) => flyingBalls(state).length + state.drops.length === 0,
  stands: (state, block) => isStanding(blockById(state, block)),
  readouts,
  intermission,
  actions: () => [],
};

/** Breakout on the page. */
export const breakout: PageGame<Breakout> = {
  ...presenters(arcade),
  title: 'Breakout',
  tagline: msg('One lamp, one paddle, and a wall of stained glass.'),
  ruleLines: RULE_LINES,
  controlLines: CONTROL_LINES,
  ownControls: [],
  cheats: [
    { keys: 'l', label: msg('One more life'), screens: ['summary'], command: () => ({ type: 'add-life' }) },
    { keys: 'r', label: msg('Reset ball and paddle'), screens: [], command: () => ({ type: 'reset-ball' }) },
    {
      keys: '123456789',
      label: msg('Load that level'),
      command: (key) => ({ type: 'load-level', level: Number(key) }),
    },
    {
      keys: 's',
      label: msg('Back to the splash screen'),
      wipesRun: true,
      command: () => ({ type: 'start-over' }),
    },
    { keys: 'c', label: msg('Clear the level'), screens: [], command: () => ({ type: 'clear-level' }) },
    { keys: 'u', label: msg('Drop a power-up'), screens: [], command: () => ({ type: 'drop-powerup' }) },
    { keys: 'z', label: msg('Slow the ball'), screens: [], command: () => ({ type: 'slow-ball' }) },
  ],
  touchHint: msg('Drag to move, let go to serve.'),
  keyHint: serveHint,
  captionLift: 13,
  sprites: { ball, fireBall, ghost, gun, paddleTip, ...Object.fromEntries(POWER_SPRITES) },
};
