// Installs the package into an empty project outside the checkout, as a user would.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { inject } from 'vitest';
import { npmInstall, startProject } from '../../support/npm.js';

/** Installs the last commit. */
export const GIT_URL = `git+${pathToFileURL(process.cwd()).href}`;

/** The tarball of the working tree, which all tests share. It goes when the run ends, so `remove` leaves it. */
export const packTarball = () => ({ path: inject('tarball'), remove() {} });

/**
 * A new project that has the package from `source`, a tarball's path or a git URL. Call `remove` when done.
 * @param others Further packages, at the versions that this repository has installed unless they name their own.
 */
export function createProject(source, others = []) {
  const folder = mkdtempSync(join(tmpdir(), 'scabbard-user-'));
  const write = (name, text) => writeFileSync(join(folder, name), text);
  const versionOf = (name) => JSON.parse(readFileSync(`node_modules/${name}/package.json`, 'utf8')).version;
  const pinned = (name) => (/.@/.test(name) ? name : `${name}@${versionOf(name)}`);
  const isInstalled = source === inject('tarball');
  if (isInstalled) cpSync(inject('projectWithTarball'), folder, { recursive: true, verbatimSymlinks: true });
  else startProject(folder);
  const missing = [...(isInstalled ? [] : [source]), ...others.map(pinned)];
  if (missing.length > 0) npmInstall(folder, missing);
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
