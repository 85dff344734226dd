// Size budgets, measured on what a game's bundler would make of each import.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { expect, it } from 'vitest';

const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const isLibrary = (id) => Object.keys(dependencies).some((name) => id === name || id.startsWith(`${name}/`));

async function bundle(source, isExternal = (_id) => false) {
  const entry = {
    name: 'entry',
    resolveId: (id) => (id === 'entry' ? '\0entry' : null),
    load: (id) => (id === '\0entry' ? source : null),
  };
  const { output } = await build({
    logLevel: 'error',
    plugins: [entry, { name: 'one-input', options: (options) => ({ ...options, input: 'entry' }) }],
    build: {
      write: false,
      modulePreload: false,
      rolldownOptions: { preserveEntrySignatures: 'strict', external: (id) => id === 'excalibur' || isExternal(id) },
    },
  });
  const chunks = output.filter(({ type }) => type === 'chunk');
  const kB = (list) => list.reduce((sum, { code }) => sum + gzipSync(code, { level: 9 }).length, 0) / 1000;
  const hasRapier = ({ moduleIds }) => moduleIds.some((id) => id.includes('rapier2d'));
  return { chunks, hasRapier, kB: kB(chunks.filter((chunk) => !hasRapier(chunk))) };
}

it('all of our own browser code stays within its budget', async () => {
  const { kB } = await bundle("export * from 'excalibur-scabbard';", isLibrary);
  console.log(`Own browser code: ${kB.toFixed(1)} kB gzipped`);
  expect(kB).toBeLessThanOrEqual(170);
});

it('a first hit loads Rapier on demand, and none of Tallow', async () => {
  const names = 'ScabbardPlugin, HealthComponent, HurtboxComponent, AttackComponent';
  const { chunks, hasRapier, kB } = await bundle(`export { ${names} } from 'excalibur-scabbard';`);
  console.log(`A first hit, with its libraries but Rapier and Excalibur: ${kB.toFixed(1)} kB gzipped`);
  expect(chunks.filter(hasRapier).map(({ isDynamicEntry }) => isDynamicEntry)).toEqual([true]);
  expect(chunks.flatMap(({ moduleIds }) => moduleIds).filter((id) => id.includes('data/tallow'))).toEqual([]);
  expect(kB).toBeLessThanOrEqual(190);
});

it('Combat alone pulls in no zod, immer or semver', async () => {
  const { chunks } = await bundle("export { Combat } from 'excalibur-scabbard/core';");
  const modules = chunks.flatMap(({ moduleIds }) => moduleIds);
  expect(modules).toContainEqual(expect.stringContaining('combat/apply-hit'));
  expect(modules.filter((id) => /node_modules\/(zod|immer|semver)\//.test(id))).toEqual([]);
});

it('the rules alone pull in no WebAssembly', async () => {
  const names = 'RunState, CombatResolver, SacrificeService, RNGService, EventBus';
  const { chunks, hasRapier, kB } = await bundle(`export { ${names} } from 'excalibur-scabbard/core';`);
  console.log(`The rules, with their libraries: ${kB.toFixed(1)} kB gzipped`);
  expect(chunks.filter(hasRapier)).toEqual([]);
  expect(kB).toBeLessThanOrEqual(50);
});

it('nothing in /hits imports the packs, the run, their libraries or Rapier', async () => {
  // Before tree-shaking, since some bundlers fetch or emit whatever is imported.
  const reached = [];
  await bundle("export * from 'excalibur-scabbard/hits';", (id) => void reached.push(id));
  const heavy = /rapier2d|^(zod|immer|semver)\b|\/(content|records|rules|run)\/|data\/(?!base\/balance)/;
  expect(reached).toContain('valibot');
  expect(reached.filter((id) => heavy.test(id.replace(process.cwd(), '')))).toEqual([]);
});

it('the crowd and wall grids come with combatOf, and not before', async () => {
  const extrasWith = async (names) => {
    const { chunks } = await bundle(`export { ${names} } from 'excalibur-scabbard/hits';`);
    const kept = chunks.flatMap(({ modules }) => Object.entries(modules)).filter(([, { code }]) => code);
    return kept
      .flatMap(([id]) => /\/(crowd|body-slide|wall-grid)\.ts$/.exec(id)?.[1] ?? [])
      .sort((a, b) => a.localeCompare(b));
  };
  const names = 'CombatPlugin, HealthComponent, HurtboxComponent, AttackComponent, WallComponent';
  expect(await extrasWith(names)).toEqual([]);
  expect(await extrasWith(`${names}, combatOf`)).toEqual(['body-slide', 'crowd', 'wall-grid']);
});

it('walls come with WallComponent, and not before', async () => {
  const wallsWith = async (names) => {
    const { chunks } = await bundle(`export { ${names} } from 'excalibur-scabbard/hits';`);
    const kept = chunks.flatMap(({ modules }) => Object.entries(modules)).filter(([, { code }]) => code);
    return kept.filter(([id]) => /\/(wall-[a-z]+|tile-boxes)\.ts$/.test(id)).map(([id]) => id);
  };
  const names = 'CombatPlugin, HealthComponent, HurtboxComponent, AttackComponent';
  expect(await wallsWith(names)).toEqual([]);
  expect(await wallsWith(`${names}, WallComponent`)).not.toEqual([]);
});

it('rigid bodies come with RigidBodyComponent, and not before', async () => {
  const rigidWith = async (names) => {
    const { chunks } = await bundle(`export { ${names} } from 'excalibur-scabbard/hits';`);
    const kept = chunks.flatMap(({ modules }) => Object.entries(modules)).filter(([, { code }]) => code);
    return kept.filter(([id]) => /\/rigid[/-]/.test(id.replace(process.cwd(), '')));
  };
  const names = 'CombatPlugin, HealthComponent, HurtboxComponent, AttackComponent, WallComponent, combatOf';
  expect(await rigidWith(names)).toEqual([]);
  expect(await rigidWith(`${names}, RigidBodyComponent`)).not.toEqual([]);
});

it('instanced drawing comes with CrowdActor, and not before', async () => {
  const drawingWith = async (names) => {
    const { chunks } = await bundle(`export { ${names} } from 'excalibur-scabbard/hits';`);
    const kept = chunks.flatMap(({ modules }) => Object.entries(modules)).filter(([, { code }]) => code);
    return kept.flatMap(([id]) => /\/drawing\/(.+)\.ts$/.exec(id)?.[1] ?? []);
  };
  const names = 'CombatPlugin, HealthComponent, HurtboxComponent, AttackComponent, combatOf';
  expect(await drawingWith(names)).toEqual(['box-overlay']);
  expect(await drawingWith(`${names}, CrowdActor`)).toContain('crowd-renderer');
});
