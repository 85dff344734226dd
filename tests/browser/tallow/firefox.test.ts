import { createRun, parseReplay, verifyReplay } from 'excalibur-scabbard/core';
import { expect, onTestFinished, test } from 'vitest';
import { serveBuilt } from '../support/browser.js';
import { openInFirefox } from '../support/firefox.js';
import { ALL_PACKS, capFrameTime, eventually, saveWhere } from './support.js';

const ESCAPE = '\uE00C';

const isBesideFoe = ({ player, liveEnemies }) =>
  liveEnemies.some(({ x, y, isNeutral }) => !isNeutral && Math.hypot(x - player.x, y - player.y) < 30);

function coloursDrawn() {
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  return new Set(new Uint32Array(data.buffer)).size;
}

function centreOfButton(name) {
  const button = [...document.querySelectorAll('button')].find(({ textContent }) => textContent.startsWith(name));
  if (!button || !document.getElementById('loading').hidden) return undefined;
  const { x, y, width, height } = button.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

test('in Firefox, a fight is drawn and played by keys and mouse, and Node verifies its replay', async () => {
  const site = await serveBuilt('index.html');
  onTestFinished(site.close);
  const { save } = await saveWhere(isBesideFoe, { packs: ALL_PACKS });
  // As on a machine with no graphics card, whatever this one has.
  const prepare = `(${String(capFrameTime)})();
    WebGL2RenderingContext.prototype.getParameter = () => 'llvmpipe';
    if (location.protocol === 'http:') localStorage['tallow.save'] ??= ${JSON.stringify(save)};`;
  const page = await openInFirefox(site.url, prepare);
  const stored = () => page.evaluate(() => JSON.parse(localStorage['tallow.save']).state);
  const learn = (name, act) =>
    eventually(() =>
      act()
        .then(stored)
        .then(({ profile }) => profile.data.lessons),
    ).toContain(name);

  await eventually(() => page.evaluate(centreOfButton, 'Continue')).toBeTruthy();
  await page.click(await page.evaluate(centreOfButton, 'Continue'), { count: 2 });
  expect(await page.evaluate(() => document.querySelector('[role=dialog]').ariaLabel)).toBe('Paused');
  await page.press(ESCAPE);
  await learn('attack', () => page.press('j'));
  await learn('heavy_attack', () => page.click({ x: 600, y: 200 }, { button: 2 }));
  await learn('dodge', () => page.press(' '));
  await learn('move', () => page.hold('a'));
  expect(await page.evaluate(coloursDrawn)).toBeGreaterThan(200);

  await page.press(ESCAPE);
  const { recording } = await stored();
  const { verdict } = verifyReplay(parseReplay(JSON.stringify(recording)), await createRun({ packs: ALL_PACKS }));
  expect([verdict, recording.ticks > JSON.parse(save).state.recording.ticks + 30]).toEqual(['verified', true]);
  expect(page.errors).toEqual([]);
});
