import { msg, type Translatable } from '../../../i18n/translatable';
import { RuleError } from '../../rule-error';
import type { State } from '../state';
import { hourOf, nightOf } from './night';

/** A level of difficulty. Each is the one before it, made harder in one way. */
export interface Level {
  readonly name: Translatable;
  /** How it differs from the level before. */
  readonly sentence: Translatable;
  readonly extraReds: number;
  /** The shots that a cleared board adds. */
  readonly refill: number;
  /** How many of each board's reds take two hits. */
  readonly armouredReds: number;
}

const CLEAR: Level = {
  name: msg('night-sky|Clear'),
  sentence: msg('Each cleared board adds 3 shots.'),
  extraReds: 0,
  refill: 3,
  armouredReds: 0,
};
const HAZY: Level = {
  ...CLEAR,
  name: msg('night-sky|Hazy'),
  sentence: msg('Every board has 4 more red pegs.'),
  extraReds: 4,
};
const CLOUDY: Level = {
  ...HAZY,
  name: msg('night-sky|Cloudy'),
  sentence: msg('Also, 3 more reds on each board take two hits.'),
  armouredReds: 3,
};
const STORMY: Level = {
  ...CLOUDY,
  name: msg('night-sky|Stormy'),
  sentence: msg('Also, a cleared board adds only 2 shots.'),
  refill: 2,
};
const MOONLESS: Level = {
  ...STORMY,
  name: msg('night-sky|Moonless'),
  sentence: msg('Now a cleared board adds only 1 shot.'),
  refill: 1,
};

/** Every level, from the first. */
export const LEVELS: readonly Level[] = [CLEAR, HAZY, CLOUDY, STORMY, MOONLESS];

/** The red pegs of the first board, and how many each hour adds. */
const REDS = { first: 8, eachHour: 3 };

/** From this hour on, each ices over so many more reds, which then take two hits. */
const ICE = { firstHour: 6, eachHour: 4 };
/** The worth of a shot that wins one back on the first board, and how much each hour adds. */
const FREE_SHOT = { first: 2500, eachHour: 1500 };

/** Clearing a board that states no par within this many shots earns a fresh offer. */
export const PAR = 4;

/** A level by its number, from 1. Throws a `RangeError` if there is none. */
export function levelNumbered(level: number): Level {
  const row = LEVELS[level - 1];
  if (!row)
    throw new RuleError(
      msg('The level is {level}; expected one from 1 to {last}.', { level, last: LEVELS.length }),
    );
  return row;
}

/** The level of a run. */
function levelOf(state: State): Level {
  return levelNumbered(nightOf(state).level);
}

/** How many red pegs the board in play is to have. */
export function redsWanted(state: State): number {
  return REDS.first + REDS.eachHour * hourOf(state) + levelOf(state).extraReds;
}

/** What a shot on the board in play must be worth to win one back. */
export function freeShotWorth(state: State): number {
  return FREE_SHOT.first + FREE_SHOT.eachHour * hourOf(state);
}

/** The shots that clearing the board in play adds, unless it is the last. */
export function refillOf(state: State): number {
  return levelOf(state).refill;
}

/** How many of its reds are to take two hits, before any twist. */
export function armouredRedsWanted(state: State): number {
  return levelOf(state).armouredReds + ICE.eachHour * Math.max(0, hourOf(state) + 1 - ICE.firstHour);
}
