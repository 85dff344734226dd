// Plays Till Dawn by keyboard, gamepad and touch. The page's clock is stepped by hand, so a slow machine plays the same game.
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { launchChromium, openPage, serveBuilt } from '../support/browser.js';

let browser, site;

beforeAll(async () => {
  site = await serveBuilt('examples/survivors/index.html');
  browser = await launchChromium();
});

afterAll(async () => {
  await browser?.close();
  await site?.close();
});

function addGamepad() {
  const buttons = Array.from({ length: 16 }, () => ({ pressed: false, value: 0 }));
  window.pad = { index: 0, connected: true, timestamp: 1, buttons, axes: [0, 0, 0, 0] };
  navigator.getGamepads = () => [window.pad];
}

async function openGame(options = {}) {
  const { page, errors } = await openPage(browser, 'about:blank', {
    viewport: { width: 240, height: 400 },
    ...options,
  });
  onTestFinished(async () => {
    await page.context().close();
    expect(errors).toEqual([]);
  });
  await page.addInitScript(addGamepad);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
  const wait = async (ms) => {
    for (let left = ms; left > 0; left -= 125) await page.clock.fastForward(Math.min(left, 125));
  };
  /** The open screen's, if there is one. */
  const title = () => page.$eval('#menu', (menu) => (menu.hidden ? undefined : menu.querySelector('h1').textContent));
  const untilTitle = async () => {
    await expect.poll(title, { timeout: 180_000 }).toBe('Till Dawn');
    await wait(500);
  };
  /** The camera follows the hero. */
  const place = () =>
    page.evaluate(() => window.___EXCALIBUR_DEVTOOL.currentScene.camera.pos).then(({ _x, _y }) => [_x, _y]);
  await page.goto(`${site.url}examples/survivors/`);
  await untilTitle();
  return { page, wait, title, untilTitle, place };
}

test('by keyboard: a walk, a pause, a level, a defeat, and a second go that remembers the first', async () => {
  const { page, wait, title, untilTitle, place } = await openGame();
  const tap = async (key) => {
    await page.keyboard.press(key);
    await wait(50);
  };
  await tap('ArrowRight');
  const spell = await page.textContent('button:focus b');
  await tap('Enter');
  await page.keyboard.down('d');
  await wait(1000);
  await page.keyboard.up('d');
  expect(await place()).toEqual([expect.closeTo(72, -1), 0]);

  await tap('Escape');
  const clock = await page.textContent('#clock');
  await wait(2000);
  expect([await title(), await page.textContent('#clock')]).toEqual(['Paused', clock]);
  await tap('Escape');

  const titles = [];
  for (let turn = 0; titles.at(-1) !== 'Overrun'; turn++) {
    expect(turn).toBeLessThan(300);
    await wait(1000);
    if (!(await title())) continue;
    titles.push(await title());
    await wait(500);
    if (titles.at(-1) !== 'Overrun') await tap('Space');
  }
  expect(titles[0]).toBe('Level 2');
  expect(await page.textContent('#tally')).toContain(spell);
  const [, slain] = /slew (\d+)\. A new best/.exec(await page.textContent('#story'));

  await tap('Enter');
  await untilTitle();
  await tap('Enter');
  await wait(250);
  expect(await page.locator('#level, #clock, #kills').allTextContents()).toEqual(['Level 1', '5:00', '0 slain']);
  await page.reload();
  await untilTitle();
  expect(await page.textContent('#story')).toContain(`Your best is ${slain} slain`);
});

test('by gamepad: the stick picks a card and walks, and Start pauses', async () => {
  const { page, wait, title, place } = await openGame();
  const [A, START] = [0, 9];
  const change = async (part, index, value) => {
    await page.evaluate(([part, index, value]) => ((pad[part][index] = value), pad.timestamp++), [part, index, value]);
    await wait(50);
  };
  const press = async (button) => {
    for (const pressed of [true, false]) await change('buttons', button, { pressed, value: Number(pressed) });
  };
  await change('axes', 1, -1);
  expect(await page.locator('nav button:last-child:focus').count()).toBe(1);
  await press(A);
  await wait(1000);
  expect(await place()).toEqual([0, expect.closeTo(-76, -1)]);
  await press(START);
  expect(await title()).toBe('Paused');
  await press(A);
  expect(await title()).toBeUndefined();
});

test('by touch: a tap picks a card, and a drag walks until the finger lifts', async () => {
  const { page, wait, title, place } = await openGame({ hasTouch: true, isMobile: true });
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  const tap = async (selector) => {
    const { x, y, width, height } = await page.locator(selector).first().boundingBox();
    await page.touchscreen.tap(x + width / 2, y + height / 2);
  };
  await tap('nav button');
  await expect.poll(title, { timeout: 60_000 }).toBeUndefined();
  await touch('touchStart', { x: 160, y: 300 });
  await touch('touchMove', { x: 60, y: 300 });
  await expect.poll(() => page.getAttribute('#stick', 'style'), { timeout: 60_000 }).toContain('--tilt: -36px');
  await wait(1000);
  await touch('touchEnd');
  await wait(1000);
  expect(await place()).toEqual([expect.closeTo(-72, -1), 0]);
  await tap('#pause');
  await expect.poll(title, { timeout: 60_000 }).toBe('Paused');
});
