import * as v from 'valibot';
import { msg } from '../i18n/translatable';
import { t } from '../i18n/translate';
import { bindingsSchema } from './bindings';
import { checkVersion, conform, parseJson } from './json';

/** The format version of stored documents and of exports that this release writes. */
export const SAVE_VERSION = 1;

/** The picture's resolutions, best first. */
export const QUALITIES = ['high', 'medium', 'low'] as const;

/** The range of the game-speed setting. */
export const SPEED_RANGE = { min: 0.5, max: 1.5 } as const;

/** The range of a captured mouse's sensitivity. */
export const SENSITIVITY_RANGE = { min: 0.3, max: 3 } as const;

/** How the name of a table of best times ends. */
export const TIMED_ENDING = '/times';

const SCORES_KEPT = 10;
const EXPORT_KIND = 'save-export';

const between = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(min), v.maxValue(max));

/** JSON can say 1e999, which would be written back as null. */
const finite = v.pipe(v.number(), v.finite());

/** Any ISO timestamp, rewritten as `toISOString` gives it: every browser parses that, and it sorts as text. */
const timestamp = v.pipe(
  v.string(),
  v.isoTimestamp(),
  v.transform((text) =>
    text.replace(/ ?([+-]\d\d):?(\d\d)?$/, (_, hours, minutes = '00') => `${hours}:${minutes}`),
  ),
  v.transform((text) => new Date(text.replace(' ', 'T')).toJSON()),
  v.string(() => t('no such date')),
  v.isoTimestamp(),
);

/** Every setting has a default, so that a later release can add one with no migration. */
const settingsSchema = v.object({
  isMusicOn: v.optional(v.boolean(), true),
  track: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0)), 0),
  musicVolume: v.optional(between(0, 1), 0.7),
  effectsVolume: v.optional(between(0, 1), 0.9),
  motion: v.optional(v.picklist(['system', 'full', 'reduced']), 'system'),
  speed: v.optional(between(SPEED_RANGE.min, SPEED_RANGE.max), 1),
  isOneSwitch: v.optional(v.boolean(), false),
  quality: v.optional(v.picklist(['auto', ...QUALITIES]), 'auto'),
  bindings: v.optional(bindingsSchema, {}),
  capturesMouse: v.optional(v.boolean(), false),
  mouseSensitivity: v.optional(between(SENSITIVITY_RANGE.min, SENSITIVITY_RANGE.max), 1),
  /** A language's tag. Without one, the browser's is used. */
  language: v.optional(v.string()),
  /** The game played last, whose title the page opens on. */
  game: v.optional(v.string()),
  /** The mode played last, which the title's main button goes on with. */
  mode: v.optional(v.string()),
});

const status = v.picklist(['won', 'lost']);
const scoreSchema = v.object({ score: finite, status, ticks: finite, seed: finite, date: timestamp });

const recordsSchema = v.record(v.string(), v.array(scoreSchema));

const trophiesSchema = v.record(v.string(), finite);

const draftSchema = v.object({
  id: v.string(),
  game: v.string(),
  /** The mode in which it is tried, judged and shared. Without one it is the game's first. */
  mode: v.optional(v.string()),
  name: v.string(),
  /** The board as its exported file would be. It need not be playable yet. */
  text: v.string(),
  date: timestamp,
});

/** A tuning's fields are checked against its game's when it is used. */
const tuningSchema = v.record(v.string(), v.union([finite, v.string()]));

const setDraftSchema = v.object({
  id: v.string(),
  game: v.string(),
  title: v.optional(v.string()),
  author: v.optional(v.string()),
  /** Without one it plays in its first board's. */
  mode: v.optional(v.string()),
  tuning: v.optional(tuningSchema),
  /** The ids of boards in the library, in order. */
  boards: v.array(v.string()),
  date: timestamp,
});

/** The most characters in the name of a player's own preset. */
export const LONGEST_PRESET_NAME = 40;

const presetsSchema = v.array(
  v.object({
    game: v.string(),
    mode: v.string(),
    name: v.pipe(v.string(), v.maxLength(LONGEST_PRESET_NAME)),
    tuning: tuningSchema,
  }),
);

/** A tuning that the player has named and kept. */
export interface Preset {
  readonly game: string;
  readonly mode: string;
  readonly name: string;
  readonly tuning: object;
}

/** A board in the editor's library. */
export type Draft = v.InferOutput<typeof draftSchema>;

/** A set in the editor's library. */
export type SetDraft = v.InferOutput<typeof setDraftSchema>;

/** What the player has earned, each with the best figure reached. A game chooses its own names. */
export type Trophies = Readonly<Record<string, number>>;

/** What the player has chosen. */
export type Settings = v.InferOutput<typeof settingsSchema>;

/** A finished, ranked run. */
export type HighScore = v.InferOutput<typeof scoreSchema>;

