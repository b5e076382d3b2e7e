import type { Trophies } from '../../../../formats/saves';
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
      note: [win.note, daily.note].filter(Boolean).join(' '),
      sequel: win.sequel,
    };
  },
};

function winResult(state: State, held: Trophies): Result {
  const { level } = nightOf(state);
  const next = level + 1;
  const isLast = level === LEVELS.length;
  if (!state.ranked || !isLevelOpen(level, held)) {
    const cause = state.ranked ? `You have not opened level ${level}` : 'The run is unranked';
    const isMissed = !isLast && !isLevelOpen(next, held);
    return isMissed ? { ...NOTHING, note: `${cause}, so this win opens no level.` } : NOTHING;
  }
  const trophies = { [wonTrophy(level)]: state.score };
  const isFirstWin = !(wonTrophy(level) in held);
  if (isLast) return { trophies, honours: isFirstWin ? ['Every level is won'] : [] };
  const choices = [{ type: 'choose-level', level: next } as const];
  return {
    trophies,
    honours: isFirstWin ? [`Opened: ${levelTitle(next)}`] : [],
    sequel: { mode: state.mode, keepsChoices: false, choices, label: `Play level ${next}` },
  };
}

/** A hint must not break a streak, so an unranked run counts, with no score. */
function dailyResult({ seed, ranked, score }: State, held: Trophies): Result {
  const trophies = { [dailyTrophy(seed)]: 0, ...(ranked && { [dailyNightTrophy(seed)]: score }) };
  return streakResult(seed, trophies, held, Date.now());
}
