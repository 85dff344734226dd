// Tallow and the examples as release 0.1.0 had them, which stand for the programs that people have written since.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, it } from 'vitest';
import { corpusPath } from '../support/corpus.js';
import { ENTRY_POINTS, scratchFolder } from './support/outsider.js';

it('the released Tallow and examples compile against the published types', () => {
  const folder = scratchFolder();
  const files = Object.entries(unzipSync(readFileSync(corpusPath('sources.zip')))).filter(
    ([name]) => !name.endsWith('/'),
  );
  for (const [name, bytes] of files) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), bytes);
  }
  // They keep the compiler options that they were released with.
  const released = ENTRY_POINTS.filter(({ name }) => /^excalibur-scabbard(\/(core|packs|node))?$/.test(name));
  const paths = Object.fromEntries(released.map(({ name, types }) => [name, [resolve(types)]]));
  const config = join(folder, 'tsconfig.outsider.json');
  writeFileSync(
    config,
    JSON.stringify({ extends: './tsconfig.json', compilerOptions: { paths }, include: ['game', 'examples'] }),
  );

  const { stdout, status } = spawnSync('npx', ['tsc', '-p', config, '--listFiles'], { encoding: 'utf8' });
  const lines = stdout.split(/\r?\n/);
  expect({ errors: lines.filter((line) => line.includes('error TS')), status }).toEqual({ errors: [], status: 0 });

  const compiled = new Set(lines.map((line) => resolve(line)));
  const sources = files.filter(([name]) => /\.tsx?$/.test(name)).map(([name]) => join(folder, name));
  expect([...sources, ...Object.values(paths).flat()].filter((file) => !compiled.has(file))).toEqual([]);
});
