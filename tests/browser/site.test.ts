// Follows the links of the built site, which is served from a sub-folder, as a visitor does.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { launchChromium, openPage, serveBuilt } from './support/browser.js';

const examples = readdirSync('examples', { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && readdirSync(`examples/${entry.name}`).includes('index.html'))
  .map(({ name }) => `examples/${name}/`);
const folders = ['./', 'tools/editor/', ...examples];

let browser;
let site;

beforeAll(async () => {
  site = await serveBuilt(...['examples/', ...folders].map((folder) => join(folder, 'index.html')));
  browser = await launchChromium();
});

afterAll(async () => {
  await browser?.close();
  await site?.close();
});

test.each(folders)('the list of examples leads to %s, which leads back', async (folder) => {
  const [list, url] = [`${site.url}examples/`, new URL(folder, site.url).href];
  const options = { viewport: { width: 640, height: 360 }, reducedMotion: 'reduce' };
  const { page, errors } = await openPage(browser, list, options);
  onTestFinished(() => page.context().close());

  const links = await page.$$eval('a', (anchors) => anchors.map(({ href }) => href));
  expect(links).toContain(url);
  await page.locator('a').nth(links.indexOf(url)).click();
  await page.waitForURL(`${url}*`);
  // By then, any file that is missing has been reported.
  await page.waitForLoadState('networkidle');

  // Towers has its link on the pause card.
  if (folder === 'examples/towers/') await page.click('#pause');
  const back = page.getByRole('link', { name: /examples$/i });
  await back.click({ trial: true });
  expect(errors).toEqual([]);
  await back.click();
  await page.waitForURL(list);
  expect(await page.textContent('h1')).toBe('Scabbard examples');
});
