import { existsSync, lstatSync, mkdirSync, renameSync, rmdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileRefusal } from './files';

/** Each file's new contents, by its path. Null deletes it. */
export type FileChanges = ReadonlyMap<string, Uint8Array | null>;

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Makes all of the changes, or throws a `Refusal` and leaves every file and folder as it was. */
export function replaceFiles(changes: FileChanges): void {
  const undoLog: (() => void)[] = [];
  const forEachFile = (step: (path: string, bytes: Uint8Array | null) => void): void => {
    for (const [path, bytes] of changes) {
      try {
        step(path, bytes);
      } catch (error) {
        undoAll(undoLog);
        throw fileRefusal(path, error);
      }
    }
  };
  const move = (from: string, to: string): void => {
    renameSync(from, to);
    undoLog.push(() => renameSync(to, from));
  };
  // Node's own recursive `mkdir` never ends where a folder refuses new entries with ENOENT.
  const makeFolder = (folder: string): void => {
    if (existsSync(folder)) return;
    if (dirname(folder) !== folder) makeFolder(dirname(folder));
    mkdirSync(folder);
    undoLog.push(() => rmdirSync(folder));
  };
  // Nothing below yields, so a listener keeps Ctrl+C waiting until the files are whole.
  for (const signal of STOP_SIGNALS) process.once(signal, () => process.kill(process.pid, signal));
  forEachFile((path, bytes) => {
    if (!bytes) return;
    makeFolder(dirname(path));
    undoLog.push(() => rmSync(beside(path, 'new'), { force: true }));
    writeFileSync(beside(path, 'new'), bytes);
  });
  forEachFile((path, bytes) => {
    if (lstatSync(path, { throwIfNoEntry: false })) move(path, beside(path, 'old'));
    if (bytes) move(beside(path, 'new'), path);
  });
  for (const path of changes.keys()) rmSync(beside(path, 'old'), { force: true });
}

function undoAll(undoLog: readonly (() => void)[]): void {
  for (const undo of undoLog.toReversed()) {
    try {
      undo();
    } catch {
      // A file that could not be made may not be removable either. The first failure is the one to report.
    }
  }
}

function beside(path: string, age: 'new' | 'old'): string {
  return join(dirname(path), `.${basename(path)}.${process.pid}.${age}`);
}
