import type { Result } from '../../formats/replay';
import { formatNumber } from '../../i18n/intl';
import { t, translateBoardText } from '../../i18n/translate';
import { TICKS_PER_SECOND } from '../../rules/field';
import type { RunState } from '../../rules/run-state';
import { currentBoard } from '../../rules/run-state';
import type { Readout } from '../contracts/hud';

/** Ticks as seconds, to the hundredth that tells any two apart. */
export function formatSeconds(ticks: number): string {
  return t('{seconds} s', { seconds: formatNumber(ticks / TICKS_PER_SECOND, 2) });
}

/** A finished run's time, as a figure. */
export function timeReadout(ticks: number): Readout {
  return { label: t('Time'), value: ticks / TICKS_PER_SECOND, decimals: 2, suffix: ` ${t('seconds|s')}` };
}

/** What a challenge asks to have beaten. */
export function markToBeat({ status, tick, score }: Result, isTimed: boolean): string {
  return isTimed && status === 'won' ? formatSeconds(tick) : formatNumber(score);
}

/** How a finished run did against its challenge. In a timed mode, two won runs are compared by time. */
export function verdict(ours: Result, theirs: Result, isTimed: boolean): string {
  const isRace = isTimed && ours.status === 'won' && theirs.status === 'won';
  const lead = isRace ? theirs.tick - ours.tick : ours.score - theirs.score;
  const gap = (isRace ? formatSeconds : formatNumber)(Math.abs(lead));
  if (lead === 0) return t('Level with the challenge');
  return lead > 0 ? t('Challenge beaten by {gap}', { gap }) : t('{gap} short of the challenge', { gap });
}

/** A number with its noun, as in "1 shot" or "2 shots". */
export function count(amount: number, noun: string, plural = `${noun}s`): string {
  return `${amount} ${amount === 1 ? noun : plural}`;
}

/** A mode as the page writes it. */
export function modeName(mode: string): string {
  return mode.charAt(0).toUpperCase() + mode.slice(1);
}

/** A board's name as a player reads it. */
export function boardTitle({ name }: { readonly name: string }): string {
  return translateBoardText(name);
}

/** Which of a run's boards is being played, as a figure. */
export function boardReadout(label: string, state: RunState): Readout {
  return {
    label,
    value: state.board + 1,
    suffix: `/${state.boards.length}`,
    note: boardTitle(currentBoard(state)),
  };
}
