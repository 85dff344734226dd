// The main thread's time for drawing a frame, in Chromium. The GPU's own time is left out.
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Browser } from 'playwright-core';
import { build, type Rolldown } from 'vite';
import { launchChromium } from '../chromium.js';
import type { Crowd, start } from '../drawing/page.js';
import type { Row, Section } from '../section.js';
import { Timings } from '../timing.js';

const WARM_UP_FRAMES = 20;
const FRAMES_PER_TURN = 10;
/** A frame costs far more than a tick where there is no GPU. */
const TICKS_PER_FRAME = 5;

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

/** @param dist A release's. */
async function bundle(dist?: string): Promise<string> {
  const [root, extension] = dist ? [dist, 'js'] : [here('../../..'), 'ts'];
  const entryPoints = { '': 'engine-plugin', '/core': 'core', '/packs': 'data' };
  const alias = Object.entries(entryPoints).map(([name, folder]) => ({
    find: new RegExp(`^excalibur-scabbard${name}$`),
    replacement: join(root, folder, `index.${extension}`),
  }));
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'error',
    resolve: { alias, dedupe: ['excalibur'] },
    define: { 'process.env.NODE_ENV': '"production"' },
    build: { write: false, lib: { entry: here('../drawing/page.ts'), name: 'bench', formats: ['iife'] } },
  })) as [Rolldown.RolldownOutput];
  return output[0].code;
}

declare const bench: { start: typeof start };

async function open(browser: Browser, content: string, crowd: Crowd, sprites: number) {
  const page = await browser.newPage();
  await page.goto(new URL('../drawing/blank.html', import.meta.url).href);
  await page.addScriptTag({ content });
  const frame = await page.evaluateHandle((given) => bench.start(...given), [crowd, sprites] as const);
  const draw = (length: number) => frame.evaluate((play, length) => Array.from({ length }, play), length);
  await draw(WARM_UP_FRAMES);
  return { page, draw, timings: new Timings() };
}

export const drawingSection: Section = async ({ sizes, ticks, release, progress }) => {
  const [own, released] = [await bundle(), release && (await bundle(release.dist))];
  const browser = await launchChromium();
  const rows: Row[] = [];
  try {
    for (const sprites of sizes) {
      progress(`Drawing, ${sprites} sprites`);
      const pages = [await open(browser, own, 'units', sprites), await open(browser, own, 'arena', sprites)];
      if (released) pages.push(await open(browser, released, 'arena', sprites));
      for (let frames = 0; frames < ticks / TICKS_PER_FRAME; frames += FRAMES_PER_TURN) {
        for (const { draw, timings } of pages) for (const ms of await draw(FRAMES_PER_TURN)) timings.add(ms);
      }
      const [units, arena, before] = pages.map(({ timings }) => timings.p50);
      rows.push({ sprites, units, arena, before, gain: before && before / arena! });
      for (const { page } of pages) await page.close();
    }
  } finally {
    await browser.close();
  }
  const comparison = [
    { key: 'before', heading: "The release's Arena, p50 ms", digits: 1 },
    { key: 'gain', heading: 'The release ÷ this', digits: 1, suffix: '×' },
  ];
  const columns = [
    { key: 'sprites', heading: 'Sprites' },
    { key: 'units', heading: 'Units, p50 ms', digits: 1 },
    { key: 'arena', heading: "The Arena's enemies, p50 ms", digits: 1 },
    ...(release ? comparison : []),
  ];
  return [{ id: 'drawing', title: 'Drawing a frame, on the main thread', columns, rows }];
};
