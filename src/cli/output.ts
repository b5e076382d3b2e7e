import { abridged, printable } from '../formats/printable';
import { LONGEST_MESSAGE, locate, Refusal } from '../formats/refusal';
import { verbatim } from '../i18n/translatable';
import { t } from '../i18n/translate';

/** The process's exit status. */
export const EXIT = { success: 0, refused: 1, wrongUsage: 2 } as const;

/** The command was called wrongly. */
export class UsageError extends Error {}

/** Standard output takes no more, so the command can stop. */
export class OutputClosed extends Error {}

const CHUNK_CHARACTERS = 64 * 1024;
/** The faults of an unknown kind of peg, mode or power. The command line's words are always English. */
const UNKNOWN_NAME = /found the extra "[a-z]+"|There is no (mode|power) |ignored the power /;
const EXTENSION_HINT =
  'hint: if that name is from an extension, give --extension FILE to check, simulate or verify.\n';

/**
 * Prints lines of results, no faster than their reader takes them, so memory stays flat. If there is a file to
 * `save` after them, every line is made and the file is saved even though the reader has gone.
 */
export async function printLines(lines: Iterable<string>, save?: () => Promise<void>): Promise<void> {
  let isOpen = true;
  for (const chunk of chunksOf(lines)) {
    isOpen &&= await write(process.stdout, chunk);
    if (!isOpen && !save) break;
  }
  await save?.();
  if (!isOpen) throw new OutputClosed();
}

/** Prints warnings or errors, one a line, and a hint if one is about a name that an extension could supply. */
export function printProblems(kind: 'warning' | 'error', messages: readonly string[]): void {
  for (const message of messages) process.stderr.write(`${kind}: ${abridged(message, LONGEST_MESSAGE)}\n`);
  if (messages.some((message) => UNKNOWN_NAME.test(message))) process.stderr.write(EXTENSION_HINT);
}

/** A line of the command's own words that starts with the place that it is about. */
export function lineAbout(place: string, text: string): string {
  return t(locate(place, { message: verbatim(text) }));
}

/** Fails the command if its output cannot be written, unless the reader has merely gone, as `head` does. */
export function watchOutput(): void {
  // There is nowhere to report that a report failed.
  process.stderr.on('error', () => {});
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') return;
    printProblems('error', [`could not write the output: ${error.message}`]);
    process.exitCode = EXIT.refused;
  });
}

/** Writes text as it is, and tells whether the stream took it. */
export function write(stream: NodeJS.WriteStream, text: string): Promise<boolean> {
  return new Promise((resolve) => stream.write(text, (error) => resolve(!error)));
}

function* chunksOf(lines: Iterable<string>): Generator<string> {
  let chunk = '';
  for (const line of lines) {
    chunk += `${printable(line)}\n`;
    if (chunk.length < CHUNK_CHARACTERS && !process.stdout.isTTY) continue;
    yield chunk;
    chunk = '';
  }
  if (chunk !== '') yield chunk;
}

/** Does something whose `Refusal` would be a mistake in the command's own words, and not in a file. */
export function checkUsage<Outcome>(task: () => Outcome): Outcome {
  try {
    return task();
  } catch (error) {
    throw error instanceof Refusal ? new UsageError(error.message) : error;
  }
}
