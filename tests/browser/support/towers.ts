// Plays Towers with a real mouse or real touches. Frames are stepped by hand, so a slow machine plays the same game.
import { setTimeout as rest } from 'node:timers/promises';
import { levels } from '../../../examples/towers/data/index.js';
import { openPage } from './browser.js';

export async function openTowers(browser, site, options = {}, query = '') {
  const { page, errors } = await openPage(browser, `${site.url}examples/towers/?seed=1${query}`, options);
  await page.waitForSelector('#levels button');
  const engine = await page.evaluateHandle(() => window.___EXCALIBUR_DEVTOOL);
  await engine.evaluate((game) => void game.debug.useTestClock().start());
  const frame = (ms = 0) => engine.evaluate((game, elapsed) => game.clock.step(elapsed), ms);
  await frame();
  await frame();

  const onPage = (point) =>
    engine.evaluate(({ screen }, { x, y }) => {
      const at = screen.worldToPageCoordinates(Object.assign(screen.center.clone(), { x, y }));
      return { x: at.x, y: at.y };
    }, point);
  const cdp = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => cdp.send('Input.dispatchTouchEvent', { type, touchPoints });
  const pointer = options.hasTouch
    ? {
        down: (at) => touch('touchStart', at),
        // A finger that lifts at speed flings, and Chromium spends the next tap on stopping that.
        move: (at) => touch('touchMove', at).then(() => rest(150)),
        up: () => touch('touchEnd'),
      }
    : {
        down: ({ x, y }) => page.mouse.move(x, y).then(() => page.mouse.down()),
        move: ({ x, y }) => page.mouse.move(x, y),
        up: () => page.mouse.up(),
      };
  return {
    page,
    errors,
    frame,
    async drag(from, to, { hold = false } = {}) {
      await pointer.down(await onPage(from));
      await pointer.move(await onPage(to));
      if (!hold) await pointer.up();
      await frame();
    },
    /** A tap's click follows it a moment later. */
    async tap(selector) {
      const seen = await page.evaluateHandle(() => {
        const state = { isClicked: false };
        addEventListener('click', () => (state.isClicked = true), { once: true });
        return state;
      });
      await page.tap(selector);
      await page.waitForFunction(({ isClicked }) => isClicked, seen);
      await frame();
    },
    /** Plays on, in frames of two seconds. */
    async wait(seconds) {
      await engine.evaluate((game, frames) => {
        const { timescale } = game;
        game.timescale *= 20;
        game.clock.run(frames, 100);
        game.timescale = timescale;
      }, seconds / 2);
    },
    towersOf: (side) => page.locator(`#share-${side}`).evaluate(({ style }) => Number(style.flexGrow)),
  };
}

export const placesOf = (levelIndex) => Object.fromEntries(levels[levelIndex].factories.map((plan) => [plan.id, plan]));
