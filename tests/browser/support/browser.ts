// Serves the built site on loopback and opens its pages in the Chromium found on PATH (or in $CHROMIUM).
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { chromium } from 'playwright-core';
import { build, preview } from 'vite';
import { inject } from 'vitest';

export function findProgram(setting, ...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const found = process.env[setting] ?? names.flatMap((name) => folders.map((dir) => join(dir, name))).find(existsSync);
  if (!found) throw new Error(`No ${names[0]} on PATH. Install it, or set ${setting} to its path.`);
  return found;
}

export function launchChromium() {
  return chromium.launch({
    executablePath: findProgram('CHROMIUM', 'chromium', 'chromium-browser', 'google-chrome'),
    args: [
      '--use-angle=swiftshader',
      '--enable-unsafe-swiftshader',
      // With no GPU, only WebGL is worth emulating one for.
      '--disable-gpu-compositing',
      '--disable-accelerated-2d-canvas',
      '--disable-quic',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
    ],
  });
}

/** Serves the given HTML pages from a sub-folder. Those of the site are built already, and any others are built now. */
export async function serveBuilt(...pages) {
  const site = inject('site');
  if (site && pages.every((page) => existsSync(join(site, page)))) return serve(site);

  const outDir = mkdtempSync(join(tmpdir(), 'scabbard-pages-'));
  const input = pages.map((page) => resolve(page));
  await build({ logLevel: 'error', plugins: [onlyPages(input)], build: { outDir, emptyOutDir: true } });
  const { url, close } = await serve(outDir);
  return { url, close: () => close().then(() => rmSync(outDir, { recursive: true })) };
}

async function serve(outDir) {
  const server = await preview({ base: '/sub/folder/', build: { outDir }, preview: { host: '127.0.0.1', port: 0 } });
  return { url: server.resolvedUrls.local[0], close: () => server.close() };
}

const onlyPages = (input) => ({ name: 'only-pages', options: (options) => ({ ...options, input }) });

/** A page in a context of its own, with the list of its console errors and uncaught exceptions. */
export async function openPage(browser, url, contextOptions = {}) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, ...contextOptions });
  // Tests wait for conditions, which on a busy machine can take far longer than the default allows.
  context.setDefaultTimeout(180_000);
  const page = await context.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(String(error)));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await page.goto(url);
  return { page, errors };
}
