import Papa from 'papaparse';
import { msg, type Translatable } from '../../i18n/translatable';
import { toHalfWidth } from '../full-width';
import { type Diagnostic, MOST_FAULTS_LISTED, quote } from '../refusal';
import { hasLostCharacters, type TextLine } from '../text';
import { type Setting, type Settings, settingIn } from './settings';

/** The start of a line that opens with a comment of the form `# key:`, after any empty cells. */
const KEYED_COMMENT = /^[\s,;]*(?:(")\s*)?#+\s*\w+\s*:/;

/** Reads the settings above a file's first peg. One that cannot be used gives a warning, and is left out. */
export function readSettings(
  lines: readonly TextLine[],
  firstPegLine: number,
  separator: string,
  known: readonly Setting[],
): { settings: Settings; warnings: Diagnostic[] } {
  const values = new Map<Setting, unknown>();
  const warnings: Diagnostic[] = [];
  for (const { line, typed } of lines) {
    const found = settingOn(typed, separator, known);
    if (!found) continue;
    const { setting, value } = found;
    const fault =
      line > firstPegLine
        ? msg('settings go above the pegs')
        : values.has(setting)
          ? msg('it is set above')
          : valueFault(setting, value);
    if (!fault) values.set(setting, setting.read(value));
    else if (warnings.length < MOST_FAULTS_LISTED)
      warnings.push({
        line,
        message: msg('ignored the {setting} {value}; {reason}.', {
          setting: setting.key,
          value: quote(value),
          reason: fault,
        }),
      });
  }
  const stated = known.filter((setting) => values.has(setting));
  return {
    settings: Object.fromEntries(stated.map((setting) => [setting.field, values.get(setting)])),
    warnings,
  };
}

function settingOn(
  typed: string,
  separator: string,
  known: readonly Setting[],
): ReturnType<typeof settingIn> {
  const text = toHalfWidth(typed);
  const found = settingIn(commentOf(text, separator), known);
  if (!found?.setting.isOwnWords) return found;
  const valueStart = text.indexOf(':') + 1;
  return settingIn(commentOf(text.slice(0, valueStart) + typed.slice(valueStart), separator), known);
}

function valueFault(setting: Setting, value: string): Translatable | undefined {
  if (hasLostCharacters(value)) return msg('it has a character that is not UTF-8, so save the file as UTF-8');
  return setting.read(value) === undefined
    ? msg('expected {expected}', { expected: setting.expected })
    : undefined;
}

/** The keyed comment that a line opens with, as it was before a spreadsheet quoted or padded it; or nothing. */
function commentOf(text: string, separator: string): string {
  const [opening, quoteMark] = KEYED_COMMENT.exec(text) ?? [];
  if (!opening) return '';
  const written = text.slice(opening.search(/["#]/)).trimEnd();
  const cells = quoteMark
    ? (Papa.parse<string[]>(written, { delimiter: separator }).data[0] ?? [])
    : written.split(separator);
  return cells
    .slice(0, cells.findLastIndex((cell) => cell.trim() !== '') + 1)
    .join(separator)
    .trim();
}
