// Doors, ranks, and the way from a run without descentPack to one with it.
import { createRun, Recorder } from 'excalibur-scabbard/core';
import { basePack, descentPack, tallowPack } from 'excalibur-scabbard/packs';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { corpusJson, corpusText } from '../../support/corpus.js';
import { launchChromium, serveBuilt } from '../support/browser.js';
import {
  button,
  loaded,
  nextFrames,
  onScreen,
  openTallow,
  rest,
  saveOf,
  saveWhere,
  steerTo,
  stored,
} from './support.js';

const packs = [basePack, tallowPack, descentPack];
let browser, site, consoleErrors;

beforeAll(async () => {
  site = await serveBuilt('index.html');
  browser = await launchChromium();
});

afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  expect(consoleErrors?.splice(0) ?? []).toEqual([]);
});

afterAll(async () => {
  await browser?.close();
  await site?.close();
});

async function open(options, query = '') {
  const { page, errors } = await openTallow(browser, site.url + query, options);
  consoleErrors = errors;
  return page;
}

const snapshotIn = async (page) => (await stored(page)).run.snapshot;
const saveText = (page) => page.evaluate(() => localStorage.getItem('tallow.save'));
const packsIn = async (page) => JSON.parse(await saveText(page)).packs.map(({ id }) => id);

/** After a pause, as a new press would come. */
async function press(page, name) {
  await rest(page);
  await button(page, name).click();
}

describe("an altar's doors", () => {
  let run, save;
  beforeAll(async () => {
    const isMild = ({ warningLevel }) => warningLevel !== 'high';
    const atAltar = (now) => now.doors.length === 2 && now.offeredSacrifices.every(isMild);
    ({ run, save } = await saveWhere(atAltar, { packs }));
  });

  async function atTheAltar(options) {
    const page = await open({ save, ...options });
    await button(page, /Continue/).click();
    await page.waitForSelector('.altar.open');
    await rest(page);
    return page;
  }

  async function expectSecondDoor(page, card = run.offeredSacrifices[0]) {
    await onScreen(page, 'fight');
    const { routeId, now } = await snapshotIn(page);
    expect(routeId).toBe(run.doors[1].id);
    expect(JSON.stringify(now.state)).toContain(card.id);
  }

  test('say what lies behind them, and the keyboard can go back for another card', async () => {
    const page = await atTheAltar();
    const choose = async (name) => {
      await steerTo(page, name, () => page.keyboard.press('ArrowRight'));
      await page.keyboard.press('Enter');
    };
    const [first, second] = run.offeredSacrifices;
    await choose(first.displayName);
    await page.waitForSelector('.doors');
    const shown = await page.locator('.door').allTextContents();
    expect(shown).toEqual(run.doors.map(({ displayName, description }) => displayName + description));
    await page.keyboard.press('Escape');
    await page.waitForSelector('.doors', { state: 'detached' });
    expect(await saveText(page)).toBe(save);

    await choose(second.displayName);
    await choose(run.doors[1].displayName);
    await expectSecondDoor(page, second);
  });

  test.for([
    { how: 'click', options: {} },
    { how: 'tap', options: { hasTouch: true, isMobile: true } },
  ])('take a $how, but not the second half of a double one on a card', async ({ how, options }) => {
    const page = await atTheAltar(options);
    const box = await page.locator('.card').first().boundingBox();
    const point = [box.x + box.width / 2, box.y + box.height / 2];
    const [x, y] = point;
    const screen = await page.context().newCDPSession(page);
    // With their own times, so that a busy machine leaves no pause between them.
    const start = Date.now() / 1000;
    for (const timestamp of [start, start + 0.15]) {
      for (const isDown of [true, false]) {
        const touch = { type: isDown ? 'touchStart' : 'touchEnd', touchPoints: isDown ? [{ x, y }] : [] };
        const mouse = { type: isDown ? 'mousePressed' : 'mouseReleased', x, y, button: 'left', clickCount: 1 };
        if (how === 'tap') await screen.send('Input.dispatchTouchEvent', { ...touch, timestamp });
        else await screen.send('Input.dispatchMouseEvent', { ...mouse, timestamp });
      }
      await nextFrames(page);
    }
    await page.waitForSelector('.doors');
    expect(await page.evaluate((at) => document.elementFromPoint(...at).closest('.door') !== null, point)).toBe(true);
    expect((await snapshotIn(page)).phase).toBe('sacrifice');

    await rest(page);
    await button(page, run.doors[1].displayName)[how]();
    await expectSecondDoor(page);
  });

  test('are chosen with a gamepad', async () => {
    const prepare = (page) =>
      page.addInitScript(() => {
        window.pad = {
          mapping: 'standard',
          axes: [0, 0, 0, 0],
          buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
        };
        navigator.getGamepads = () => [window.pad];
      });
    const page = await atTheAltar({ prepare });
    const [A, RIGHT] = [0, 15];
    const push = (index) =>
      page.evaluate(async (i) => {
        for (const pressed of [true, false]) {
          window.pad.buttons[i].pressed = pressed;
          await new Promise(requestAnimationFrame);
        }
      }, index);
    for (const { displayName } of [run.offeredSacrifices[0], run.doors[1]]) {
      await steerTo(page, displayName, () => push(RIGHT));
      await push(A);
    }
    await expectSecondDoor(page);
  });
});

