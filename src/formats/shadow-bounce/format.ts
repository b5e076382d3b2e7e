import * as v from 'valibot';
import { FIELD } from '../../rules/field';
import { MOST_PEGS, SCENES } from '../../rules/shadow-bounce/board';
import { GOALS } from '../../rules/shadow-bounce/goals';
import type { Mode } from '../../rules/shadow-bounce/modes/mode';
import { MODES, modeById } from '../../rules/shadow-bounce/modes/table';
import { trick } from '../../rules/shadow-bounce/modes/trick';
import { POWERS } from '../../rules/shadow-bounce/powers';
import type { PegGameTypes } from '../../rules/shadow-bounce/rules';
import { VARIANTS } from '../../rules/shadow-bounce/rulesets';
import { PRESETS, TUNABLES } from '../../rules/shadow-bounce/tuning';
import { boardNameSchema } from '../board-identity';
import { PANEL_COMMANDS, THROW_COMMAND, VECTOR } from '../commands';
import type { GameFormat } from '../game-format';
import { adventureBoards, hasAdventureBoards, loadAdventureBoards, trickBoards } from './adventure-boards';
import { boardFaults } from './board-faults';
import { classicBoards } from './classic-boards';
import { EXTRAS, type Extra } from './extras';
import { extrasFault } from './peg-faults';
import { LONGEST_SETTING, MOST_SHOTS } from './settings';

const upTo = (most: number): v.GenericSchema<number> => v.pipe(v.number(), v.minValue(0), v.maxValue(most));

const power = v.picklist(POWERS.map(({ id }) => id));
const settingText = v.pipe(
  v.string(),
  v.check((text) => [...text].length <= LONGEST_SETTING, `over the limit of ${LONGEST_SETTING} characters`),
);
const number = v.pipe(v.number(), v.finite());
const point = { x: number, y: number };
/** The value of an extra, by how many numbers its cell has. */
const EXTRA_VALUES: readonly v.GenericSchema[] = [
  v.literal(true),
  number,
  v.object(point),
  v.object({ ...point, seconds: number }),
];
const extraSchema = ({ examples }: Extra): v.GenericSchema =>
  v.union(examples.flatMap(({ length }) => EXTRA_VALUES[length] ?? []));
const modesWhere = (test: (mode: Mode) => unknown): string[] => MODES.filter(test).map(({ id }) => id);
const isOnDemand = (mode: string): boolean => modeById(mode).boards !== 'classic';
const BOARD_SETS = { classic: classicBoards, adventure: adventureBoards, tricks: trickBoards };

const fields = v.object({
  colour: v.picklist(['blue', 'grey']),
  shape: v.picklist(['round', 'horizontal', 'vertical']),
  x: upTo(FIELD.width),
  y: upTo(FIELD.height),
  ...Object.fromEntries(EXTRAS.map((extra) => [extra.name, v.optional(extraSchema(extra))])),
});

const peg = v.pipe(
  fields,
  v.check(
    (each) => !extrasFault(each),
    ({ input }) => extrasFault(input) ?? '',
  ),
);

/** How Shadow Bounce's data is named, read and checked. The rules check a command's values. */
export const pegFormat: GameFormat<PegGameTypes> = {
  name: 'shadow-bounce',
  modes: [MODES[0].id, ...MODES.slice(1).map(({ id }) => id)],
  progressionModes: modesWhere(({ isOnMap }) => isOnMap),
  contests: modesWhere(({ isForTwo }) => isForTwo),
  leaderboards: modesWhere(({ isOnMap, isForTwo }) => !isOnMap && !isForTwo).map((mode) => ({
    mode,
    title: 'Best scores',
  })),
  tunables: TUNABLES,
  presets: PRESETS,
  tuning: (mode, ruleset) => modeById(mode).tuning(ruleset),
  boardSchema: v.object({
    name: boardNameSchema,
    pegs: v.pipe(
      v.array(peg),
      v.maxLength(MOST_PEGS, 'over the limit of 2,000 pegs'),
      v.someItem(({ colour }) => colour === 'blue', 'no blue peg'),
      v.check(
        (pegs) => boardFaults(pegs).length === 0,
        ({ input }) => boardFaults(input)[0]?.message ?? '',
      ),
    ),
    world: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0))),
    par: v.optional(v.pipe(v.number(), v.finite())),
    power: v.optional(power),
    isDark: v.optional(v.boolean()),
    shots: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MOST_SHOTS))),
    scene: v.optional(v.picklist(SCENES)),
    author: v.optional(settingText),
    goal: v.optional(v.picklist(GOALS.map(({ id }) => id))),
    hint: v.optional(settingText),
  }),
  commandSchema: v.variant('type', [
    v.object({ type: v.literal('fire'), aim: VECTOR }),
    v.object({ type: v.picklist(['continue', 'force-powerup', 'use-coach', 'seat-bot']) }),
    v.object({ type: v.literal('choose-power'), power }),
    THROW_COMMAND,
    ...PANEL_COMMANDS,
  ]),
  choices: ['choose-power', 'seat-bot'],
  loadReader: async () => (await import('./board-file')).readBoard,
  asReadUnder: (ruleset, board) =>
    VARIANTS[ruleset].readsBoardSettings ? board : { name: board.name, pegs: board.pegs },
  modeFor: ({ goal }) => (goal ? trick.id : undefined),
  lacksBoards: (mode) => isOnDemand(mode) && !hasAdventureBoards(),
  loadBoards: loadAdventureBoards,
  builtInBoards(mode, ruleset) {
    const { boards, boardCount } = modeById(mode);
    return BOARD_SETS[boards](ruleset).slice(0, boardCount);
  },
};
