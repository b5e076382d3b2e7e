import type { Trophies } from '../../../../formats/saves';
import { adventureBoards, placeOnMap } from '../../../../formats/shadow-bounce/adventure-boards';
import type { Setup } from '../../../../rules/contract';
import { hashText } from '../../../../rules/hash';
import type { Board } from '../../../../rules/shadow-bounce/board';

const DAY_MILLISECONDS = 86_400_000;
const GRACE_MILLISECONDS = 3_600_000;

/** The seed of the daily board at a time: its UTC date, as in 20261225. */
export function dailySeed(time: number): number {
  return Number(new Date(time).toISOString().slice(0, 'yyyy-mm-dd'.length).replaceAll('-', ''));
}

/** Whether a daily board that is finished at a time counts. One begun before midnight has an hour's grace. */
export function isInTime(seed: number, time: number): boolean {
  return seed === dailySeed(time) || seed === dailySeed(time - GRACE_MILLISECONDS);
}

/** Whether a run is of some day's board, with that day's seed. Seeds drawn for other runs are shorter. */
export function isDaily({ seed, boards }: Pick<Setup, 'seed' | 'boards'>): boolean {
  if (!/^2\d{7}$/.test(String(seed))) return false;
  return dailySeed(Date.parse(dateOf(seed)) || 0) === seed && placeOnMap(boards) === dailyPlace(seed);
}

/** A daily seed as its date, such as 2026-12-25. */
export function dateOf(seed: number): string {
  return String(seed).replace(/(\d\d)(\d\d)$/, '-$1-$2');
}

/** A day's board, as a run's list of one. */
export function dailyBoards(seed: number): Board[] {
  return adventureBoards().slice(dailyPlace(seed), dailyPlace(seed) + 1);
}

/** The name of a day's trophy, whose figure is the best score. */
export function dailyTrophy(seed: number): string {
  return `daily/${seed}`;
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

function dailyPlace(seed: number): number {
  return hashText(`daily ${seed}`) % adventureBoards().length;
}
