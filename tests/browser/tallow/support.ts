// Opens Tallow as a player would, and prepares saves for it by playing in Node.
import { createRun, Recorder, SaveSlot } from 'excalibur-scabbard/core';
import { basePack, descentPack, tallowPack } from 'excalibur-scabbard/packs';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { SAVE_NAME } from '../../../game/controller/saves.js';
import tuning from '../../../game/data/tuning.json';
import { newProfile, PROFILE_FORMAT } from '../../../game/model/profile.js';
import { createBot } from '../../../tools/simulator/bots/index.js';
import { launchChromium, openPage, serveBuilt } from '../support/browser.js';

export const ALL_PACKS = [basePack, tallowPack, descentPack];
export const PHONE = { hasTouch: true, isMobile: true };

/** Software rendering on a busy machine is slow. Nothing waits this long unless something is wrong. */
export const PATIENCE = 120_000;
const SEEDS_TO_TRY = 60;

/** Plays seed after seed with a bot, and saves the first run that comes to the wanted point. */
export async function saveWhere(isWanted, { profile = {}, skill = 'strong', packs = [basePack, tallowPack] } = {}) {
  const run = await createRun({ packs });
  const recorder = new Recorder(run);
  for (let seed = 1; seed <= SEEDS_TO_TRY; seed++) {
    const bot = createBot({ skill, seed });
    run.startRun(seed, false, { loadoutId: 'taper' });
    while (run.phase !== 'result' && !isWanted(run)) {
      if (run.phase === 'sacrifice') run.confirmSacrifice(bot.chooseCard(run));
      else run.step(bot.input(run));
    }
    if (run.phase !== 'result') return { run, save: await saveOf(run, recorder, profile) };
  }
  throw new Error('No run came to the wanted point.');
}

export async function saveOf(run, recorder, profile) {
  let text;
  const storage = { read: async () => undefined, write: async (_name, written) => Boolean((text = written)) };
  const slot = new SaveSlot({ storage, name: SAVE_NAME, registry: run.registry, profile: PROFILE_FORMAT });
  await slot.save({ run, recorder, profile: { ...newProfile(), ...profile } });
  return text;
}

export const loaded = (page) => page.waitForSelector('#loading', { state: 'hidden' });
export const onScreen = (page, screen) => page.waitForSelector(`html[data-screen="${screen}"]`, { state: 'attached' });
export const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });
export const focused = (page) =>
  page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.closest('button')?.textContent ?? '');

/** Excalibur takes a frame of over 200 ms for 1 ms. With this clock, a starved page plays slowly and does not stall. */
export function capFrameTime() {
  const realNow = performance.now.bind(performance);
  let [real, shown] = [realNow(), realNow()];
  performance.now = () => {
    const before = real;
    real = realNow();
    return (shown += Math.min(40, real - before));
  };
}

/** @param prepare Given the page before the game is loaded into it. */
export async function openTallow(browser, url, { save, items, prepare, ...contextOptions } = {}) {
  const localStorage = Object.entries({ ...items, ...(save && { [SAVE_NAME]: save }) }).map(([name, value]) => ({
    name,
    value,
  }));
  const storageState = { cookies: [], origins: [{ origin: new URL(url).origin, localStorage }] };
  // A still page costs a software renderer far less, so motion is for the tests that ask for it.
  const options = { viewport: { width: 640, height: 360 }, reducedMotion: 'reduce', storageState, ...contextOptions };
  const { page, errors } = await openPage(browser, 'about:blank', options);
  page.setDefaultTimeout(PATIENCE);
  await page.addInitScript(capFrameTime);
  await prepare?.(page);
  await page.goto(url);
  await loaded(page);
  return { page, errors };
}

/** Serves the built game to a file's tests. Each ends with its pages closed, and with no error in their consoles. */
export function useTallow() {
  const errorLists = [];
  const tallow = {
    open: async (query = '', { expectedErrors, ...options } = {}) => {
      const { page, errors } = await openTallow(tallow.browser, tallow.url + query, options);
      errorLists.push(() => errors.filter((error) => !expectedErrors?.test(error)));
      return page;
    },
  };
  let site;
  beforeAll(async () => {
    site = await serveBuilt('index.html');
    Object.assign(tallow, { url: site.url, browser: await launchChromium() });
  });
  afterEach(async () => {
    await Promise.all(tallow.browser.contexts().map((context) => context.close()));
    expect(errorLists.splice(0).flatMap((list) => list())).toEqual([]);
  });
  afterAll(async () => {
    await tallow.browser?.close();
    await site?.close();
  });
  return tallow;
}

export const eventually = (read) => expect.poll(read, { timeout: PATIENCE });
export const lesson = (page, words) => page.waitForSelector(`.lesson:has-text("${words}")`);
export const lessonsLearned = async (page) => (await stored(page)).profile.data.lessons;

/** The screen, and then the name of each menu over it. */
export function whereIs(page) {
  return page.evaluate(() => {
    const overlays = [...document.querySelectorAll('[role=dialog]')].map(({ ariaLabel }) => ariaLabel);
    return [document.documentElement.dataset.screen, ...overlays].join(' > ');
  });
}

/** Presses a button of the debug panel from inside the page, until something is there or else once. */
export function debugCommand(page, name, until = 'html') {
  return page.evaluate(
    async ([text, selector]) => {
      const toggle = () =>
        document.body.dispatchEvent(new KeyboardEvent('keydown', { code: 'Backquote', bubbles: true }));
      toggle();
      do {
        await new Promise(requestAnimationFrame);
        [...document.querySelectorAll('.debug button')].find(({ textContent }) => textContent === text).click();
        await new Promise(requestAnimationFrame);
      } while (!document.querySelector(selector));
      toggle();
    },
    [name, until],
  );
}

export async function die(page) {
  await debugCommand(page, 'Take 25', 'html[data-screen="result"]');
  await page.waitForSelector('.result.open');
}

/** The state in the page's save: `profile`, `run` and `recording`. */
export function stored(page) {
  return page.evaluate((name) => JSON.parse(localStorage.getItem(name))?.state, SAVE_NAME);
}

/** Presses a key until the focus is on the named control. An arrow keeps to its own row or column of a menu. */
export async function steerTo(page, name, press) {
  const visited = new Set();
  for (let presses = 0; presses < 24; presses++) {
    const label = await focused(page);
    if (label.includes(name)) return;
    visited.add(label);
    await press();
  }
  throw new Error(`The focus never came to "${name}", but only to ${JSON.stringify([...visited])}.`);
}

export function nextFrames(page, count = 2) {
  return page.evaluate(async (frames) => {
    for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
  }, count);
}

/** Waits for as long as a player would, after which the same key or spot is a new press and not a double one. */
export async function rest(page) {
  await nextFrames(page);
  await page.waitForTimeout(tuning.doublePress.withinMs);
}

/** Takes a card with the given press, and agrees if the card asks first. */
export async function takeCard(page, press = () => page.locator('.card').first().click()) {
  await page.waitForSelector('.altar.open');
  await rest(page);
  await press();
  if (await page.$('.question')) await page.$eval('.question .grave', (yes) => yes.click());
  if (await page.$('.doors')) await page.$eval('.door', (door) => door.click());
  await onScreen(page, 'fight');
}

/** Where the save says the knight is. Pausing saves. */
export async function savedKnight(page) {
  await page.waitForSelector('.pause');
  return (await stored(page)).run.snapshot.now.encounter.player.fighter;
}
