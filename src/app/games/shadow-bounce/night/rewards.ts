import type { Trophies } from '../../../../formats/saves';
import { msg } from '../../../../i18n/translatable';
import { LEVELS } from '../../../../rules/shadow-bounce/night/levels';
import { nightOf } from '../../../../rules/shadow-bounce/night/night';
import type { PegGameTypes } from '../../../../rules/shadow-bounce/rules';
import type { State } from '../../../../rules/shadow-bounce/state';
import type { ModeProgression, ProgressionResult } from '../../../contracts/page-game';
import { dailyNightTrophy, dailyTrophy, isDailySeed, streakResult } from '../daily';
import { isLevelOpen, wonTrophy } from './trophies';
import { isDailyNight, levelTitle, RULE_LINES } from './words';

type Result = ProgressionResult<PegGameTypes>;

const NOTHING: Result = { trophies: {}, honours: [] };

/** What night runs earn. */
export const nightRewards: ModeProgression<PegGameTypes> = {
  ruleLines: RULE_LINES,
  keepsSeed: ({ seed, boards }) => boards.length === 0 && isDailySeed(seed),
  resultOf({ seed, boards }, state, held) {
    if (boards.length > 0) return NOTHING;
    const win = state.phase === 'won' ? winResult(state, held) : NOTHING;
    const daily = state.seed === seed && isDailyNight(state) ? dailyResult(state, held) : NOTHING;
    return {
      trophies: { ...win.trophies, ...daily.trophies },
      honours: [...win.honours, ...daily.honours],
      notes: [...(win.notes ?? []), ...(daily.notes ?? [])],
      sequel: win.sequel,
    };
  },
};

function winResult(state: State, held: Trophies): Result {
  const { level } = nightOf(state);
  const next = level + 1;
  const isLast = level === LEVELS.length;
  if (!state.ranked || !isLevelOpen(level, held)) {
    const note = state.ranked
      ? msg('You have not opened level {level}, so this win opens no level.', { level })
      : msg('The run is unranked, so this win opens no level.');
    const isMissed = !isLast && !isLevelOpen(next, held);
    return isMissed ? { ...NOTHING, notes: [note] } : NOTHING;
  }
  const trophies = { [wonTrophy(level)]: state.score };
  const isFirstWin = !(wonTrophy(level) in held);
  if (isLast) return { trophies, honours: isFirstWin ? [msg('Every level is won')] : [] };
  const choices = [{ type: 'choose-level', level: next } as const];
  return {
    trophies,
    honours: isFirstWin ? [msg('Opened: {level}', { level: levelTitle(next) })] : [],
    sequel: {
      mode: state.mode,
      keepsChoices: false,
      choices,
      label: msg('Play level {level}', { level: next }),
    },
  };
}

/** A hint must not break a streak, so an unranked run counts, with no score. */
function dailyResult({ seed, ranked, score }: State, held: Trophies): Result {
  const trophies = { [dailyTrophy(seed)]: 0, ...(ranked && { [dailyNightTrophy(seed)]: score }) };
  return streakResult(seed, trophies, held, Date.now());
}
