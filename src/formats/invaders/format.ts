import * as v from 'valibot';
import { msg } from '../../i18n/translatable';
import type { Invaders } from '../../rules/invaders/rules';
import { PRESETS, STANDARD_TUNINGS, TUNABLES } from '../../rules/invaders/tuning';
import { PANEL_COMMANDS, STEERING_COMMANDS } from '../commands';
import type { GameFormat } from '../game-format';
import type { Alphabet } from '../grid-alphabet';
import { builtInGrids, gridFormat } from '../grid-format';

const FILES = import.meta.glob<string>('../../../boards/invaders/*.txt', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** The cells that its grids may hold. */
export const ALPHABET: Alphabet = {
  cells: '123',
  targets: '123',
  expectation: msg('0 or a dot, or an alien from 1 to 3'),
};

/** How Invaders' data is named, read and checked. The rules check a command's values. */
export const invadersFormat: GameFormat<Invaders> = {
  name: 'invaders',
  modes: ['sprint', 'endless'],
  leaderboards: [
    {
      mode: 'sprint',
      title: msg('Best times on easy'),
      division: 'easy',
      isTimed: true,
      admits: ({ hasBeenEasy }) => hasBeenEasy,
    },
    { mode: 'sprint', title: msg('Best times on hard'), division: 'hard', isTimed: true },
    { mode: 'endless', title: msg('Endless high scores') },
  ],
  tunables: TUNABLES,
  presets: PRESETS,
  tuning: (_, ruleset) => STANDARD_TUNINGS[ruleset],
  ...gridFormat(ALPHABET),
  commandSchema: v.variant('type', [
    ...STEERING_COMMANDS,
    v.object({ type: v.picklist(['fire', 'upgrade-gun', 'add-life']) }),
    v.object({ type: v.literal('set-difficulty'), hard: v.boolean() }),
    v.object({ type: v.literal('set-speed'), speed: v.number() }),
    ...PANEL_COMMANDS,
  ]),
  plays: ['fire', 'steer', 'move'],
  choices: ['set-difficulty'],
  // A sprint is the first wave alone.
  builtInBoards: (mode) => builtInGrids(FILES).slice(0, mode === 'sprint' ? 1 : undefined),
};
