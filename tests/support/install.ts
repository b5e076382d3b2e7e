import { execSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const manifest = JSON.parse(readFileSync('package.json', 'utf8'));

export const INSTALL_MILLISECONDS = 300_000;

export const npm = (cwd, words) => execSync(`npm ${words}`, { cwd, encoding: 'utf8', stdio: 'pipe' });

/** Where `install` puts things within a folder. */
export function installPaths(folder) {
  const user = join(folder, 'user');
  const installed = join(user, 'node_modules', manifest.name);
  const source = join(folder, 'source');
  const tarball = join(source, `${manifest.name}-${manifest.version}.tgz`);
  return { source, tarball, user, installed, bin: join(installed, manifest.bin[manifest.name]) };
}

/** Packs the built project, and installs the tarball in an empty project. */
export function install(folder) {
  const { source, tarball, user } = installPaths(folder);
  for (const path of manifest.files) {
    const [top] = path.split('/');
    cpSync(top, join(source, top), { recursive: true });
  }
  // A copy with no scripts, since `prepare` would rebuild `dist` under the other tests.
  writeFileSync(join(source, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  npm(source, 'pack');
  mkdirSync(user);
  writeFileSync(join(user, 'package.json'), '{}');
  // With our lock file npm picks the versions that `npm ci` cached, and drops all that the package does not ask for.
  cpSync('package-lock.json', join(user, 'package-lock.json'));
  npm(user, `install --prefer-offline --no-audit --no-fund "${tarball}"`);
}
