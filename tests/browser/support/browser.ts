// Serves the built site on loopback and opens its pages in the Chromium found on PATH (or in $CHROMIUM).
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { build, preview } from 'vite';
import { inject } from 'vitest';

export { findProgram, launchChromium } from '../../../tools/bench/chromium.js';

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
