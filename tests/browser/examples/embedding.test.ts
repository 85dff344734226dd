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

async function playPlatformer() {
  const game = await play('platformer');
  const { page, until, hold } = game;
  const placesOf = (name) =>
    page.evaluate((wanted) => {
      const actors = window.___EXCALIBUR_DEVTOOL.currentScene.actors.filter((actor) => actor.name === wanted);
      return actors.map(({ pos, rotation }) => ({ x: pos.x, y: pos.y, rotation }));
    }, name);
  const hero = async () => (await placesOf('player'))[0];
  const runTo = (x) =>
    until(
      async () => (await hero()).x >= x,
      () => hold('ArrowRight', 50),
    );
  // Taken out of its scene, the hero is swept through nothing on the way.
  const startAt = (x, y) =>
    page.evaluate(
      (to) => {
        const scene = window.___EXCALIBUR_DEVTOOL.currentScene;
        const actor = scene.actors.find(({ name }) => name === 'player');
        scene.world.remove(actor, false);
        actor.pos.setTo(to.x, to.y ?? actor.pos.y);
        scene.add(actor);
      },
      { x, y },
    );
  return { ...game, placesOf, hero, runTo, startAt };
}

test('platformer: the hero jumps, the slash kills to the left, and the saw hurts', async () => {
  const { page, errors, wait, until, hold, status, look, hero, startAt } = await playPlatformer();
  const slash = async () => {
    await page.keyboard.press('x');
    await wait(100);
  };
  expect(await status()).toBe('♥♥♥♥♥ Foes left: 7');
  await look('platformer-start');
  const ground = (await hero()).y;
  await hold('ArrowUp', 400);
  expect(ground - (await hero()).y).toBeGreaterThan(48);
  await wait(400);
  await hold('ArrowLeft', 400);
  await until(async () => (await status()).endsWith('6'), slash);
  await look('platformer-slash');

  const hearts = await status();
  await page.keyboard.press('b');
  await startAt(725);
  await until(async () => (await status()) !== hearts);
  await wait(100);
  await look('platformer-saw');
  expect([await status(), errors]).toEqual([hearts.replace(/♥(?!♥)/, '♡'), []]);
});

test('platformer: two stomps kill a slime, and the hero is not hurt', async () => {
  const { errors, wait, until, status, look, placesOf, hero, startAt } = await playPlatformer();
  const [slime] = await placesOf('enemy');
  await startAt(slime.x, slime.y - 40);
  await wait(300);
  await look('platformer-stomp');
  await until(async () => (await status()).endsWith('6'));
  expect((await hero()).y).toBeLessThan(slime.y - 8);
  await wait(1000);
  expect([await status(), errors]).toEqual(['♥♥♥♥♥ Foes left: 6', []]);
});

test('platformer: a thrown crate kills a slime, and the keg scatters the stack', async () => {
  const { page, errors, wait, until, hold, status, look, placesOf, hero, runTo } = await playPlatformer();
  await runTo(122);
  await page.keyboard.press('c');
  await runTo(150);
  expect((await placesOf('crate'))[0].y).toBeLessThan((await hero()).y - 10);
  await page.keyboard.press('c');
  await wait(1000);
  expect(await status()).toBe('♥♥♥♥♥ Foes left: 6');

  const stack = async () => (await placesOf('crate')).slice(2);
  const before = await stack();
  expect(before.map(({ y }) => Math.round(y))).toEqual([138, 138, 138, 138, 126, 126, 126, 114, 114, 102]);
  await runTo(195);
  await page.keyboard.press('ArrowUp');
  await runTo(258);
  await wait(500);
  await page.keyboard.press('x');
  await wait(300);
  await hold('ArrowLeft', 300);
  await until(async () => (await placesOf('keg')).length === 0);
  await wait(200);
  await look('platformer-blast');
  await wait(2000);
  const flown = (await stack()).filter(({ x, y }, i) => Math.hypot(x - before[i].x, y - before[i].y) > 12);
  expect(flown.length).toBeGreaterThanOrEqual(8);
  expect(errors).toEqual([]);
});

test('platformer: the flail is harmless at rest, and a slash swings it on its chain', async () => {
  const { page, errors, wait, status, look, placesOf, startAt } = await playPlatformer();
  const [rest] = await placesOf('flail');
  await startAt(rest.x - 10);
  await wait(200);
  expect(await status()).toBe('♥♥♥♥♥ Foes left: 7');
  await startAt(rest.x - 24);
  const hp = () =>
    page.evaluate((x) => {
      const plant = window.___EXCALIBUR_DEVTOOL.currentScene.actors.find(({ pos }) => pos.x === x + 32);
      return plant.componentValues.find((each) => 'currentHp' in each).currentHp;
    }, rest.x);
  expect(await hp()).toBe(3);
  await page.keyboard.press('x');
  await wait(300);
  await look('platformer-flail');
  const [swung] = await placesOf('flail');
  expect(swung.x - rest.x).toBeGreaterThan(8);
  expect(Math.hypot(swung.x - rest.x, swung.y - 80)).toBeLessThan(rest.y - 80 + 2);
  expect([await hp(), errors]).toEqual([1, []]);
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
