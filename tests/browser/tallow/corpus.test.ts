// The released corpus in today's Tallow, which must choose the bundled packs and the rules by itself.
import { parseReplay, ReplayPlayer } from 'excalibur-scabbard/core';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { resealed } from '../../core/records/support.js';
import { corpus, corpusJson, corpusText, replayFile, runFor, saveFile, usesMod } from '../../support/corpus.js';
import { launchChromium, serveBuilt } from '../support/browser.js';
import { button, onScreen, openTallow, PATIENCE, stored, takeCard } from './support.js';

const SAVE_KEY = 'tallow.save';
const MODS = { 'tallow.mods': corpusJson('browser/storage-with-mod.json')['tallow.mods'] };
const modsFor = (entry) => (usesMod(entry) ? MODS : {});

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

/** A notice goes away by itself, perhaps before a busy machine lets the test look. */
function collectNotices() {
  window.notices = new Set();
  const collect = () =>
    document.querySelectorAll('.notice span').forEach((each) => window.notices.add(each.textContent));
  new MutationObserver(collect).observe(document, { childList: true, subtree: true, characterData: true });
}

async function openWith(items) {
  const localStorage = Object.entries(items).map(([name, value]) => ({ name, value }));
  const { page, errors } = await openTallow(browser, site.url, {
    storageState: { cookies: [], origins: [{ origin: new URL(site.url).origin, localStorage }] },
    prepare: (blank) => blank.addInitScript(collectNotices),
  });
  consoleErrors = errors;
  return page;
}

const noticesOf = (page) => page.evaluate(() => [...window.notices]);

describe('a replay from release 0.1.0', () => {
  /** The page compares every checkpoint and the final hash, and shows a notice if one differs. */
  async function seekToEnd(page, text) {
    const { ticks } = JSON.parse(text);
    await page.setInputFiles('[name=replay]', { name: 'run.json', mimeType: '', buffer: Buffer.from(text) });
    await page.waitForSelector('.transport, .notice');
    expect(await noticesOf(page)).toEqual([]);
    await page.fill('[aria-label=Position]', String(ticks));
    const arrived = `.timeline:has(b:text-is("Replay")) small:text-is("tick ${ticks}")`;
    await page.waitForSelector(`${arrived}, .notice`, { state: 'attached' });
  }

  test.for([
    { mods: 'no mod', entries: corpus.replays.filter((entry) => !usesMod(entry)) },
    { mods: 'the mod', entries: corpus.replays.filter(usesMod) },
  ])('plays to its end with $mods installed', async ({ entries }) => {
    // With a released run saved, the page already has the replays' packs and need not load again for each.
    const page = await openWith(corpusJson(`browser/storage${usesMod(entries[0]) ? '-with-mod' : ''}.json`));
    for (const entry of entries) {
      await seekToEnd(page, corpusText(replayFile(entry)));
      expect(await noticesOf(page), entry.name).toEqual([]);
      expect(Number(await page.inputValue('[aria-label=Position]')), entry.name).toBe(entry.ticks);
      await button(page, 'Leave').click();
      await onScreen(page, 'title');
    }
  });

  test('shows a notice if its final hash is wrong', async () => {
    const page = await openWith({});
    const wrong = resealed(corpusJson('replays/locks.json'), (replay) => (replay.hash = '0'.repeat(16)));
    await seekToEnd(page, JSON.stringify(wrong));
    await expect.poll(() => noticesOf(page), { timeout: PATIENCE }).toHaveLength(1);
  });
});

/** Resumes and pauses from inside the page, so that a busy machine cannot let the fight run on. Pausing saves. */
async function playSomeFrames(page) {
  await button(page, 'Resume').evaluate(async (resume) => {
    resume.click();
    for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
    dispatchEvent(new Event('blur'));
  });
  await page.waitForSelector('.pause');
}

async function takeFirstCard(page) {
  await takeCard(page);
  await page.keyboard.press('Escape');
}

/** Continues the stored run for a moment. What the page then saves must be the released run, played further. */
async function expectToGoOn(items) {
  const { packs, state } = JSON.parse(items[SAVE_KEY]);
  const released = state.recording;
  const page = await openWith(items);
  await button(page, /Continue/).click();
  if (state.run.snapshot.phase === 'sacrifice') await takeFirstCard(page);
  do await playSomeFrames(page);
  while ((await stored(page)).run.snapshot.now.tick === state.run.snapshot.now.tick);

  expect(await noticesOf(page)).toEqual([]);
  const { [SAVE_KEY]: _before, ...others } = items;
  const { [SAVE_KEY]: saved, ...othersNow } = await page.evaluate(() =>
    Object.fromEntries(Object.entries(localStorage)),
  );
  expect(othersNow).toEqual(others);

  const { recording, profile } = JSON.parse(saved).state;
  expect(recording.start).toEqual(released.start);
  const run = await runFor({ packs: packs.map(({ id }) => id) });
  const player = new ReplayPlayer(parseReplay(JSON.stringify(recording)), run);
  player.seek(released.ticks);
  expect(run.snapshotHash()).toBe(released.hash);
  player.seek(recording.ticks);
  expect([player.divergence, run.snapshotHash()]).toEqual([undefined, recording.hash]);
  return profile;
}

describe('what release 0.1.0 saved goes on from its very tick, with no notices', () => {
  test.for(['storage', 'storage-with-mod'])("Tallow's own %s, whose profile is kept", async (name) => {
    const items = corpusJson(`browser/${name}.json`);
    expect((await expectToGoOn(items)).data).toMatchObject(JSON.parse(items[SAVE_KEY]).state.profile.data);
  });

  // A page is slow to load, so this is one save of each kind. The library's tests continue them all.
  const kinds = ['hit-stop', 'boss-abbess', 'late-altar', 'mod-fight'];

  test.for(kinds.map((kind) => corpus.saves.find(({ name }) => name === kind)))('the save $name', async (entry) => {
    await expectToGoOn({ ...modsFor(entry), [SAVE_KEY]: corpusText(saveFile(entry)) });
  });
});
