import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';

/** The process's exit status. */
export const EXIT = { success: 0, refused: 1, wrongUsage: 2 } as const;

/** The command was called wrongly. */
export class UsageError extends Error {}

const CHUNK_CHARACTERS = 64 * 1024;

/** Prints lines of results, no faster than their reader takes them, so memory stays flat. */
export async function printLines(lines: Iterable<string>): Promise<void> {
  let chunk = '';
  for (const line of lines) {
    chunk += `${line}\n`;
    if (chunk.length < CHUNK_CHARACTERS && !process.stdout.isTTY) continue;
    await write(chunk);
    chunk = '';
  }
  await write(chunk);
}

/** Prints warnings or errors, one a line. */
export function printProblems(kind: 'warning' | 'error', messages: readonly string[]): void {
  for (const message of messages) process.stderr.write(`${kind}: ${message}\n`);
}

/** Ends the command quietly when its reader has gone, as `head` does. */
export function endOnClosedPipe(): void {
  for (const stream of [process.stdout, process.stderr]) {
    stream.on('error', (error: NodeJS.ErrnoException) => {
      if (error.code === 'EPIPE') process.exit();
      if (stream === process.stdout) printProblems('error', [`could not write the output: ${error.message}`]);
      process.exit(EXIT.refused);
    });
  }
}

/** Always yields to the event loop, which is where a closed pipe is noticed. */
async function write(text: string): Promise<void> {
  await (process.stdout.write(text) ? setImmediate() : once(process.stdout, 'drain'));
}
