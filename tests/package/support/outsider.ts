// Compiles code against the built types, from which every `@internal` member has been stripped.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, posix, resolve } from 'node:path';
import { onTestFinished } from 'vitest';

const manifest = JSON.parse(readFileSync('package.json', 'utf8'));

export const ENTRY_POINTS = Object.keys(manifest.exports)
  .filter((entry) => !entry.endsWith('.json'))
  .map((entry) => ({
    name: posix.join(manifest.name, entry),
    types: manifest.exports[entry].replace(/\.js$/, '.d.ts'),
  }));

/** A folder at the top of the checkout, where imports resolve, that goes with the test. */
export function scratchFolder(files = {}) {
  const folder = resolve(mkdtempSync('.scratch-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

export function compileAsOutsider(folder, include = ['*.ts']) {
  const paths = Object.fromEntries(ENTRY_POINTS.map(({ name, types }) => [name, [resolve(types)]]));
  writeFileSync(
    join(folder, 'tsconfig.json'),
    JSON.stringify({ extends: '../tsconfig.json', compilerOptions: { paths }, include }),
  );
  const { stdout, status } = spawnSync('npx', ['tsc', '-p', folder], { encoding: 'utf8' });
  return { stdout, status };
}
