// Plays every recipe on the built page. The page's clock is stepped by hand, so a slow machine plays the same game.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { RECIPES, STAGE } from '../../../examples/recipes/data/index.js';
import { launchChromium, openPage, serveBuilt } from '../support/browser.js';

let browser;
let site;

beforeAll(async () => {
  site = await serveBuilt('examples/recipes/index.html');
  browser = await launchChromium();
});

afterAll(async () => {
  await browser?.close();
  await site?.close();
});

// With no GPU every pixel costs, so the page is large only when it is to be looked at.
const viewport = process.env.SCREENSHOTS ? { width: 1280, height: 720 } : { width: 500, height: 700 };

async function open(hash, options = { viewport }) {
  const { page, errors } = await openPage(browser, 'about:blank', options);
  onTestFinished(() => page.context().close());
  page.on('console', (message) => message.text().includes('Scabbard') && errors.push(message.text()));
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
  await page.goto(`${site.url}examples/recipes/${hash}`);
  await page.waitForSelector('#title:not(:empty)');
  const wait = async (ms) => {
    for (let left = ms; left > 0; left -= 100) await page.clock.fastForward(Math.min(left, 100));
  };
  const placeOf = async (x, y) => {
    const box = await page.locator('canvas').boundingBox();
    const scale = box.width / STAGE.room.width;
    return [box.x + x * scale, box.y + y * scale];
  };
  const working = () => page.textContent('#working');
  return {
    page,
    errors,
    wait,
    placeOf,
    working,
    click: async (x, y) => page.mouse.click(...(await placeOf(x, y))),
    async hold(key, ms) {
      await page.keyboard.down(key);
      await wait(ms);
      await page.keyboard.up(key);
    },
    async until(text) {
      for (let tries = 0; !(await working()).includes(text); tries++, await wait(100)) {
        expect(tries, `"${text}" after "${await working()}" ${errors.join()}`).toBeLessThan(100);
      }
    },
    look: (name) => process.env.SCREENSHOTS && page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) }),
  };
}

test('each recipe is shown beside its source, and plays by keyboard and mouse', async () => {
  const { page, errors, wait, placeOf, click, hold, until, look } = await open('');
  const strike = async (ms, x, y) => (await hold('d', ms), await click(x, y));
  const plays = {
    stomp: [
      async () => (await hold('d', 1000), await page.keyboard.press('Space'), await hold('d', 100)),
      'stomp → slime',
    ],
    headshot: [() => click(360, 125), 'hurtbox × 3'],
    shield: [() => strike(600, 270, 150), 'guard × 0'],
    reflect: [async () => (await page.keyboard.down('Space'), await wait(1000)), 'hex → warlock'],
    spikes: [() => hold('d', 900), 'prick → hero'],
    lifesteal: [() => strike(500, 230, 150), 'sword → slime'],
    thorns: [() => wait(1000), 'thorns → slime'],
    mana: [() => click(300, 150), 'fireball → slime'],
    stun: [() => strike(900, 340, 150), 'shout → ogre'],
    regeneration: [() => hold('d', 1000), 'prick → hero'],
    upgrade: [() => strike(2100, 380, 150), 'A hit for 25'],
    factions: [() => page.keyboard.press('Space'), 'maul → '],
    charm: [() => click(340, 150), 'bite → wolf'],
    explosion: [() => click(210, 150), 'falloff × '],
    lightning: [async () => (await click(210, 150), await wait(400)), 'bolt → slime'],
    laser: [
      async () => (
        await page.mouse.move(...(await placeOf(350, 85))), await wait(100), await page.mouse.down(), await wait(500)
      ),
      'laser → slime',
    ],
  };
  for (const [id, { title }] of Object.entries(RECIPES)) {
    await page.click(`nav a[href="#${id}"]`);
    await expect.poll(() => page.textContent('#title'), { timeout: 60_000 }).toBe(title);
    expect(await page.textContent('code')).toBe(readFileSync(`examples/recipes/recipes/${id}.ts`, 'utf8'));
    await wait(100);
    const [play, outcome] = plays[id];
    await play();
    await until(outcome);
    await look(`recipe-${id}`);
    await page.keyboard.up('Space');
  }
  await wait(100);
  const scenes = await page.evaluate(() => Object.keys(window.___EXCALIBUR_DEVTOOL.scenes));
  expect([scenes.length, errors]).toEqual([2, []]);
});

test('an unknown address shows the first recipe, and Restart begins it again', async () => {
  const { page, errors, wait, hold, until, working } = await open('#constructor');
  expect(await page.textContent('nav [aria-current="true"]')).toBe('Stomp');
  await hold('d', 1500);
  await until('touch → hero');
  await page.click('#restart');
  await wait(300);
  expect([await working(), errors]).toEqual(['', []]);
});

test('on a phone it fits the width, a tap shoots, and a won fight begins again', async () => {
  const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
  const { page, errors, wait, placeOf, until, working, look } = await open('#headshot', phone);
  for (let i = 0; i < 5; i++) {
    await page.touchscreen.tap(...(await placeOf(360, 125)));
    await wait(200);
  }
  await until('which kills');
  await look('recipes-phone');
  expect([await page.evaluate(() => document.documentElement.scrollWidth), await page.isVisible('#pad')]).toEqual([
    360,
    true,
  ]);
  await wait(2500);
  expect([await working(), errors]).toEqual(['', []]);
});
