// Plays the embedding examples by keyboard. The page's clock is stepped by hand, so a slow machine plays the same game.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { launchChromium, openPage, serveBuilt } from '../support/browser.js';

let browser;
let site;

beforeAll(async () => {
  const pages = ['', 'first-hit', 'platformer', 'own-actors'].map((name) => join('examples', name, 'index.html'));
  site = await serveBuilt(...pages);
  browser = await launchChromium();
});

afterAll(async () => {
  await browser?.close();
  await site?.close();
});

async function play(name) {
  // With no GPU every pixel costs, so the page is large only when it is to be looked at.
  const viewport = process.env.SCREENSHOTS ? { width: 960, height: 540 } : { width: 320, height: 180 };
  const { page, errors } = await openPage(browser, 'about:blank', { viewport });
  onTestFinished(() => page.context().close());
  page.on('console', (message) => message.text().includes('Scabbard') && errors.push(message.text()));
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
  await page.goto(`${site.url}examples/${name}/`);
  // In frames of 100 ms, which keeps the drawing cheap.
  const wait = async (ms) => {
    for (let left = ms; left > 0; left -= 100) await page.clock.fastForward(Math.min(left, 100));
  };
  const until = async (isDone, step = () => wait(100)) => {
    for (let tries = 0; !(await isDone()); tries++) {
      expect(tries, errors.join()).toBeLessThan(600);
      await step();
    }
  };
  const hold = async (key, ms) => {
    await page.keyboard.down(key);
    await wait(ms);
    await page.keyboard.up(key);
  };
  // No frame passes while it loads, so every run begins the same.
  const isReady = () => page.evaluate(() => window.___EXCALIBUR_DEVTOOL?.isReady);
  await expect.poll(isReady, { timeout: 180_000 }).toBe(true);
  await wait(100);
  const status = () => page.textContent('#status');
  const look = (label) =>
    process.env.SCREENSHOTS && page.screenshot({ path: join(process.env.SCREENSHOTS, `${label}.png`) });
  return { page, errors, wait, until, hold, status, look };
}

test('the index names every example, and links those that have a page', async () => {
  const { page } = await openPage(browser, `${site.url}examples/`);
  onTestFinished(() => page.context().close());
  const links = await page.$$eval('a', (anchors) => anchors.map(({ href }) => href));
  const text = await page.textContent('body');
  for (const name of readdirSync('examples').filter((each) => each !== 'index.html')) {
    if (existsSync(`examples/${name}/index.html`)) expect(links).toContain(`${site.url}examples/${name}/`);
    else expect(text).toContain(name);
  }
  expect(links).toContain(site.url);
});

test('first-hit: the ghoul falls to the third slash', async () => {
  const { page, errors, wait, look } = await play('first-hit');
  const actorsLeft = [];
  for (let i = 0; i < 3; i++) {
    await page.keyboard.press('Space');
    await wait(100);
    if (i === 0) await look('first-hit');
    await wait(200);
    actorsLeft.push(await page.evaluate(() => window.___EXCALIBUR_DEVTOOL.currentScene.actors.length));
  }
  expect([actorsLeft, errors]).toEqual([[2, 2, 1], []]);
});

test('platformer: the hero jumps, the slash kills to the left and right, and the saw hurts', async () => {
  const { page, errors, wait, until, hold, status, look } = await play('platformer');
  const slash = async () => {
    await page.keyboard.press('x');
    await wait(100);
  };
  expect(await status()).toBe('♥♥♥♥♥ Foes left: 5');
  await look('platformer-start');
  const height = () =>
    page.evaluate(() => -window.___EXCALIBUR_DEVTOOL.currentScene.actors.find(({ z }) => z === 1).pos.y);
  const ground = await height();
  await hold('ArrowUp', 400);
  expect((await height()) - ground).toBeGreaterThan(48);
  await wait(400);
  await hold('ArrowLeft', 400);
  await until(async () => (await status()).endsWith('4'), slash);
  await wait(400);
  await hold('ArrowRight', 300);
  await until(async () => (await status()).endsWith('3'), slash);
  await look('platformer-slash');

  const hearts = await status();
  await page.keyboard.press('b');
  await until(
    async () => (await status()) !== hearts,
    () => hold('ArrowRight', 100),
  );
  await look('platformer-saw');
  expect([await status(), errors]).toEqual([hearts.replace(/♥(?!♥)/, '♡'), []]);
});

test('own-actors: two waves, two altars and a boss, and then again', async () => {
  const { page, errors, wait, until, status, look } = await play('own-actors');
  const isAsked = () => page.evaluate(() => document.querySelector('dialog').open);
  await page.keyboard.down('x');
  for (const stage of ['Dawn', 'Noon']) {
    expect(await status()).toContain(stage);
    await wait(3600);
    await look(`own-actors-${stage}`);
    await until(isAsked);
    await look('own-actors-altar');
    const [, promisedHp] = /Max HP \d+ → (\d+)/.exec(await page.textContent('button'));
    await page.keyboard.press('Enter');
    await wait(100);
    expect(await status()).toContain(`/${promisedHp} HP`);
  }
  await wait(6000);
  await look('own-actors-boss');
  await until(isAsked);
  expect(await page.textContent('h2')).toBe('The field is safe');
  await page.keyboard.press('Enter');
  await wait(100);
  expect([await status(), errors]).toEqual(['Dawn · 100/100 HP · 5 crows', []]);
});
