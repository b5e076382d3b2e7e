import * as v from 'valibot';
import { FIELD } from '../../rules/field';
import { MOST_PEGS } from '../../rules/shadow-bounce/board';
import type { Pegs } from '../../rules/shadow-bounce/rules';
import { CLASSIC_TUNING, TUNABLES } from '../../rules/shadow-bounce/tuning';
import { PANEL_COMMANDS } from '../commands';
import type { GameFormat } from '../game-format';
import { classicBoards } from './classic-boards';

const upTo = (most: number): v.GenericSchema<number> => v.pipe(v.number(), v.minValue(0), v.maxValue(most));

const peg = v.object({
  colour: v.picklist(['blue', 'grey']),
  shape: v.picklist(['round', 'horizontal', 'vertical']),
  x: upTo(FIELD.width),
  y: upTo(FIELD.height),
});

/** How Shadow Bounce's data is named, read and checked. The rules check a command's values. */
export const pegFormat: GameFormat<Pegs> = {
  name: 'shadow-bounce',
  modes: ['classic'],
  ladders: [{ mode: 'classic', title: 'Best scores' }],
  tunables: TUNABLES,
  tuning: CLASSIC_TUNING,
  boardSchema: v.object({
    name: v.string(),
    pegs: v.pipe(
      v.array(peg),
      v.maxLength(MOST_PEGS, 'over the limit of 2,000 pegs'),
      v.someItem(({ colour }) => colour === 'blue', 'no blue peg'),
    ),
  }),
  commandSchema: v.variant('type', [
    v.object({ type: v.literal('fire'), aim: v.object({ x: v.number(), y: v.number() }) }),
    v.object({ type: v.picklist(['continue', 'force-powerup', 'use-coach']) }),
    ...PANEL_COMMANDS,
  ]),
  preliminaries: [],
  loadReader: async () => (await import('./board-file')).readBoard,
  builtInBoards: classicBoards,
};