/** A save whose last boss has fallen, one tick before the run sees it. */
async function saveAtVictory(rankId, profile) {
  const run = await createRun({ packs });
  run.startRun(1, false, { rankId });
  while (run.stage !== run.registry.stages.at(-1)) {
    if (run.phase === 'sacrifice') run.confirmSacrifice(run.offeredSacrifice);
    else run.step();
    run.debugHeal();
    for (const enemy of run.liveEnemies) if (!enemy.isNeutral) enemy.die();
  }
  return saveOf(run, undefined, profile);
}

describe('ranks', () => {
  const rank = (page, name) => page.getByRole('radio', { name });
  const openRanks = (page) => page.locator('.rank[aria-disabled="false"]').allTextContents();

  test('that are shut say what opens them, and neither a press nor a link chooses one', async () => {
    const page = await open({}, '?seed=5&rank=midnight');
    await press(page, /Play the shared seed/);
    expect(await openRanks(page)).toEqual(['Dusk']);
    await rest(page);
    await rank(page, 'Nightfall').click({ force: true });
    expect(await page.textContent('.ranks p')).toContain('Win at Dusk');
    await press(page, 'Descend');
    await onScreen(page, 'fight');
    expect((await snapshotIn(page)).rankId).toBe('dusk');
  });

  test('are opened one at a time by a win, shown on the result, and kept', async () => {
    const page = await open({ save: await saveAtVictory('nightfall', { ranksWon: ['dusk'] }) });
    await press(page, /Continue/);
    await press(page, 'Resume');
    await page.waitForSelector('.result.victory.open');
    expect(await page.textContent('.facts')).toContain('RankNightfall');
    expect(await page.textContent('.next-rank')).toContain('Midnight is open');
    await press(page, 'Go deeper');
    await press(page, 'Descend');
    await onScreen(page, 'fight');
    expect((await snapshotIn(page)).rankId).toBe('midnight');

    await page.reload();
    await loaded(page);
    await press(page, 'New run');
    expect(await openRanks(page)).toEqual(['Dusk', 'Nightfall', 'Midnight']);
    expect(await rank(page, 'Midnight').getAttribute('aria-checked')).toBe('true');
  });
});

describe('with files from release 0.1.0', () => {
  const released = corpusJson('browser/storage.json')['tallow.save'];

  test('a new run in place of the saved one has descentPack, and the profile is kept', async () => {
    const page = await open({ save: released });
    await press(page, 'New run');
    await page.fill('.seed-field input', '42');
    await press(page, 'Descend');
    await press(page, 'Begin a new run');
    await onScreen(page, 'fight');
    expect(await packsIn(page)).toContain('descent');
    expect(await snapshotIn(page)).toMatchObject({ rankId: 'dusk', now: { state: { runSeed: 42 } } });
    const { settings, history, lounge } = JSON.parse(released).state.profile.data;
    expect((await stored(page)).profile.data).toMatchObject({ settings, history, lounge });
    expect(await page.locator('.notice').count()).toBe(0);
  });

  async function watchAndLeave(save, replay) {
    const page = await open({ save });
    await page.setInputFiles('[name=replay]', { name: 'run.json', mimeType: '', buffer: Buffer.from(replay) });
    await page.waitForFunction(() => document.querySelector('[aria-label=Position]')?.value > 5);
    await page.keyboard.press('Escape');
    await button(page, /Continue/).waitFor();
    expect(await page.locator('.notice').count()).toBe(0);
    expect(await saveText(page)).toBe(save);
  }

  test('a released replay plays, and leaves a saved run with descentPack as it was', async () => {
    const { save } = await saveWhere(({ tick }) => tick > 30, { packs });
    await watchAndLeave(save, corpusText('replays/locks.json'));
  });

  test('a replay with descentPack plays, and leaves a released run as it was', async () => {
    const run = await createRun({ packs });
    const recorder = new Recorder(run);
    run.startRun(3);
    while (run.tick < 120) run.step({ move: { x: 1, y: 0 } });
    await watchAndLeave(released, JSON.stringify(recorder.replay()));
  });

  test('a released replay whose mod is missing is refused, and the game goes on', async () => {
    const page = await open({});
    const { replays } = corpusJson('index.json');
    const { name } = replays.find((entry) => entry.packs.length > 2);
    const buffer = Buffer.from(corpusText(`replays/${name}.json`));
    await page.setInputFiles('[name=replay]', { name: 'run.json', mimeType: '', buffer });
    expect(await page.textContent('.notice')).toMatch(/cannot be played.*is not loaded/s);
    await press(page, 'New run');
    expect(await page.locator('.rank').count()).toBe(5);
  });
});
