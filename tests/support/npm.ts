import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Runs npm as from a terminal. It is silent unless it fails, and then the error has all that it printed. */
export function npm(args, cwd = '.') {
  // Vitest sets this to "test", with which Vite would not build for production.
  const { NODE_ENV: _, ...env } = process.env;
  const { status, stdout, stderr, error } = spawnSync('npm', args, { cwd, env, encoding: 'utf8' });
  if (error) throw error;
  if (status !== 0) throw new Error(`npm ${args.join(' ')} failed:\n${stdout}${stderr}`);
}

export function startProject(folder) {
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ name: 'a-game', private: true, type: 'module' }));
}

export function npmInstall(folder, packages) {
  npm(['install', '--prefer-offline', '--no-audit', '--no-fund', ...packages], folder);
}
