// Installs the package into an empty project outside the checkout, as a user would.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

/** Installs the last commit. */
export const GIT_URL = `git+${pathToFileURL(process.cwd()).href}`;

/** Builds and packs the working tree. Call `remove` when done. */
export function packTarball() {
  const folder = mkdtempSync(join(tmpdir(), 'scabbard-pack-'));
  const remove = () => rmSync(folder, { recursive: true });
  const { status, stdout, stderr } = spawnSync('npm', ['pack', '--pack-destination', folder], { encoding: 'utf8' });
  if (status === 0) return { path: join(folder, readdirSync(folder)[0]), remove };
  remove();
  throw new Error(`npm pack failed:\n${stdout}${stderr}`);
}

/**
 * A new project that has the package from `source`, a tarball's path or a git URL. Call `remove` when done.
 * @param others Further packages, at the versions that this repository has installed.
 */
export function createProject(source, others = []) {
  const folder = mkdtempSync(join(tmpdir(), 'scabbard-user-'));
  const write = (name, text) => writeFileSync(join(folder, name), text);
  const pinned = (name) => `${name}@${JSON.parse(readFileSync(`node_modules/${name}/package.json`, 'utf8')).version}`;
  write('package.json', JSON.stringify({ name: 'a-game', private: true, type: 'module' }));
  const flags = ['--prefer-offline', '--no-audit', '--no-fund'];
  execFileSync('npm', ['install', ...flags, source, ...others.map(pinned)], { cwd: folder, stdio: 'pipe' });
  return {
    folder,
    write,
    /** Runs `node`, or a command that the project has installed, such as `tsc` or `scabbard`. */
    run(command, args = [], options = {}) {
      const program = command === 'node' ? process.execPath : join(folder, 'node_modules/.bin', command);
      const { status, stdout, stderr } = spawnSync(program, args, { cwd: folder, encoding: 'utf8', ...options });
      return { status, stdout, stderr };
    },
    remove: () => rmSync(folder, { recursive: true }),
  };
}
