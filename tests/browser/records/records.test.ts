import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { createRun, Recorder } from 'excalibur-scabbard/core';
import { readPack } from 'excalibur-scabbard/node';
import { basePack, tallowPack } from 'excalibur-scabbard/packs';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { botMove, provingPacks } from '../../core/records/proving-ground.js';
import { corpus, corpusPath, corpusText, replayFile, usesMod } from '../../support/corpus.js';
import { launchChromium, openPage, serveBuilt } from '../support/browser.js';
import { openInFirefox } from '../support/firefox.js';
import { engineReport } from './engine-report.js';

const PAGE = 'tests/browser/records/index.html';

let site, chromium;
beforeAll(async () => {
  site = await serveBuilt(PAGE);
  chromium = await launchChromium();
});
afterAll(async () => {
  await chromium?.close();
  await site?.close();
});

/** A run of today's Tallow. The bot is kept healed, so that it gets far. */
async function recordTallow() {
  const packs = [basePack, tallowPack];
  const run = await createRun({ packs });
  const recorder = new Recorder(run);
  run.startRun(11);
  while (run.phase !== 'result' && run.tick < 54_000) {
    if (run.state.hpRatio < 0.9) run.debugHeal();
    botMove(run);
  }
  const replayText = JSON.stringify(recorder.replay());
  run.dispose();
  return { packs, replayText };
}

/** Hands the work to the first page that asks, and gives what that page posts back. */
async function serveWork(work) {
  let deliver;
  const result = new Promise((resolve) => (deliver = resolve));
  const server = createServer(async (request, response) => {
    if (request.method === 'POST') deliver(await json(request));
    response.writeHead(200, { 'access-control-allow-origin': '*' }).end(JSON.stringify(work));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `${site.url}${PAGE}?work=http://127.0.0.1:${server.address().port}/`, result };
}

const releasedGames = () =>
  corpus.replays.map((entry) => ({
    packs: [basePack, tallowPack, ...(usesMod(entry) ? [readPack(corpusPath('mod-pack'))] : [])],
    replayText: corpusText(replayFile(entry)),
    isOnlyVerified: true,
  }));

test('a page holds 1,000 worlds at once, and each finds its own hit', async () => {
  const { page } = await openPage(chromium, site.url + PAGE);
  onTestFinished(() => page.close());
  await page.waitForFunction(() => window.CombatWorld);
  const hits = await page.evaluate(async () => {
    const shape = { kind: 'circle', radius: 8 };
    const worlds = [];
    for (let i = 0; i < 1000; i++) {
      const world = await CombatWorld.create();
      world.addBody({ team: 'enemy', x: 100 * i, y: 0, shape, actor: { actorId: `${i}` } }).addHurtbox({ shape });
      world
        .addBody({ team: 'player', x: 100 * i, y: 10 })
        .addHitbox({ shape })
        .setActive(true);
      worlds.push(world);
    }
    return worlds.map((world) => world.step().map(({ actor }) => actor.actorId));
  });
  expect(hits).toEqual(Array.from({ length: 1000 }, (_, i) => [`${i}`]));
});

describe('recorded runs give the same hashes', () => {
  let games, inNode;
  beforeAll(async () => {
    const pinned = readFileSync('tests/fixtures/records/pinned.json', 'utf8');
    games = [{ packs: provingPacks(), replayText: pinned }, await recordTallow(), ...releasedGames()];
    inNode = await engineReport(games);
  });

  test('in Node', () => {
    expect(inNode.map(({ verification }) => verification)).toMatchObject([
      { verdict: 'verified', outcome: 'victory' },
      { verdict: 'verified' },
      ...corpus.replays.map(({ hash }) => ({ verdict: 'verified', hash })),
    ]);
  });

  test('in Chromium', async () => {
    const { url, result } = await serveWork(games);
    const { page } = await openPage(chromium, url);
    onTestFinished(() => page.close());
    expect(await result).toEqual({ userAgent: expect.stringContaining('Chrome/'), report: inNode });
  });

  test('in Firefox', async () => {
    const { url, result } = await serveWork(games);
    await openInFirefox(url);
    expect(await result).toEqual({ userAgent: expect.stringContaining('Firefox/'), report: inNode });
  });
});

describe('BrowserStorage', () => {
  async function openTab(context) {
    const page = await (context ?? (await chromium.newContext())).newPage();
    page.setDefaultTimeout(180_000);
    onTestFinished(() => page.close());
    await page.goto(site.url + PAGE);
    await page.waitForFunction(() => window.slot);
    return page;
  }
  const load = (page) => page.evaluate(() => slot.load().catch(({ code }) => ({ code })));
  const save = (page, profile) =>
    page.evaluate((each) => slot.save({ profile: each }).catch(({ code, message }) => ({ code, message })), profile);
  const fillStorage = (page) =>
    page.evaluate(() => {
      for (let size = 2 ** 23, filler = ''; size >= 1; size /= 2) {
        try {
          localStorage.setItem('filler', filler + 'x'.repeat(size));
          filler += 'x'.repeat(size);
        } catch {}
      }
    });

  test('a full quota gives an error, the last save stays, and saving works again once there is room', async () => {
    const page = await openTab();
    await save(page, 'small');
    await fillStorage(page);
    expect(await save(page, 'somewhat larger')).toEqual({
      code: 'STORAGE_FULL',
      message: expect.stringMatching(/full/),
    });
    expect(await load(page)).toEqual({ profile: 'small', notices: [] });
    await page.evaluate(() => localStorage.removeItem('filler'));
    await save(page, 'somewhat larger');
    expect((await load(page)).profile).toBe('somewhat larger');
  });

  test('a damaged save is not replaced until there is room for its backup', async () => {
    const page = await openTab();
    const damaged = '{"format":'.padEnd(5000);
    const stored = () => page.evaluate(() => [localStorage.game, localStorage['game.migration-backup']]);
    await page.evaluate((text) => localStorage.setItem('game', text), damaged);
    await fillStorage(page);
    await load(page);
    expect([(await save(page, 1)).code, await stored()]).toEqual(['STORAGE_FULL', [damaged, undefined]]);
    await page.evaluate(() => localStorage.removeItem('filler'));
    expect([await save(page, 1), (await stored())[1]]).toEqual([{ backup: 'game.migration-backup' }, damaged]);
  });

  test('two tabs do not overwrite each other', async () => {
    const first = await openTab();
    const second = await openTab(first.context());
    await Promise.all([load(first), load(second)]);
    await save(first, 'first');
    await second.waitForFunction(() => localStorage.game, null, { polling: 20 });
    expect((await save(second, 'second')).code).toBe('SAVE_CONFLICT');
    expect((await load(second)).profile).toBe('first');
  });

  test('a save that begins as the page goes away is written', async () => {
    const page = await openTab();
    await page.evaluate(() => addEventListener('pagehide', () => void slot.save({ profile: 'last words' })));
    await page.reload();
    await page.waitForFunction(() => window.slot);
    expect((await load(page)).profile).toBe('last words');
  });

  test('where site data is blocked, the error says so', async () => {
    const page = await openTab();
    await page.evaluate(() => {
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('Access is denied.', 'SecurityError');
        },
      });
    });
    expect(await load(page)).toEqual({ code: 'STORAGE_FAILED' });
  });
});
