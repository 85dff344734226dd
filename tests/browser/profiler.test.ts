import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { launchChromium, openPage, serveBuilt } from './support/browser.js';

let site;
let browser;
let page;
let errors;

beforeAll(async () => {
  site = await serveBuilt('examples/profiler/index.html');
  browser = await launchChromium();
  ({ page, errors } = await openPage(browser, `${site.url}examples/profiler/`, {
    viewport: { width: 820, height: 620 },
  }));
  await page.waitForSelector('.uplot');
});
afterAll(async () => {
  await browser?.close();
  await site?.close();
});

const overlay = () => page.getByLabel('Scabbard profiler');
const bodiesBecome = (count) => overlay().getByText(`${count}.0`, { exact: true }).waitFor();

it('follows the sliders on every load, and exports what it shows', async () => {
  await page.locator('[name=projectiles]').fill('0');
  await page.locator('[name=enemies]').fill('2');
  // The run's player has a body too.
  await bodiesBecome(101);
  await page.getByLabel("Excalibur's collision").check();
  await bodiesBecome(100);
  expect(await page.isDisabled('[name=triggers]')).toBe(true);

  const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('Export JSON').click()]);
  const { ticks, counts, history, steps, settings, update } = JSON.parse(readFileSync(await download.path(), 'utf8'));
  expect(settings).toMatchObject({
    load: "Excalibur's collision",
    enemies: 100,
    projectiles: 0,
    triggers: 0,
    drawn: true,
  });
  expect(update.mean).toBeGreaterThanOrEqual(0);
  expect(history.bodies).toEqual(Array(ticks).fill(100));
  expect([counts.queries.max, steps.detect.max > 0, steps.draw.max > 0]).toEqual([0, true, true]);
  await page.getByLabel('A whole run').check();
  await bodiesBecome(101);
});

it('times units, and draws them instanced or one by one', async () => {
  const drawnSingly = () => page.evaluate(() => window.___EXCALIBUR_DEVTOOL.stats.prevFrame.graphics.drawnImages);
  await page.getByLabel("A game's own horde").check();
  await page.locator('[name=enemies]').fill('2.3');
  await bodiesBecome(201);
  expect(await drawnSingly()).toBe(0);
  await page.getByLabel('Draw units instanced').uncheck();
  await expect.poll(drawnSingly, { timeout: 60_000 }).toBe(201);
  await page.locator('[name=enemies]').fill('2');
  await page.getByLabel('A whole run').check();
  await bodiesBecome(101);
});

it('shows every step to User Timing, and leaves nothing in its buffer', async () => {
  const { names, kept } = await page.evaluate(
    () =>
      new Promise((resolve) => {
        const seen = [];
        new PerformanceObserver((list) => {
          seen.push(...list.getEntries().map(({ name }) => name));
          if (seen.length > 50)
            resolve({ names: [...new Set(seen)], kept: performance.getEntriesByType('measure').length });
        }).observe({ type: 'measure' });
      }),
  );
  const steps = ['decide', 'detect', 'draw', 'move', 'publish', 'resolve', 'spawn'];
  expect([names.sort(), kept]).toEqual([steps.map((step) => `scabbard:${step}`), 0]);
});

it('can stop a search, and otherwise reports its end', async () => {
  await page.click('#search');
  await page.getByText('Trying 500').waitFor();
  expect(await page.isDisabled('[name=enemies]')).toBe(true);
  await page.getByText('Stop the search').click();
  await page.getByText('Find the largest crowd').waitFor();
  expect([await page.isDisabled('[name=enemies]'), await page.locator('#results li').count()]).toEqual([false, 0]);

  // A clock that jumps 20 ms at each reading makes every trial fail, however fast the machine is.
  await page.getByLabel('Draw the crowd').uncheck();
  await page.getByLabel('Show the overlay').uncheck();
  await page.evaluate(() => {
    const engine = window.___EXCALIBUR_DEVTOOL;
    let now = performance.now();
    performance.now = () => (now += 20);
    const clock = engine.debug.useTestClock();
    const channel = new MessageChannel();
    channel.port1.onmessage = () => {
      clock.step(17);
      if (!document.querySelector('#results li')) channel.port2.postMessage(0);
    };
    document.querySelector('#search').click();
    channel.port2.postMessage(0);
  });
  expect(await page.textContent('#results li')).toBe('A whole run: no crowd held0 projectiles, 3 triggers, not drawn');
  expect([await overlay().count(), errors]).toEqual([0, []]);
});