/** The best scores, best first, for each game, mode and set of boards. */
export type Records = Readonly<Record<string, readonly HighScore[]>>;

/** The settings of a new player. */
export const DEFAULT_SETTINGS: Settings = v.getDefaults(settingsSchema);

/** Everything that a browser holds for the game. Runs are still to be checked, by `readSavedRun`. */
export interface SaveExport {
  readonly settings: Settings;
  readonly records: Records;
  readonly runs: readonly unknown[];
  readonly trophies: Trophies;
  readonly library: readonly Draft[];
  readonly sets?: readonly SetDraft[];
  readonly presets: readonly Preset[];
  /** Stored text that could not be read, by the key under which it was kept. */
  readonly keptAside: Readonly<Record<string, string>>;
}

/** Data as a stored document. */
export function writeDocument(data: unknown): string {
  return JSON.stringify({ version: SAVE_VERSION, data });
}

/** The data in a stored document, still to be checked. */
export function readDocument(text: string): unknown {
  const subject = msg('The stored data');
  const value = parseJson(subject, text);
  checkVersion(subject, value, SAVE_VERSION);
  return conform(subject, v.object({ version: v.literal(SAVE_VERSION), data: v.unknown() }), value).data;
}

/** Checks stored settings. */
export function readSettings(data: unknown): Settings {
  return conform(msg('The list of settings'), settingsSchema, data);
}

/** Checks stored records. */
export function readRecords(data: unknown): Records {
  return conform(msg('The list of scores'), recordsSchema, data);
}

/** Checks stored trophies. */
export function readTrophies(data: unknown): Trophies {
  return conform(msg('The list of trophies'), trophiesSchema, data);
}

/** Every trophy of two sets, at the better of its figures. */
export function mergeTrophies(ours: Trophies, theirs: Trophies): Trophies {
  return {
    ...ours,
    ...Object.fromEntries(
      Object.entries(theirs).map(([name, figure]) => [
        name,
        Math.max(figure, Object.hasOwn(ours, name) ? (ours[name] ?? 0) : figure),
      ]),
    ),
  };
}

/** Checks stored presets. */
export function readPresets(data: unknown): Preset[] {
  return conform(msg('The list of presets'), presetsSchema, data);
}

/** Checks a stored draft. */
export function readDraft(data: unknown): Draft {
  return conform(msg('The board'), draftSchema, data);
}

/** Checks a stored set. */
export function readSetDraft(data: unknown): SetDraft {
  return conform(msg('The set'), setDraftSchema, data);
}

/** Orders a table's entries, best first: by time if its name ends as a timed one's does, and otherwise by score. */
export function rankingOf(table: string): (a: HighScore, b: HighScore) => number {
  return table.endsWith(TIMED_ENDING) ? (a, b) => a.ticks - b.ticks : (a, b) => b.score - a.score;
}

/** The best of two sets of records, with no score twice. */
export function mergeRecords(ours: Records, theirs: Records): Records {
  const tables = new Set([...Object.keys(ours), ...Object.keys(theirs)]);
  const merge = (table: string): HighScore[] => {
    const all = [ours, theirs].flatMap((records) =>
      Object.hasOwn(records, table) ? (records[table] ?? []) : [],
    );
    const unique = new Map(
      all.map((entry) => [[entry.date, entry.seed, entry.score, entry.ticks].join(), entry]),
    );
    return [...unique.values()].sort(rankingOf(table)).slice(0, SCORES_KEPT);
  };
  return Object.fromEntries([...tables].map((table) => [table, merge(table)]));
}

/** Everything as one file. */
export function writeExport(contents: SaveExport): string {
  return JSON.stringify({ kind: EXPORT_KIND, version: SAVE_VERSION, ...contents });
}

/** Whether parsed JSON is meant as an export, even if it is damaged. */
export function isExport(value: unknown): boolean {
  const has = (field: string): boolean => typeof value === 'object' && value !== null && field in value;
  return (
    !has('commands') &&
    (v.is(v.object({ kind: v.literal(EXPORT_KIND) }), value) || ['settings', 'records', 'runs'].some(has))
  );
}

/** Checks a parsed export. */
export function readExport(value: unknown): SaveExport {
  const subject = msg('The save file');
  checkVersion(subject, value, SAVE_VERSION);
  const schema = v.object({
    kind: v.literal(EXPORT_KIND),
    version: v.literal(SAVE_VERSION),
    settings: settingsSchema,
    records: recordsSchema,
    runs: v.array(v.unknown()),
    trophies: v.optional(trophiesSchema, {}),
    library: v.optional(v.array(draftSchema), []),
    sets: v.optional(v.array(setDraftSchema)),
    presets: v.optional(presetsSchema, []),
    keptAside: v.record(v.string(), v.string()),
  });
  return conform(subject, schema, value);
}
