import { msg, type Translatable, verbatim } from '../i18n/translatable';
import { t } from '../i18n/translate';
import { abridged, printable } from './printable';

/** Something wrong with, or doubtful about, a file. Lines, and a row's cells, count from 1. */
export interface Diagnostic {
  readonly line?: number;
  readonly column?: number;
  readonly message: Translatable;
}

/** A refusal lists at most this many faults. */
export const MOST_FAULTS_LISTED = 20;

/** The most characters in one warning or error. */
export const LONGEST_MESSAGE = 600;

const LONGEST_FILE_NAME = 300;
const LONGEST_QUOTE = 40;
/** Enough for all the listed faults of several files. */
const MOST_LINES = 100;
const MORE_FAULTS = msg('more faults follow; mend these first.');

/** Input that cannot be used. Its message is for the user, with one fault on each line. */
export class Refusal extends Error {
  /** The faults, to be shown in any language. */
  readonly words: readonly Translatable[];
  /** The same as lines, in the language that was in use. */
  readonly faults: readonly string[];

  /** A fault that is a string is never translated, as the command line's are not. */
  constructor(faults: readonly (Translatable | string)[]) {
    const words = faults
      .slice(0, MOST_LINES)
      .map((fault) => (typeof fault === 'string' ? verbatim(fault) : fault));
    if (faults.length > words.length) words.push(MORE_FAULTS);
    const lines = words.map(asLine);
    super(lines.join('\n'));
    this.name = 'Refusal';
    this.words = words;
    this.faults = lines;
  }
}

/** A fault or a warning as one short, printable line, whatever the input held. */
export function asLine(words: Translatable): string {
  return abridged(t(words), LONGEST_MESSAGE);
}

/** The refusal of a file, listing its first faults. */
export function refuse(file: string, faults: readonly Diagnostic[]): Refusal {
  const listed = faults.slice(0, MOST_FAULTS_LISTED);
  if (faults.length > listed.length) listed.push({ message: MORE_FAULTS });
  return new Refusal(listed.map((fault) => locate(file, fault)));
}

/** Reads several inputs in order. If any is refused, throws the faults of them all. */
export async function readAll<Input, Output>(
  inputs: readonly Input[],
  read: (input: Input) => Promise<Output>,
): Promise<Output[]> {
  const outputs: Output[] = [];
  const faults: Translatable[] = [];
  for (const input of inputs) {
    try {
      outputs.push(await read(input));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      faults.push(...error.words);
    }
  }
  if (faults.length > 0) throw new Refusal(faults);
  return outputs;
}

/** A finding as a sentence that starts with its place. */
export function locate(file: string, { line, column, message }: Diagnostic): Translatable {
  const name = abridged(file, LONGEST_FILE_NAME);
  const row = line ? msg('{place}, line {line}', { place: name, line }) : name;
  const place = column ? msg('{place}, column {column}', { place: row, column }) : row;
  return msg('{place}: {message}', { place, message });
}

/** A fault, and then the advice that the file may be another game's. */
export function suggestAnotherGame(fault: Translatable): Translatable {
  return msg("{fault} If this is another game's board, choose that game.", { fault });
}

/** Text from a file, fit to show in a message: quoted, short and printable. */
export function quote(text: string): string {
  const shown = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  return `"${printable(shown)}"`;
}
