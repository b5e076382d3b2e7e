import * as v from 'valibot';
import { msg } from '../../i18n/translatable';
import { PLAIN_CHEATS } from '../../rules/breakout/messages';
import type { Breakout } from '../../rules/breakout/rules';
import { PRESETS, STANDARD_TUNINGS, TUNABLES } from '../../rules/breakout/tuning';
import { PANEL_COMMANDS, STEERING_COMMANDS, THROW_COMMAND } from '../commands';
import type { GameFormat } from '../game-format';
import type { Alphabet } from '../grid-alphabet';
import { builtInGrids, gridFormat } from '../grid-format';

const FILES = import.meta.glob<string>('../../../boards/breakout/*.txt', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** The cells that its grids may hold. */
export const ALPHABET: Alphabet = {
  cells: '123456789PESH',
  targets: '123456789PEH',
  expectation: msg('0 or a dot, 1 to 9, P, E, S or H'),
};

/** How Breakout's data is named, read and checked. The rules check a command's values. */
export const breakoutFormat: GameFormat<Breakout> = {
  name: 'breakout',
  modes: ['classic'],
  leaderboards: [{ mode: 'classic', title: msg('Best scores') }],
  tunables: TUNABLES,
  presets: PRESETS,
  tuning: (_, ruleset) => STANDARD_TUNINGS[ruleset],
  ...gridFormat(ALPHABET),
  commandSchema: v.variant('type', [
    ...STEERING_COMMANDS,
    v.object({ type: v.picklist(['fire', 'continue', ...PLAIN_CHEATS]) }),
    v.object({ type: v.literal('load-level'), level: v.number() }),
    THROW_COMMAND,
    ...PANEL_COMMANDS,
  ]),
  plays: ['fire', 'continue', 'steer', 'move'],
  builtInBoards: () => builtInGrids(FILES),
};
