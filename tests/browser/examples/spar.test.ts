// Plays Spar by keyboard and by gamepad. The page's clock is stepped by hand, so a slow machine plays the same game.
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { launchChromium, openPage, serveBuilt } from '../support/browser.js';

let browser;
let site;

beforeAll(async () => {
  site = await serveBuilt('examples/spar/index.html');
  browser = await launchChromium();
});

afterAll(async () => {
  await browser?.close();
  await site?.close();
});

/** Runs in the page: two gamepads that the test works, and a count of the sounds that start. */
function addDevices() {
  window.pads = [0, 1].map((index) => {
    const buttons = Array.from({ length: 16 }, () => ({ pressed: false, value: 0 }));
    return { index, connected: true, timestamp: 1, buttons, axes: [0, 0, 0, 0] };
  });
  navigator.getGamepads = () => window.pads;
  window.tones = 0;
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) {
    window.tones++;
    start.call(this, when);
  };
}

async function openSpar() {
  const { page, errors } = await openPage(browser, 'about:blank', { viewport: { width: 320, height: 180 } });
  onTestFinished(async () => {
    await page.context().close();
    expect(errors).toEqual([]);
  });
  page.on('console', (message) => message.text().includes('Scabbard') && errors.push(message.text()));
  await page.addInitScript(addDevices);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
  await page.goto(`${site.url}examples/spar/`);
  await expect.poll(() => page.isVisible('#menu'), { timeout: 180_000 }).toBe(true);

  const wait = async (ms) => {
    for (let left = ms; left > 0; left -= 100) await page.clock.fastForward(Math.min(left, 100));
  };
  const tap = async (key, thenWait = 200) => {
    await page.keyboard.press(key);
    await wait(thenWait);
  };
  const untilBanner = async (text, step = () => wait(200)) => {
    for (let tries = 0; (await page.textContent('#banner')) !== text; tries++) {
      expect(tries, `waiting for "${text}"`).toBeLessThan(400);
      await step();
    }
  };
  const health = () => page.$$eval('[role=meter]', (meters) => meters.map((meter) => Number(meter.ariaValueNow)));
  const callouts = () => page.locator('.callout').allTextContents();
  await wait(100);
  return { page, wait, tap, untilBanner, health, callouts };
}

test('two on one keyboard: a combo, a parry, a pause, two knockouts and a rematch', async () => {
  const { page, wait, tap, untilBanner, health, callouts } = await openSpar();
  const { keyboard } = page;
  for (let i = 0; i < 2; i++) await tap('ArrowUp');
  await tap('Enter');
  await untilBanner('Fight!');
  await keyboard.down('d');
  await wait(700);
  for (let i = 0; i < 3; i++) await tap('f');
  await wait(200);
  expect([await health(), await callouts()]).toEqual([
    [100, 85],
    ['3 hits', ''],
  ]);

  await wait(1500);
  await tap('f', 30);
  await keyboard.down('ArrowDown');
  await wait(200);
  await keyboard.up('ArrowDown');
  expect([await health(), (await callouts())[1]]).toEqual([[100, 85], 'Parry!']);

  await tap('Escape');
  const clock = await page.textContent('#clock');
  await wait(2000);
  expect([await page.isVisible('#menu'), await page.textContent('#clock')]).toEqual([true, clock]);
  await tap('Escape');

  for (const banner of ['K.O.', 'Round 2', 'Red wins 2-0']) await untilBanner(banner, () => tap('f'));
  await untilBanner('Round 1', () => tap('j'));
  expect(await health()).toEqual([100, 100]);
});

test('each of two gamepads works its own fighter, and either works the menu', async () => {
  const { page, wait, untilBanner, health } = await openSpar();
  const [A, B, X, DPAD_UP] = [0, 1, 2, 12];
  const change = async (index, { button, isDown, tilt }) => {
    await page.evaluate(
      ([index, button, pressed, tilt]) => {
        const pad = window.pads[index];
        if (tilt === undefined) pad.buttons[button] = { pressed, value: Number(pressed) };
        else pad.axes[0] = tilt;
        pad.timestamp++;
      },
      [index, button, isDown, tilt],
    );
    await wait(50);
  };
  const press = async (index, button) => {
    for (const isDown of [true, false]) await change(index, { button, isDown });
  };
  for (let i = 0; i < 2; i++) await press(1, DPAD_UP);
  await press(0, A);
  await untilBanner('Fight!');

  await press(0, B);
  await wait(1200);
  expect(await health()).toEqual([100, 95]);
  await change(1, { tilt: -1 });
  await wait(900);
  await press(1, X);
  await wait(300);
  expect(await health()).toEqual([96, 95]);
});

test('the computer beats a player who stands still, with sound until it is muted', async () => {
  const { page, wait, tap, untilBanner, health } = await openSpar();
  const tones = () => page.evaluate(() => window.tones);
  await wait(2000);
  expect(await tones()).toBe(0);
  await page.getByText('1 player, hard').dispatchEvent('click');
  await tap('Shift');
  await untilBanner('Fight!');
  await tap('m');
  const beforeMute = await tones();
  await untilBanner('Blue wins');
  expect([await health(), beforeMute > 0, await tones()]).toEqual([[0, 100], true, beforeMute]);
});
