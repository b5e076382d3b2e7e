import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve as absolute, join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { build } from 'vite';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { INSTALL_MILLISECONDS, install, installPaths, npm } from '../support/install';
import { folder } from './command';

const { tarball, user, installed, bin } = installPaths(folder);
const run = (...words) => spawnSync(process.execPath, [bin, ...words], { cwd: user, encoding: 'utf8' });

beforeAll(() => install(folder), INSTALL_MILLISECONDS);

test('the installed package simulates, verifies and checks, with no dev dependency', () => {
  expect(existsSync(join(user, 'node_modules/vite'))).toBe(false);
  expect(npm(user, 'exec --no -- shadow-bounce simulate --aim 400,300 --record run.json')).toContain(
    'Result:',
  );
  expect(run('verify', 'run.json').stdout).toMatch(/^Confirmed/);
  const { resolve } = createRequire(join(user, 'program.js'));
  expect(run('check', resolve('shadow-bounce/boards/0.csv')).stdout).toContain('49 pegs');
  const level = resolve('shadow-bounce/boards/breakout/01-first-light.txt');
  expect(run('check', level, '--game', 'breakout').stdout).toContain('cells');
  for (const path of ['package.json', 'dist/site/index.html', 'dist/cli/main.js'])
    expect(existsSync(resolve(`shadow-bounce/${path}`))).toBe(true);
});

test('the installed package serves the game, and outlives a rebuild', async () => {
  const child = spawn(process.execPath, [bin, 'play', '--no-open', '--port', '0'], { cwd: user });
  onTestFinished(() => child.kill());
  const url = String(await once(child.stdout, 'data')).trim();
  const page = await (await fetch(url)).text();
  const [, script] = /<script[^>]* src="([^"]+)"/.exec(page);
  const statuses = (...paths) => Promise.all(paths.map(async (path) => (await fetch(url + path)).status));
  expect(await statuses('', script)).toEqual([200, 200]);

  const [site, next] = [join(installed, 'dist/site'), join(installed, 'dist/next')];
  renameSync(site, next);
  expect(await statuses('', script)).toEqual([503, 404]);
  renameSync(join(next, script), join(next, 'rebuilt.js'));
  writeFileSync(join(next, 'index.html'), page.replace(script, 'rebuilt.js'));
  renameSync(next, site);
  expect(await (await fetch(url)).text()).toContain('rebuilt.js');
  expect(await statuses('rebuilt.js')).toEqual([200]);
});

