import { formatNumber, formatPercent } from '../../i18n/intl';
import { msg, type Translatable } from '../../i18n/translatable';
import { t } from '../../i18n/translate';
import type { RunFigures } from './bot-run';
import type { Feel } from './feel';
import { feelOf } from './feel';
import { wilsonInterval } from './statistics';

/** What some runs came to. Only a game of turns has the measures of feel. */
export interface Figures extends Partial<Feel> {
  readonly runs: number;
  readonly winRate: number;
  readonly winRateInterval: readonly [low: number, high: number];
  readonly meanScore: number;
}

/** A number to compare tunings by. */
export interface Measure {
  /** Its field in `Figures`. */
  readonly id: keyof Figures;
  readonly label: Translatable;
  /** The same within a sentence. */
  readonly name: Translatable;
  of(figures: Figures): number | undefined;
  /** Only a share has one. */
  interval?(figures: Figures): readonly [number, number];
  format(value: number): string;
}

// Each is rounded before `Intl` sees it, which would round some halves another way than the command line always has.
const wholePercent = (share: number): number => Math.round(100 * share);
const percent = (share: number): string => formatPercent(wholePercent(share) / 100);
const tenths = (value: number): string => formatNumber(Number(value.toFixed(1)), 1);

const MEASURES: readonly Measure[] = [
  {
    id: 'winRate',
    label: msg('Wins'),
    name: msg('measure|wins'),
    of: ({ winRate }) => winRate,
    interval: ({ winRateInterval }) => winRateInterval,
    format: percent,
  },
  {
    id: 'meanScore',
    label: msg('Score'),
    name: msg('measure|score'),
    of: ({ meanScore }) => meanScore,
    format: (score) => String(Math.round(score)),
  },
  {
    id: 'pegsPerShot',
    label: msg('Pegs a shot'),
    name: msg('measure|pegs a shot'),
    of: ({ pegsPerShot }) => pegsPerShot,
    format: tenths,
  },
  {
    id: 'smallShotShare',
    label: msg('Small shots'),
    name: msg('measure|small shots'),
    of: ({ smallShotShare }) => smallShotShare,
    format: percent,
  },
  {
    id: 'turnSeconds',
    label: msg('Median turn'),
    name: msg('measure|median turn'),
    of: ({ turnSeconds }) => turnSeconds?.median,
    format: (seconds) => t('{seconds} s', { seconds: tenths(seconds) }),
  },
  {
    id: 'offFieldShare',
    label: msg('Off the field'),
    name: msg('measure|off the field'),
    of: ({ offFieldShare }) => offFieldShare,
    format: percent,
  },
];

/** The measures that these figures have. */
export function measuresIn([figures]: readonly Figures[]): Measure[] {
  return MEASURES.filter((measure) => figures && measure.of(figures) !== undefined);
}

/** A measure in words, with its interval if it has one, such as "62% (52–71%)". */
export function formatMeasure({ of, interval, format }: Measure, figures: Figures): string {
  const value = format(of(figures) ?? 0);
  if (!interval) return value;
  const [low, high] = interval(figures);
  return t('{value} ({low}–{high})', { value, low: wholePercent(low), high: percent(high) });
}

/** The figures of one or more runs. */
export function figuresOf(runs: readonly RunFigures[]): Figures {
  const wins = runs.filter(({ isWon }) => isWon).length;
  const turns = runs.flatMap((run) => run.turns);
  return {
    runs: runs.length,
    winRate: wins / runs.length,
    winRateInterval: wilsonInterval(wins, runs.length),
    meanScore: runs.reduce((sum, { score }) => sum + score, 0) / runs.length,
    ...(turns.length > 0 && feelOf(turns)),
  };
}
