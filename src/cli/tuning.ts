import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import type { GameFormat } from '../formats/game-format';
import { checkJsonSize, MOST_JSON_BYTES } from '../formats/json';
import { isLink, TUNING_MARK } from '../formats/link-text';
import { quote, Refusal } from '../formats/refusal';
import { LONGEST_PRESET_NAME } from '../formats/saves';
import { decodeText } from '../formats/text';
import type { SharedTuning } from '../formats/tuning';
import { nearest, presetNamed, readTuning } from '../formats/tuning';
import { verbatim } from '../i18n/translatable';
import type { Candidate } from '../sim/compare/compare';
import { readUpTo, withinFile } from './files';
import { GAMES } from './games';

const FORMATS = GAMES.map(({ format }) => format);

/** Reads a TUNING: a preset's name in any case, a link, or a file. Throws a `Refusal` that says what is wrong. */
export async function loadTuning(format: GameFormat, source: string): Promise<SharedTuning & Candidate> {
  const preset = presetNamed(format, source);
  if (preset) return { name: source, ...preset };
  if (isLink(source, TUNING_MARK)) return { name: 'link', ...readTuning(source, format, FORMATS) };
  if (!existsSync(source) && !/[./\\]/.test(source)) throw new Refusal([unknownPreset(format, source)]);
  const bytes = await readUpTo(source, MOST_JSON_BYTES);
  return withinFile(source, () => {
    checkJsonSize(verbatim('The tuning'), bytes.length);
    const name = basename(source, '.json').slice(0, LONGEST_PRESET_NAME);
    return { name, ...readTuning(decodeText(bytes), format, FORMATS) };
  });
}

/** The same for an option that may be missing. */
export async function loadOptionalTuning(
  format: GameFormat,
  source?: string,
): Promise<SharedTuning | undefined> {
  return source === undefined ? undefined : loadTuning(format, source);
}

function unknownPreset(format: GameFormat, name: string): string {
  const owner = FORMATS.find((other) => presetNamed(other, name));
  const fault = owner
    ? `${quote(name)} is a preset of ${owner.name}, not of ${format.name}.`
    : `there is no preset or file ${quote(name)}.`;
  const names = Object.keys(format.presets);
  return `${fault} Did you mean ${nearest(name, names)}? The presets are ${names.join(', ')}.`;
}
