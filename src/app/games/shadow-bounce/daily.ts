import type { Trophies } from '../../../formats/saves';
import { dateFormat } from '../../../i18n/intl';
import { msg, type Translatable } from '../../../i18n/translatable';
import type { ProgressionResult } from '../../contracts/page-game';

const DAY_MILLISECONDS = 86_400_000;
const GRACE_MILLISECONDS = 3_600_000;

/** The seed of the daily at a time: its UTC date, as in 20261225. */
export function dailySeed(time: number): number {
  return Number(new Date(time).toISOString().slice(0, 'yyyy-mm-dd'.length).replaceAll('-', ''));
}

/** Whether a seed is some day's. Seeds drawn for other runs are shorter. */
export function isDailySeed(seed: number): boolean {
  return /^2\d{7}$/.test(String(seed)) && dailySeed(startOf(seed) || 0) === seed;
}

/** A daily seed's date, as the player's language writes it. */
export function dateOf(seed: number): string {
  return dateFormat({ dateStyle: 'medium', timeZone: 'UTC' }).format(startOf(seed));
}

/** The name of the trophy that says a day was played. Its figure is the best score on a daily board, and otherwise 0. */
export function dailyTrophy(seed: number): string {
  return `daily/${seed}`;
}

/** The name of the trophy whose figure is the best score of a day's night run. */
export function dailyNightTrophy(seed: number): string {
  return `night/daily/${seed}`;
}

/** What a daily that is finished at a time does for the streak. `trophies` are earned only if it counts. */
export function streakResult(
  seed: number,
  trophies: Trophies,
  held: Trophies,
  time: number,
): Pick<ProgressionResult, 'trophies' | 'honours' | 'notes'> {
  // One begun before midnight has an hour's grace.
  if (seed !== dailySeed(time) && seed !== dailySeed(time - GRACE_MILLISECONDS))
    return {
      trophies: {},
      honours: [],
      notes: [msg("It is not today's daily, so it adds nothing to your streak.")],
    };
  return { trophies, honours: [streakWords(streakOf({ ...held, ...trophies }, time))] };
}

/** A streak of so many days, in words. */
export function streakWords(days: number): Translatable {
  return msg('{days, plural, other {#-day streak}}', { days });
}

/** How many days in a row have been played. A streak stands until a whole day is missed. */
export function streakOf(trophies: Trophies, time: number): number {
  const wasPlayed = (daysAgo: number): boolean =>
    dailyTrophy(dailySeed(time - daysAgo * DAY_MILLISECONDS)) in trophies;
  const first = wasPlayed(0) ? 0 : 1;
  let days = 0;
  while (wasPlayed(first + days)) days += 1;
  return days;
}

/** The time at which a seed's day begins, or NaN if it is no date. */
function startOf(seed: number): number {
  return Date.parse(String(seed).replace(/(\d\d)(\d\d)$/, '-$1-$2'));
}
