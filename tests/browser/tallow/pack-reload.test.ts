// The dev server, on a copy of the project, so that the real packs are never edited.
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createServer } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { launchChromium } from '../support/browser.js';
import { button, openTallow, stored } from './support.js';

const PARTS = ['core', 'data', 'engine-plugin', 'game', 'tools', 'examples/index.html', 'index.html'];
const SETTINGS = ['package.json', 'tsconfig.json', 'vite.config.ts'];

async function serveCopy() {
  const root = mkdtempSync(join(tmpdir(), 'tallow-dev-'));
  for (const part of [...PARTS, ...SETTINGS]) cpSync(part, join(root, part), { recursive: true });
  symlinkSync(resolve('node_modules'), join(root, 'node_modules'), 'junction');
  const server = await createServer({
    root,
    cacheDir: join(root, '.vite'),
    logLevel: 'silent',
    optimizeDeps: { entries: 'index.html' },
    server: { host: '127.0.0.1', port: 0 },
  });
  await server.listen();
  onTestFinished(async () => {
    await server.close();
    rmSync(root, { recursive: true });
  });
  return { root, url: server.resolvedUrls.local[0] };
}

test("editing a pack reloads the run with the same seed, or shows the pack's problems", async () => {
  const { root, url } = await serveCopy();
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const { page } = await openTallow(browser, `${url}?seed=4242&loadout=pillar`);
  await button(page, /shared seed/).click();
  await button(page, 'Descend').click();
  await page.waitForSelector('.floor:text("The Ossuary")');

  const file = join(root, 'data/tallow/stages.json');
  const original = readFileSync(file, 'utf8');
  const expectRunOn = async (floor) => {
    writeFileSync(file, original.replace('"floor": 1', `"floor": ${floor}`));
    await page.waitForSelector(`.floor:text("Floor ${floor}")`);
    expect((await stored(page)).run.snapshot).toMatchObject({ loadoutId: 'pillar', now: { state: { runSeed: 4242 } } });
  };
  await expectRunOn(7);

  writeFileSync(file, original.replace('"effigy"', '"efigy"'));
  await page.waitForSelector('#loading.failed');
  expect(await page.textContent('#loading-cause')).toMatch(/stages\[0\].*efigy.*did you mean "effigy"/);
  writeFileSync(file, original.slice(0, -20));
  await page.waitForSelector('vite-error-overlay :text("stages.json")');
  await expectRunOn(8);
});
