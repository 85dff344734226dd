import { fileURLToPath } from 'node:url';
import { createRegistry } from 'excalibur-scabbard/core';
import { basePack, defaultBalance } from 'excalibur-scabbard/packs';
import { build } from 'vite';
import { expect, test } from 'vitest';

const inData = (path) => fileURLToPath(new URL(`../../data/${path}`, import.meta.url));

test('defaultBalance is the balance of basePack', () => {
  expect(defaultBalance).toEqual(createRegistry([basePack]).balance);
});

async function bundleOf(name) {
  const entry = {
    name: 'entry',
    resolveId: (id) => (id === 'entry' ? id : undefined),
    load: (id) =>
      id === 'entry'
        ? `import { ${name} } from ${JSON.stringify(inData('index.ts'))}; console.log(${name});`
        : undefined,
  };
  const options = { write: false, rolldownOptions: { input: 'entry' } };
  const { output } = await build({ configFile: false, logLevel: 'silent', plugins: [entry], build: options });
  return output[0].code;
}

test('a bundle that imports only basePack leaves Tallow out', async () => {
  const [base, tallow] = [await bundleOf('basePack'), await bundleOf('tallowPack')];
  expect(base).toContain('cleave');
  expect(base).not.toMatch(/ghoul|ossuary/i);
  expect(tallow).toMatch(/ghoul/);
});
