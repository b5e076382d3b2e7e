import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';

const BREACHES = [
  ['rules', "import './shadow-bounce/state';"],
  ['rules/one-game', "import '../other-game/state';"],
  ['rules/one-game/a-mode', "import '../../other-game/state';"],
  ['rules/one-game', "import '../../physics/physics';"],
  ['rules/one-game', "import 'matter-js';"],
  ['physics', "import '../rules/shadow-bounce/state';"],
  ['physics', "import 'three';"],
  ['formats', "import '../sim/run';"],
  ['formats', "import 'node:fs';"],
  ['sim', "import '../render/renderer';"],
  ['render', "import '../rules/shadow-bounce/state';"],
  ['render', "import '../physics/physics';"],
  ['audio', "import '../rules/vector';"],
  ['app', "import '../cli/main';"],
  ['app/contracts', "import '../session/parts';"],
  ['app/effects', "import '../services/notices';"],
  ['app/services/storage', "import '../../registry';"],
  ['app/session', "import '../ui/page';"],
  ['app/ui', "import '../features/editor/editor';"],
  ['app/features/editor', "import '../../games/breakout/scene';"],
  ['app/games/breakout', "import '../../assemble';"],
  ['app/games/breakout', "import 'three';"],
  ['render', "import { MeshBasicMaterial } from 'three';"],
  ['render', "import { WebGLRenderer } from 'three'; new WebGLRenderer().shadowMap.enabled = true;"],
  ['render', "import { ShaderMaterial } from 'three'; new ShaderMaterial({ clipping: true });"],
  ['physics', "import Matter from 'matter-js'; Matter.Query.point([], Matter.Vector.create());"],
  ['library', "import 'node:fs';"],
  ['library/types', "import '../../rules/vector';"],
  ['cli', "import '../app/main';"],
  ['cli', "import '../physics/physics';"],
  ['rules', 'Math.random();'],
  ['physics', 'Math.hypot(1, 2);'],
  ['sim', 'Math.sin(1);'],
  ['sim', 'Date.now();'],
  ['physics', 'Number(Number() ** 2);'],
  ['rules/one-game', 'setTimeout(Number);'],
  ['physics', 'document.open();'],
];

const root = mkdtempSync(join(tmpdir(), 'shadow-bounce-'));
const pathOf = (index) => `src/${BREACHES[index][0]}/breach-${index}.ts`;
let report = '';

beforeAll(() => {
  const config = { ...JSON.parse(readFileSync('biome.json', 'utf8')), vcs: undefined, $schema: undefined };
  writeFileSync(join(root, 'biome.json'), JSON.stringify(config));
  for (const plugin of ['no-exponent.grit', 'no-unbundled-three.grit'])
    copyFileSync(plugin, join(root, plugin));
  BREACHES.forEach(([, code], index) => {
    mkdirSync(dirname(join(root, pathOf(index))), { recursive: true });
    writeFileSync(join(root, pathOf(index)), code);
  });
  writeFileSync(join(root, 'src/a.ts'), "import type { B } from './b'; export type A = B[];");
  writeFileSync(join(root, 'src/b.ts'), "import type { A } from './a'; export type B = { a: A };");
  const command = [resolve('node_modules/@biomejs/biome/bin/biome'), 'lint', '--reporter=github'];
  report = spawnSync(process.execPath, command, { cwd: root, encoding: 'utf8' }).stdout.replaceAll('\\', '/');
});
afterAll(() => rmSync(root, { recursive: true }));

test.each(BREACHES.map((breach, index) => [...breach, index]))(
  'the linter refuses, in %s: %s',
  (_, __, index) => {
    expect(report).toMatch(new RegExp(`::error title=(\\S+Restricted\\w+|plugin),file=\\S*${pathOf(index)}`));
  },
);

test('the linter refuses an import cycle, even one of types alone', () => {
  expect(report).toMatch(/::error title=\S+noImportCycles,file=\S*src\/a\.ts/);
});
