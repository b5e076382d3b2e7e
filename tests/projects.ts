import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import type { TestProjectConfiguration } from 'vitest/config';

/** A file that replaces a module, a global or the clock, or that uses the folder which `command.ts` makes as it loads. */
const NEEDS_ISOLATION = /\bvi\.(mock|doMock|stub|spyOn|useFakeTimers)|\bglobalThis\b|\/command'/;

/** Most test files share a process, and so its loaded and optimised code. Each of the others has its own. */
export function testProjects(): TestProjectConfiguration[] {
  const include = ['tests/**/*.test.ts'];
  const isolated = readdirSync(import.meta.dirname, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.test.ts'))
    .filter((path) => NEEDS_ISOLATION.test(readFileSync(join(import.meta.dirname, path), 'utf8')))
    .map((path) => `tests/${path.replaceAll(sep, '/')}`);
  return [
    { extends: true, test: { name: 'shared', include, exclude: isolated, isolate: false } },
    { extends: true, test: { name: 'isolated', include: isolated } },
  ];
}
