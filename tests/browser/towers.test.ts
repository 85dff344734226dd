import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { levels, text } from '../../examples/towers/data/index.js';
import { launchChromium, serveBuilt } from './support/browser.js';
import { openTowers, placesOf } from './support/towers.js';

let site;
let browser;

beforeAll(async () => {
  site = await serveBuilt('examples/towers/index.html');
  browser = await launchChromium();
});
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
afterAll(async () => {
  await browser?.close();
  await site?.close();
});

const { home, mill, ford, knoll, lair } = placesOf(0);

it('wins the first level by dragging, and goes on to the second', async () => {
  const { page, errors, drag, wait, frame, towersOf } = await openTowers(browser, site, {
    viewport: { width: 800, height: 500 },
  });
  await wait(4);
  expect([await page.textContent('#clock'), await page.textContent('#hint')]).toEqual(['0:00', text.lessons.drag]);

  await drag(home, mill);
  await wait(6);
  await drag(mill, ford);
  await drag(home, ford);
  await wait(8);
  expect(await towersOf('player')).toBe(3);
  for (const target of [lair, knoll]) {
    const held = await towersOf('player');
    for (const source of [home, mill, ford]) await drag(source, target);
    for (let tries = 0; tries < 20 && (await towersOf('player')) === held; tries++) await wait(4);
  }
  expect([await page.textContent('#title'), await towersOf('ai')]).toEqual([text.won.title, 0]);

  await page.keyboard.press('Enter');
  await frame();
  expect([await page.textContent('#name'), await page.isHidden('#card')]).toEqual([levels[1].name, true]);
  expect(errors).toEqual([]);
});

it('is played by touch on a phone: tap and tap, swipe to cut, and pause', async () => {
  const { page, errors, drag, wait, tap, towersOf } = await openTowers(browser, site, {
    viewport: { width: 360, height: 640 },
    hasTouch: true,
  });
  await drag(home, home);
  await drag(mill, mill);
  expect(await page.textContent('#hint')).toBe(text.lessons.wait);
  await drag({ x: 220, y: 190 }, { x: 300, y: 310 });
  await wait(10);
  expect([await page.textContent('#hint'), await towersOf('player')]).toEqual([text.lessons.drag, 1]);

  await drag(home, mill);
  await tap('#pause');
  await wait(10);
  expect([await page.textContent('#title'), await towersOf('player')]).toEqual([text.paused.title, 1]);
  const asked = page.waitForEvent('dialog').then((dialog) => dialog.dismiss().then(() => dialog.message()));
  await tap('#again');
  expect([await asked, await page.textContent('#title')]).toEqual([text.giveUp, text.paused.title]);
  await tap('#resume');
  await wait(8);
  expect([await page.textContent('#hint'), await towersOf('player')]).toEqual([text.lessons.cut, 2]);
  expect(errors).toEqual([]);
});
