import * as v from 'valibot';
import { verbatim } from '../../i18n/translatable';
import { t } from '../../i18n/translate';
import { FIELD } from '../../rules/field';
import { type Board, type BoardPeg, MOST_PEGS, SCENES } from '../../rules/shadow-bounce/board';
import type { Content } from '../../rules/shadow-bounce/content';
import { GOALS } from '../../rules/shadow-bounce/goals';
import type { Command } from '../../rules/shadow-bounce/messages';
import { boardNameSchema } from '../board-identity';
import { PANEL_COMMANDS, THROW_COMMAND, VECTOR } from '../commands';
import { tooLong } from '../json';
import { boardFaults } from './board-faults';
import { type Extra, extrasWith } from './extras';
import { extrasFault } from './peg-faults';
import { LONGEST_SETTING, MOST_SHOTS } from './settings';

const LONGEST_ID = 40;

const upTo = (most: number): v.GenericSchema<number> => v.pipe(v.number(), v.minValue(0), v.maxValue(most));

const settingText = v.pipe(
  v.string(),
  v.check(
    (text) => [...text].length <= LONGEST_SETTING,
    () => tooLong(LONGEST_SETTING),
  ),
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

/** The shape of a peg as a board holds it. */
export function pegSchema({ kinds }: Content): v.GenericSchema<unknown, BoardPeg> {
  return v.pipe(
    v.object({
      colour: v.picklist(['blue', 'grey']),
      shape: v.picklist(['round', 'horizontal', 'vertical']),
      x: upTo(FIELD.width),
      y: upTo(FIELD.height),
      ...Object.fromEntries(extrasWith(kinds).map((extra) => [extra.name, v.optional(extraSchema(extra))])),
    }),
    v.check(
      (peg) => !extrasFault(peg, kinds),
      ({ input }) => t(extrasFault(input, kinds) ?? verbatim('')),
    ),
  );
}

/** The shape of a board in a replay, a link or a save. */
export function boardSchema(content: Content): v.GenericSchema<unknown, Board> {
  return v.object({
    name: boardNameSchema,
    pegs: v.pipe(
      v.array(pegSchema(content)),
      v.maxLength(MOST_PEGS, () => t('over the limit of 2,000 pegs')),
      v.someItem(
        ({ colour }) => colour === 'blue',
        () => t('no blue peg'),
      ),
      v.check(
        (pegs) => boardFaults(pegs, content.kinds).length === 0,
        ({ input }) => t(boardFaults(input, content.kinds)[0]?.message ?? verbatim('')),
      ),
    ),
    world: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0))),
    par: v.optional(v.pipe(v.number(), v.finite())),
    power: v.optional(powerSchema(content)),
    isDark: v.optional(v.boolean()),
    shots: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MOST_SHOTS))),
    scene: v.optional(v.picklist(SCENES)),
    author: v.optional(settingText),
    goal: v.optional(v.picklist(GOALS.map(({ id }) => id))),
    hint: v.optional(settingText),
  });
}

/** The shapes of the commands. The rules check their values. */
export function commandSchema(content: Content): v.GenericSchema<unknown, Command> {
  return v.variant('type', [
    v.object({ type: v.literal('fire'), aim: VECTOR }),
    v.object({ type: v.picklist(['continue', 'force-powerup', 'use-coach', 'seat-bot', 'reroll-offer']) }),
    v.object({
      type: v.picklist(['pick-upgrade', 'grant-upgrade']),
      upgrade: v.pipe(v.string(), v.maxLength(LONGEST_ID)),
    }),
    v.object({ type: v.literal('choose-level'), level: v.number() }),
    v.object({ type: v.literal('choose-power'), power: powerSchema(content) }),
    THROW_COMMAND,
    ...PANEL_COMMANDS,
  ]);
}

function powerSchema({ powers }: Content): v.GenericSchema<string> {
  return v.picklist(powers.map(({ id }) => id));
}
