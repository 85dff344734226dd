// Tallow and the examples as release 0.1.0 had them, which stand for the programs that people have written since.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, it } from 'vitest';
import { corpusPath } from '../support/corpus.js';
import { compileAsOutsider, ENTRY_POINTS, scratchFolder } from './support/outsider.js';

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

it('the released types can be read and extended as they were, and the new forms are accepted beside them', () => {
  const code = `
    import { AttackComponent, createRun, HealthComponent, ScabbardPlugin } from 'excalibur-scabbard';
    import type { AttackDefinition, HealthOptions, Pack, RunOptions, StatusDefinition } from 'excalibur-scabbard';
    export interface Shown extends StatusDefinition { icon: string }
    export const tagsOf = ({ tags }: StatusDefinition): string[] | undefined => tags;
    export const packsOf = ({ packs }: RunOptions): readonly Pack[] => packs;
    export const seedOf = ({ state }: HealthOptions) => state?.runSeed;
    export const burnsOf = ({ inflicts = [] }: AttackDefinition): number[] =>
      inflicts.map(({ status }) => (typeof status === 'string' ? 0 : status.durationTicks));
    export const ticksOf = ({ attacks = [], statuses = [] }: Pack): number[] =>
      [...attacks.map(({ activeTicks }) => activeTicks), ...statuses.map(({ durationTicks }) => durationTicks)];

    const curse = { id: 'curse', permanent: true, tags: ['dark'] } as const;
    new HealthComponent({ maxHp: 1 }).applyStatus(curse);
    new AttackComponent({ team: 'player', attacks: { hex: { inflicts: [{ status: curse }] } } });
    const manifest = { id: 'mod', version: '1.0.0' };
    const packs = [{ manifest, attacks: [{ id: 'jab', frames: [{ ticks: 1 }] }], statuses: [curse] }];
    new ScabbardPlugin({ packs });
    void createRun({ packs });`;
  expect(compileAsOutsider(scratchFolder({ 'game.ts': code }))).toEqual({ stdout: '', status: 0 });
});
