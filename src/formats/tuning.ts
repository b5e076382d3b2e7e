import { closest, distance } from 'fastest-levenshtein';
import * as v from 'valibot';
import { anyOf, msg, type Translatable } from '../i18n/translatable';
import { t } from '../i18n/translate';
import type { Range, Tunable } from '../rules/tunables';
import { tuningFaults } from '../rules/tunables';
import { clamp } from '../rules/vector';
import type { GameFormat } from './game-format';
import { checkVersion, conform, parseJson } from './json';
import { isLink, linkHolding, TUNING_MARK, valueInLink } from './link-text';
import { quote, Refusal } from './refusal';
import { LONGEST_PRESET_NAME } from './saves';

/** The format version of tuning files and links that this release writes. */
const VERSION = 1;
const KIND = 'tuning';
const SUBJECT = msg('The tuning');
/** No field or preset is spelt longer than this, and comparing long text is slow. */
const LONGEST_COMPARED = 40;
const MOST_TYPING_SLIPS = 2;

/** Some or all of a game's tuning, and what is known of where it came from. */
export interface SharedTuning {
  readonly game: string;
  readonly mode?: string;
  readonly name?: string;
  readonly tuning: object;
}

const envelope = v.object({
  game: v.optional(v.string()),
  mode: v.optional(v.string()),
  name: v.optional(v.pipe(v.string(), v.maxLength(LONGEST_PRESET_NAME))),
  tuning: v.custom<object>(isObject, () => t('not an object')),
});

/** A tuning's fields alone, as JSON. */
export function writeTuning(tuning: object): string {
  return JSON.stringify(tuning, null, 2);
}

/** A tuning as the text of its file. */
export function writeTuningFile(shared: SharedTuning): string {
  return `${writeTuning({ kind: KIND, version: VERSION, ...shared })}\n`;
}

/** A link to the page at `address` that holds a tuning. Every tuning is short enough for one. */
export function writeTuningLink(shared: SharedTuning, address: string): string {
  return linkHolding(address + TUNING_MARK, { version: VERSION, ...shared }) ?? address;
}

/** Whether parsed JSON is meant as a tuning: one of our files, or an object with a field like one of a game's. */
export function isTuning(value: unknown, formats: readonly GameFormat[]): boolean {
  if (!isObject(value) || 'commands' in value) return false;
  const fields = formats.flatMap(({ tunables }) => Object.keys(tunables));
  const isNear = (key: string): boolean => distance(clip(key), nearest(key, fields)) <= MOST_TYPING_SLIPS;
  return 'tuning' in value || Object.keys(value).slice(0, fields.length).some(isNear);
}

/**
 * Reads a link, a tuning file, or JSON with some of the fields. It is for the game that it names, and otherwise for
 * `usual`. Throws a `Refusal` that names each bad field and the nearest right one.
 */
export function readAnyTuning(text: string, usual: GameFormat, formats: readonly GameFormat[]): SharedTuning {
  const value = isLink(text, TUNING_MARK) ? valueInLink(text, TUNING_MARK) : parseJson(SUBJECT, text);
  if (!isObject(value))
    throw new Refusal([msg('A tuning is a JSON object, such as {example}.', { example: exampleOf(usual) })]);
  checkVersion(SUBJECT, value, VERSION);
  const { game = usual.name, ...rest } = conform(
    SUBJECT,
    envelope,
    'tuning' in value ? value : { tuning: value },
  );
  const format = formats.find(({ name }) => name === game);
  if (!format)
    throw new Refusal([
      msg('The tuning is for {game}, which is not one of the games.', { game: quote(game) }),
    ]);
  if (rest.mode !== undefined && !format.modes.includes(rest.mode))
    throw new Refusal([
      msg('The tuning is for the mode {mode}; expected {modes}.', {
        mode: quote(rest.mode),
        modes: anyOf(format.modes),
      }),
    ]);
  checkFields(rest.tuning, format, formats);
  return { game, ...rest };
}

/** The same, but it refuses another game's tuning. */
export function readTuning(text: string, format: GameFormat, formats: readonly GameFormat[]): SharedTuning {
  const shared = readAnyTuning(text, format, formats);
  if (shared.game === format.name) return shared;
  throw new Refusal([
    msg('The tuning is for {game}; expected one for {expectedGame}.', {
      game: shared.game,
      expectedGame: format.name,
    }),
  ]);
}

/** Throws a `Refusal` unless every field is one of a game's, and in range. */
export function checkFields(tuning: object, format: GameFormat, formats: readonly GameFormat[]): void {
  const { tunables } = format;
  const faults = tuningFaults(tunables, tuning, (name, value) => {
    const tunable = Object.hasOwn(tunables, name) ? tunables[name] : undefined;
    if (tunable) return nearestValue(tunable, value);
    const owner = formats.find((other) => Object.hasOwn(other.tunables, name));
    const question = didYouMean(name, Object.keys(tunables));
    return owner
      ? msg('It is one of {otherGame}, not of {game}. {question}', {
          otherGame: owner.name,
          game: format.name,
          question,
        })
      : question;
  });
  if (faults.length > 0) throw new Refusal(faults);
}

/** The built-in preset with this name, in any case. */
export function presetNamed({ name: game, presets }: GameFormat, wanted: string): SharedTuning | undefined {
  const [name, tuning] =
    Object.entries(presets).find(([each]) => each.toLowerCase() === wanted.toLowerCase()) ?? [];
  return tuning && { game, name, tuning };
}

/** The name that is spelt most like a word, whatever the case. */
export function nearest(word: string, names: readonly string[]): string {
  const lowered = names.map((name) => name.toLowerCase());
  return names[lowered.indexOf(closest(clip(word).toLowerCase(), lowered))] ?? '';
}

/** Asks whether the nearest of some names was meant. */
export function didYouMean(word: string, names: readonly string[]): Translatable {
  return msg('Did you mean "{name}"?', { name: nearest(word, names) });
}

function nearestValue(tunable: Tunable, value: unknown): Translatable | undefined {
  if ('options' in tunable) return typeof value === 'string' ? didYouMean(value, tunable.options) : undefined;
  const number = typeof value === 'string' ? Number.parseFloat(value.replace(',', '.')) : value;
  if (typeof number !== 'number' || Number.isNaN(number)) return undefined;
  return msg('The nearest is {number}.', { number: allowedValue(tunable, number) });
}

/** The number nearest to this one that a tunable allows. */
export function allowedValue({ min, max, step }: Pick<Range, 'min' | 'max' | 'step'>, value: number): number {
  return clamp(step === 1 ? Math.round(value) : value, min, max);
}

function exampleOf({ tunables }: GameFormat): string {
  const [name, tunable] = Object.entries(tunables)[0] ?? [];
  return `{"${name}": ${JSON.stringify(tunable?.standard)}}`;
}

function clip(word: string): string {
  return word.slice(0, LONGEST_COMPARED);
}

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
