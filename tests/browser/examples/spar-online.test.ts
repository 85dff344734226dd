// Spar's online screens, through the relay that the site's server has. Each page's clock is stepped by hand.
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { startRelay } from '../../../tools/relay/server.js';
import { launchChromium, openPage, serveBuilt } from '../support/browser.js';

const viewport = process.env.SCREENSHOTS ? { width: 960, height: 540 } : { width: 320, height: 180 };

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

async function open(url, prepare = () => {}) {
  const permissions = ['clipboard-read', 'clipboard-write'];
  const { page, errors } = await openPage(browser, 'about:blank', { viewport, permissions });
  onTestFinished(async () => {
    await page.context().close();
    expect(errors.filter((error) => !error.startsWith('WebSocket connection'))).toEqual([]);
  });
  await page.addInitScript(prepare);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
  await page.goto(url);
  await until([page], () => page.locator('#menu:not([hidden]), main[data-seat]').count());
  return page;
}

async function wait(pages, ms) {
  for (let left = ms; left > 0; left -= 100) await Promise.all(pages.map((page) => page.clock.fastForward(100)));
}

async function until(pages, isDone, step = () => wait(pages, 100)) {
  for (let tries = 0; !(await isDone()); tries++) {
    expect(tries, String(isDone)).toBeLessThan(600);
    await step();
  }
}

const shown = (page, selector) =>
  page.$eval(selector, (element) => (element.checkVisibility({ visibilityProperty: true }) ? element.textContent : ''));
const says = (page, selector, text) => async () => (await shown(page, selector)).includes(text);
const notices = (page, text) => says(page, '#lobby h2', text);
const health = (page) => page.$$eval('[role=meter]', (meters) => meters.map((meter) => Number(meter.ariaValueNow)));
const look = (page, name) =>
  process.env.SCREENSHOTS && page.screenshot({ path: join(process.env.SCREENSHOTS, `spar-${name}.png`) });
const click = (page, name) => page.getByRole('button', { name }).dispatchEvent('click');

/** Red makes a room, and Blue follows its link. */
async function startMatch(query = '', prepareBlue = () => {}) {
  const red = await open(`${site.url}examples/spar/${query}`);
  await look(red, 'title');
  await click(red, 'Online');
  await until([red], notices(red, 'Waiting for a player'));
  await look(red, 'waiting');
  await click(red, 'Copy the link');
  await until([red], says(red, '#copy', 'Copied'));
  const link = await red.evaluate(() => navigator.clipboard.readText());
  const blue = await open(link, prepareBlue);
  return { red, blue, link, both: [red, blue] };
}

test('a room, a match that no menu pauses, a late spectator, a rematch, and a seat that changes hands', async () => {
  const { red, blue, link, both } = await startMatch();
  await until(both, says(red, '#banner', 'Fight!'));
  await blue.evaluate(() => dispatchEvent(new Event('blur')));
  await red.keyboard.down('d');
  await wait(both, 1000);
  expect(await blue.isVisible('#menu')).toBe(false);

  await blue.keyboard.press('Escape');
  const slash = (pages) => async () => {
    await red.keyboard.press('f');
    await wait(pages, 200);
  };
  await until(both, async () => (await health(blue))[1] < 90, slash(both));
  await look(red, 'fight');
  await look(blue, 'menu');
  expect(await shown(blue, '#menu nav p')).toBe('Online play does not pause');
  await blue.keyboard.press('Escape');
  await until(both, says(blue, '#banner', 'Round 2'), slash(both));

  const watcher = await open(link);
  const all = [...both, watcher];
  await until(all, says(watcher, '#warning', 'Catching up'));
  await look(watcher, 'catching-up');
  await until(all, says(red, '#banner', 'Red wins 2-0'), slash(all));
  for (const page of all) await until(all, says(page, '#banner', 'Red wins 2-0'));
  await look(blue, 'over');
  await look(watcher, 'watching');
  expect(await shown(blue, '#figures')).toMatch(/^Ping \d+ ms · Rollbacks \d+\/s.* · 1 watching$/);
  await wait(all, 800);
  await blue.keyboard.press('j');
  for (const page of all) await until(all, says(page, '#banner', 'Round 1'));

  await blue.close();
  for (const page of [red, watcher]) await until([red, watcher], notices(page, 'Blue has left'));
  await look(red, 'left');
  await click(watcher, 'Play');
  await until([red, watcher], says(watcher, '#banner', 'Fight!'));
  expect([await watcher.getAttribute('main', 'data-seat'), await health(red)]).toEqual(['1', [100, 100]]);
});

test('a slow, a silent and a dropped player are named, and a hidden tab plays on', async () => {
  const { red, blue, both } = await startMatch();
  await until(both, says(red, '#banner', 'Fight!'));
  await until(both, says(red, '#warning', 'Slow connection'), () => wait(both, 100).then(() => wait([red], 200)));
  await until([red], says(red, '#warning', 'Waiting for Blue'));
  await look(red, 'silent');
  await until([red], notices(red, 'Blue is gone'));
  await until(both, notices(blue, 'You were dropped'));
  await look(blue, 'dropped');
  await click(blue, 'New match');
  await until(both, says(red, '#banner', 'Round 1'));

  await blue.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    window.requestAnimationFrame = () => 0;
  });
  await until(both, says(red, '#clock', '53'));
  expect(await red.isVisible('#lobby')).toBe(false);
});

test('a game that plays differently is out of sync on both sides', async () => {
  const { red, blue, both } = await startMatch('', () => {
    const { sign } = Math;
    Math.sign = (value) => (value === 2 ? 0 : sign(value));
  });
  await until(both, says(red, '#banner', 'Fight!'));
  await red.keyboard.down('d');
  for (const page of both) await until(both, notices(page, 'Out of sync'));
  await look(red, 'desync');
  expect(await shown(red, '#lobby p')).toMatch(/from tick \d+/);
  expect(await shown(red, '#lobby p')).toBe(await shown(blue, '#lobby p'));
});

test('a relay that is full, goes away or is not there is named', async () => {
  const relay = await startRelay({ port: 0, members: 2 });
  onTestFinished(relay.close);
  const { red, link, both } = await startMatch(`?relay=ws://127.0.0.1:${relay.port}`);
  await until(both, says(red, '#banner', 'Round 1'));
  const third = await open(link);
  await until([third], says(third, '#lobby p', 'The room is full.'));
  relay.close();
  await until([red], notices(red, 'Connection lost'));
  await click(red, 'Try again');
  await until([red], says(red, '#lobby p', 'Online play needs a relay'));
  await look(red, 'no-relay');
  await click(red, 'Leave the room');
  await wait([red], 100);
  expect([await red.isVisible('#menu'), await red.isVisible('#lobby'), new URL(red.url()).hash]).toEqual([
    true,
    false,
    '',
  ]);
});