describe('the installed library', () => {
  const tool = (name) => absolute('node_modules/.bin', name);
  const save = (name, text) => writeFileSync(join(user, name), text);
  /** The output of a program that must succeed. */
  function output(program, ...words) {
    const { status, stdout, stderr } = spawnSync(program, words, {
      cwd: user,
      encoding: 'utf8',
      env: { ...process.env, NO_COLOR: '1' },
    });
    expect(status, stdout + stderr).toBe(0);
    return stdout;
  }
  const node = (...words) => output(process.execPath, ...words);
  const evaluate = (code) => node('--input-type=module', '--eval', code);

  const blocks = ['README.md', 'docs/library.md'].flatMap((page) => [
    ...readFileSync(page, 'utf8').matchAll(/```(js|sh)\n(.*?)```/gs),
  ]);
  const snippets = blocks
    .filter(([, language]) => language === 'js')
    .map(([, , code], index) => ({
      name: /^\/\/ (\w+\.mjs)\n/.exec(code)?.[1] ?? `snippet-${index}.mjs`,
      code,
    }));

  beforeAll(() => {
    cpSync(join(installed, 'examples'), join(user, 'examples'), { recursive: true });
    for (const { name, code } of snippets) save(name, code);
  });

  test('runs its examples', () => {
    expect(output(tool('vitest'), 'run', 'examples/rules-test')).toMatch(/Tests +2 passed/);
    expect(node('--test', '--test-reporter=tap', 'examples/new-peg/glass.test.mjs')).toContain('# pass 2');
    const [ours, random] = node('examples/own-bot/bot.mjs').match(/\d+/g).map(Number);
    expect(ours).toBeGreaterThan(random);
  });

  test("runs the manual's snippets, which print what their comments say", () => {
    expect(snippets.length).toBeGreaterThan(5);
    for (const { name, code } of snippets) {
      const expected = [...code.matchAll(/^console\.log.*; \/\/ (.*\n)/gm)].map(([, line]) => line);
      expect(node(name)).toBe(expected.join(''));
    }
    const commands = blocks.flatMap(
      ([, , code]) => code.match(/(?<=^npx shadow-bounce ).*--extension.*/gm) ?? [],
    );
    expect(commands.map((words) => node(bin, ...words.split(' '))).at(-1)).toMatch(/^Confirmed/);
  });

  test('has the promised surface', async () => {
    const library = join(installed, 'dist/library');
    const report = readdirSync(library, { recursive: true })
      .filter((path) => path.endsWith('.d.ts'))
      .sort()
      .map(
        (path) =>
          `// ${path}\n${readFileSync(join(library, path), 'utf8').replace(/^ *(\/\*\*.*?\*\/|import .*?;)\n/gms, '')}`,
      );
    await expect(report.join('\n')).toMatchFileSnapshot('../library/surface.txt');
    const names =
      "for (const path of ['', '/rules', '/testing']) console.log(...Object.keys(await import('shadow-bounce' + path)));";
    expect(evaluate(names)).toBe('createRun readBoard verifyReplay\ncreateRules\nscenario\n');
    const entries = ['--entrypoints', '.', './rules', './testing'];
    expect(
      output(tool('attw'), tarball, '--profile', 'esm-only', '--no-definitely-typed', ...entries),
    ).toContain('(ESM)');
  });

  test('has types that fit the examples, the snippets and real states, and that refuse a slip', () => {
    const states = evaluate(`import { createRun } from 'shadow-bounce';
      for (const game of ['shadow-bounce', 'breakout', 'invaders']) {
        const run = createRun({ game });
        for (let look = 0; look < 20; look++) {
          run.play('random', { maxTicks: 200 });
          console.log('(' + JSON.stringify(run.state) + ') satisfies Games["' + game + '"]["state"];');
        }
      }`);
    const slips = [
      "createRun({ game: 'breakout' }).state.pegs;",
      "createRun().send({ type: 'fire' });",
      'createRun().tick()[0].peg;',
    ];
    save(
      'types.mts',
      [`import { createRun, type Games } from 'shadow-bounce';\n${states}`, ...slips].join(
        '\n// @ts-expect-error\n',
      ),
    );
    const compilerOptions = {
      strict: true,
      noEmit: true,
      checkJs: true,
      module: 'nodenext',
      lib: ['es2023'],
      types: ['node'],
      typeRoots: [absolute('node_modules/@types')],
    };
    save(
      'tsconfig.json',
      JSON.stringify({
        compilerOptions,
        include: ['*.mjs', '*.mts', 'examples'],
        exclude: ['examples/rules-test'],
      }),
    );
    expect(output(tool('tsc'))).toBe('');
  });

  test('does nothing on import, and only the first entry loads matter-js', () => {
    const printed = evaluate(`import { createRequire } from 'node:module';
      const globals = () => Reflect.ownKeys(globalThis).length + process.eventNames().length;
      const hasMatter = () => Object.keys(createRequire(import.meta.url).cache).some((path) => path.includes('matter-js'));
      const before = globals();
      (await import('shadow-bounce/rules')).createRules().step();
      (await import('shadow-bounce/testing')).scenario().fire();
      console.log(hasMatter());
      await import('shadow-bounce');
      console.log(hasMatter(), globals() - before);`);
    expect(printed).toBe('false\ntrue 0\n');
  });

  test('gives the same run and the same faults when bundled for a browser, with nothing of Node', async () => {
    save(
      'bundled.mjs',
      `import { createRun, readBoard } from 'shadow-bounce';
      const run = createRun({ mode: 'adventure', boards: [readBoard('blue_peg,512,300')] });
      run.play('random');
      console.log(run.result().hash);
      try { readBoard('blue_peg,1'); } catch (error) { console.log(error.message); }`,
    );
    const lib = { entry: 'bundled.mjs', formats: ['iife'], name: 'Bundled' };
    const [bundle] = await build({
      root: user,
      configFile: false,
      logLevel: 'silent',
      build: { lib, write: false, minify: false },
    });
    const lines = [];
    runInNewContext(bundle.output[0].code, {
      console: { log: (line) => lines.push(`${line}\n`) },
      TextEncoder,
      TextDecoder,
    });
    expect(lines.join('')).toBe(node('bundled.mjs'));
    expect(lines[1]).toContain('y is missing');
  });
});
