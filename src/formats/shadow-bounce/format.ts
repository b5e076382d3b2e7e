import { msg } from '../../i18n/translatable';
import type { Setup } from '../../rules/contract';
import { CORE_CONTENT, type Content, type Extension } from '../../rules/shadow-bounce/content';
import { kindOf } from '../../rules/shadow-bounce/kinds/table';
import type { Mode } from '../../rules/shadow-bounce/modes/mode';
import { MODES, modeById } from '../../rules/shadow-bounce/modes/table';
import { trick } from '../../rules/shadow-bounce/modes/trick';
import type { PegGameTypes } from '../../rules/shadow-bounce/rules';
import { VARIANTS } from '../../rules/shadow-bounce/rulesets';
import { PRESETS, TUNABLES } from '../../rules/shadow-bounce/tuning';
import type { Entry } from '../entries';
import type { GameFormat, Leaderboard } from '../game-format';
import { adventureBoards, hasAdventureBoards, loadAdventureBoards, trickBoards } from './adventure-boards';
import { classicBoards } from './classic-boards';
import { boardSchema, commandSchema } from './schemas';

const ON_DEMAND: readonly Mode['boards'][] = ['adventure', 'tricks'];
const BOARD_SETS = {
  classic: classicBoards,
  adventure: adventureBoards,
  tricks: trickBoards,
  generated: () => [],
};

/** How Shadow Bounce's data is named, read and checked, given its tables. */
export function pegFormatWith(content: Content): GameFormat<PegGameTypes> {
  const { modes, extensions } = content;
  const modesWhere = (test: (mode: Mode) => unknown): string[] => modes.filter(test).map(({ id }) => id);
  const lacksBoards = (mode: string): boolean =>
    ON_DEMAND.includes(modeById(mode, modes).boards) && !hasAdventureBoards();
  return {
    name: 'shadow-bounce',
    modes: [MODES[0].id, ...modes.slice(1).map(({ id }) => id)],
    progressionModes: modesWhere(({ isOnMap }) => isOnMap),
    contests: modesWhere(({ isForTwo }) => isForTwo),
    generatedModes: modesWhere(({ boards }) => boards === 'generated'),
    leaderboards: modes.filter(({ isOnMap, isForTwo }) => !isOnMap && !isForTwo).flatMap(leaderboardsOf),
    tunables: TUNABLES,
    presets: PRESETS,

    tuning: (mode, ruleset) => modeById(mode, modes).tuning(ruleset),
    boardSchema: boardSchema(content),
    commandSchema: commandSchema(content),
    plays: ['fire', 'continue', 'pick-upgrade', 'reroll-offer'],
    choices: ['choose-power', 'seat-bot', 'choose-level'],
    extensions: extensions.map((extension) => ({
      name: extension.name,
      isNeededBy: (setup, entries) => isNeeded(extension, setup, entries),
    })),
    async loadReader() {
      const { readBoard } = await import('./board-file');
      return (file, bytes) => readBoard(file, bytes, content);
    },
    asReadUnder: (ruleset, board) =>
      VARIANTS[ruleset].readsBoardSettings ? board : { name: board.name, pegs: board.pegs },
    modeFor: ({ goal }) => (goal ? trick.id : undefined),
    lacksBoards,
    async loadBoards(wanted) {
      if (wanted.some(lacksBoards)) await loadAdventureBoards();
    },
    builtInBoards(mode, ruleset) {
      const { boards, boardCount } = modeById(mode, modes);
      return BOARD_SETS[boards](ruleset).slice(0, boardCount);
    },
  };
}

/** How Shadow Bounce's data is named, read and checked, with no extension. */
export const pegFormat = pegFormatWith(CORE_CONTENT);

function leaderboardsOf({ id: mode, levels }: Mode): Leaderboard<PegGameTypes>[] {
  if (!levels) return [{ mode, title: msg('Best scores') }];
  return Array.from({ length: levels }, (_, index) => ({
    mode,
    title: msg('Best nights at level {level}', { level: index + 1 }),
    division: `level-${index + 1}`,
    admits: ({ night }) => night?.level === index + 1,
  }));
}

function isNeeded(
  { modes, kinds, powers }: Extension,
  { mode, boards }: Setup<PegGameTypes>,
  entries: readonly Entry<PegGameTypes>[],
): boolean {
  const named = [...boards, ...entries.map(({ command }) => command)].map(
    (each) => 'power' in each && each.power,
  );
  return (
    modes.some(({ id }) => id === mode) ||
    powers.some(({ id }) => named.includes(id)) ||
    boards.some(({ pegs }) => pegs.some((peg) => kindOf(peg, kinds)))
  );
}
