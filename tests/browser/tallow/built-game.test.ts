// Tallow as it is built, served from a sub-folder and played through the page alone.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openPage } from '../support/browser.js';
import {
  button,
  eventually,
  focused,
  lesson,
  loaded,
  nextFrames,
  onScreen,
  PATIENCE,
  rest,
  savedKnight,
  saveWhere,
  steerTo,
  stored,
  takeCard,
  useTallow,
} from './support.js';

const tallow = useTallow();
const { open } = tallow;

const key = (page, name) => () => page.keyboard.press(name);
const cardNames = (page) => page.locator('.card h3').allTextContents();
const atFirstAltar = async () => (await saveWhere((run) => run.phase === 'sacrifice')).save;

/** Tab, then Enter: the debug panel is worked by keyboard too. */
async function debug(page, command, times = 1) {
  await steerTo(page, command, key(page, 'Tab'));
  for (let press = 0; press < times; press++) await page.keyboard.press('Enter');
}

async function dieByDebug(page) {
  await steerTo(page, 'Take 25', key(page, 'Tab'));
  while (!(await page.$('html[data-screen="result"]'))) await page.keyboard.press('Enter');
  await page.keyboard.press('Backquote');
  await page.waitForSelector('.result.open');
}

test('the keyboard alone plays from the title through a fight and an altar to the result, and starts again', async () => {
  const page = await open('?seed=7', { reducedMotion: 'no-preference' });
  await page.keyboard.press('Enter');
  await onScreen(page, 'new-run');
  await rest(page);
  await page.keyboard.press('Enter');
  await lesson(page, 'Walk');

  // The page shows where the effigies are only as pixels, so the way to them is read from the autosave.
  const takeStock = async () => {
    await page.keyboard.press('Escape');
    const knight = await savedKnight(page);
    const { encounter } = (await stored(page)).run.snapshot.now;
    await page.keyboard.press('Escape');
    const foes = encounter.fight.enemies
      .filter(({ enemyId }) => !enemyId.startsWith('descent_'))
      .map(({ fighter }) => ({ x: fighter.x - knight.x, y: fighter.y - knight.y }));
    return foes.sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y))[0];
  };
  await page.keyboard.press('Backquote');
  await debug(page, 'Apply card', 10);
  await page.keyboard.press('Backquote');
  while (await page.$('html[data-screen="fight"]')) {
    const foe = await takeStock();
    const toward = (along, less, more) => (Math.abs(along) < 16 ? [] : [along < 0 ? less : more]);
    const keys = foe ? [...toward(foe.x, 'a', 'd'), ...toward(foe.y, 'w', 's')] : [];
    for (const each of keys) await page.keyboard.down(each);
    if (!foe || Math.hypot(foe.x, foe.y) < 50) await page.keyboard.press('j');
    await nextFrames(page, 5);
    for (const each of keys) await page.keyboard.up(each);
  }

  await page.waitForSelector('.altar.open');
  expect(await cardNames(page)).toHaveLength(3);
  expect((await stored(page)).profile.data.lessons).toEqual(expect.arrayContaining(['move', 'attack']));
  await steerTo(page, (await cardNames(page))[1], key(page, 'ArrowRight'));
  await takeCard(page, key(page, 'Enter'));

  await page.keyboard.press('Backquote');
  await debug(page, 'Next boss');
  await page.waitForSelector('.boss-bar');
  await debug(page, 'Profiler');
  await page.waitForSelector('[aria-label="Scabbard profiler"]');
  await page.keyboard.press('Enter');
  await dieByDebug(page);
  expect(await page.textContent('.result .seed')).toBe('7');
  expect(await page.locator('.sources.dealt b').count()).toBeGreaterThan(0);
  await eventually(() => focused(page)).toBe('Descend again');
  await rest(page);
  await page.keyboard.press('Enter');
  await page.waitForSelector('.whereabouts .path .here:first-child');
});

test('the menus work by keyboard alone, and a rebound key is prompted, played and remembered', async () => {
  const page = await open();
  const choose = async (name, arrow) => {
    await steerTo(page, name, key(page, arrow));
    await page.keyboard.press('Enter');
  };
  await choose('Lounge', 'ArrowDown');
  await onScreen(page, 'lounge');
  await page.keyboard.press('Escape');
  await onScreen(page, 'title');
  await choose('Settings', 'ArrowUp');
  await page.waitForSelector('.settings');
  await steerTo(page, 'Music', key(page, 'ArrowDown'));
  await page.keyboard.press('ArrowLeft');
  await steerTo(page, 'Controls', key(page, 'Shift+Tab'));
  await page.keyboard.press('Enter');
  await choose('Up, key 1', 'ArrowDown');
  await page.keyboard.press('i');
  await eventually(() => focused(page)).toBe('Up, key 1: I');
  await page.keyboard.press('Escape');
  await eventually(() => focused(page)).toBe('Settings');

  await page.reload();
  await loaded(page);
  expect((await stored(page)).profile.data.settings.musicVolume).toBe(0.65);
  await page.keyboard.press('Enter');
  await choose('Pillar', 'ArrowRight');
  await steerTo(page, 'Descend', key(page, 'ArrowDown'));
  await page.keyboard.press('ArrowRight');
  await page.keyboard.type('42');
  await page.keyboard.press('Enter');
  await lesson(page, 'IASD');
  await page.keyboard.down('i');
  await lesson(page, 'Strike');
  expect((await stored(page)).run.snapshot).toMatchObject({ loadoutId: 'pillar', now: { state: { runSeed: 42 } } });

  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await page.waitForSelector('.pause');
});

test('the mouse aims and strikes, and clicking away at a new altar takes no card', async () => {
  // One tick before the first room is cleared.
  const isLastTick = (run) => {
    if (run.liveEnemies.length + run.encounter.pendingEnemies > 1 || run.player.state !== 'attack') return false;
    const before = run.snapshot();
    run.step();
    const isCleared = run.phase === 'sacrifice';
    run.restore(before);
    return isCleared;
  };
  const page = await open('', { save: (await saveWhere(isLastTick)).save });
  await button(page, /Continue/).click();
  // From inside the page, because a busy machine could leave a real pause between two of the test's own clicks.
  const mashing = page.evaluate(async () => {
    for (let clicksOnCards = 0; clicksOnCards < 10; ) {
      const card = document.querySelector('.take');
      dispatchEvent(new PointerEvent('pointerdown', { pointerType: 'mouse' }));
      card?.click();
      if (card) clicksOnCards++;
      await new Promise((resolve) => setTimeout(resolve, 200));
    }
  });
  await button(page, 'Resume').click();
  await mashing;
  expect((await stored(page)).run.snapshot.phase).toBe('sacrifice');
  await page.waitForSelector('.altar.open');
  await takeCard(page);

  await page.mouse.move(5, 180);
  await page.mouse.click(2, 180, { button: 'right' });
  await eventually(async () => (await stored(page)).profile.data.lessons).toContain('heavy_attack');
  await page.keyboard.press('Escape');
  expect((await savedKnight(page)).facingX).toBeLessThan(-0.5);
});

test('Continue after a reload shows the same offer, and then the same fight', async () => {
  const { run, save } = await saveWhere(({ phase }) => phase === 'sacrifice');
  const page = await open('', { save });
  const continueAfterReload = async () => {
    await page.reload();
    await loaded(page);
    await button(page, /Continue/).click();
  };
  await button(page, /Continue/).click();
  await page.keyboard.press('Backquote');
  await button(page, 'Take 25').click();
  const terms = await page.locator('.card').allTextContents();
  await continueAfterReload();
  await page.waitForSelector('.altar.open');
  expect(await cardNames(page)).toEqual(run.offeredSacrifices.map(({ displayName }) => displayName));
  expect(await page.locator('.card').allTextContents()).toEqual(terms);

  await takeCard(page);
  await nextFrames(page, 10);
  await continueAfterReload();
  await page.waitForSelector('.pause');
  const { snapshot } = (await stored(page)).run;
  expect([snapshot.phase, snapshot.now.tick > run.tick]).toEqual(['wave', true]);
  expect(await page.locator('.card-list li').count()).toBe(1);
});

test('a full store, and then a save from another tab, are each shown to the player', async () => {
  const page = await open();
  const changeSetting = (tab) => tab.getByRole('switch', { name: 'Damage numbers' }).click();
  await button(page, 'Settings').click();
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`ballast ${size}`, 'x'.repeat(size));
      } catch {
        // Something smaller may still fit.
      }
    }
  });
  await changeSetting(page);
  await page.waitForSelector('[role=alert] :text("not being saved")');
  await page.evaluate(() => localStorage.clear());
  await changeSetting(page);
  await page.waitForSelector('.notice', { state: 'detached' });

  const other = await page.context().newPage();
  await other.goto(tallow.url);
  await button(other, 'Settings').click();
  await changeSetting(other);
  await eventually(async () => (await stored(page)).profile.data.settings.damageNumbers).toBe(false);
  await page.waitForSelector('.question :text("another tab")');
});

test("reduced motion follows the system until the player chooses, and the player's choice is remembered", async () => {
  const page = await open('', { reducedMotion: 'reduce' });
  const animations = () => page.evaluate(() => document.getAnimations().length);
  expect(await animations()).toBe(0);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await eventually(animations).toBeGreaterThan(0);
  await button(page, 'Settings').click();
  await page.getByRole('switch', { name: 'Reduced motion' }).click();
  await page.reload();
  await loaded(page);
  expect(await animations()).toBe(0);
});

test("markup in a seed link and in a pack's text stays text", async () => {
  const markup = '<img src=x onerror="document.title=1">';
  const page = await open(`?seed=${encodeURIComponent(markup)}&loadout=marked`);
  const card = { id: 'marked', displayName: markup, shortText: markup, strength: 1, roles: ['CONTINUATION'] };
  const pack = {
    manifest: { id: 'marked', version: '1.0.0', dependencies: ['tallow'] },
    sacrifices: [{ ...card, costArmourMultiplier: 0.5, rewardAdditive: 0.1 }],
    loadouts: [{ id: 'marked', displayName: markup, description: markup, sacrifices: ['marked'] }],
  };
  await button(page, 'Settings').click();
  await button(page, 'Mods').click();
  const reloaded = page.waitForEvent('load');
  await page.setInputFiles('[name=pack-file]', {
    name: 'a.json',
    mimeType: '',
    buffer: Buffer.from(JSON.stringify(pack)),
  });
  await reloaded;
  await loaded(page);

  const expectText = async (selector) => {
    expect(await page.textContent(selector)).toContain(markup);
    expect([await page.locator('img').count(), await page.title()]).toEqual([0, 'Tallow']);
  };
  await expectText('.entry small');
  await page.keyboard.press('Enter');
  await expectText('.loadout[aria-checked="true"]');
  expect(await page.inputValue('.seed-field input')).toBe(markup);
  await rest(page);
  await page.keyboard.press('Enter');
  await onScreen(page, 'fight');
  await page.keyboard.press('Escape');
  await expectText('.card-list');
});

test('a replay is exported, opened in another browser, stepped, sought and watched to its end', async () => {
  const first = await open('', { save: await atFirstAltar() });
  await button(first, /Continue/).click();
  await takeCard(first);
  await first.keyboard.press('Backquote');
  await dieByDebug(first);
  const [download] = await Promise.all([first.waitForEvent('download'), button(first, 'Export replay').click()]);
  const buffer = readFileSync(await download.path());
  const { ticks, outcome } = JSON.parse(buffer);
  expect(outcome).toBe('defeat');
  await first.close();

  const page = await open();
  const tick = async () => Number(await page.inputValue('[aria-label=Position]'));
  await page.setInputFiles('[name=replay]', { name: download.suggestedFilename(), mimeType: '', buffer });
  await eventually(tick).toBeGreaterThan(5);
  await button(page, 'Pause').click();
  const paused = await tick();
  await button(page, 'Step forward').click();
  expect(await tick()).toBe(paused + 1);
  await page.fill('[aria-label=Position]', String(ticks - 60));
  await button(page, 'Faster').click();
  await button(page, 'Play').click();
  await eventually(tick).toBe(ticks);
  await eventually(() => page.getAttribute('[aria-label=Health]', 'aria-valuenow')).toBe('0');
  expect(await page.locator('.notice').count()).toBe(0);
  await page.keyboard.press('Escape');
  await onScreen(page, 'title');
});

test('the bar shows how much has arrived, and a download that fails is explained', async () => {
  const { page } = await openPage(tallow.browser, 'about:blank');
  page.setDefaultTimeout(PATIENCE);
  const heldBack = new Promise((resolve) => void page.route(/rapier.*\.js/, resolve));
  await page.goto(tallow.url);
  const share = async () => Number(await page.getAttribute('#loading-bar', 'aria-valuenow'));
  await eventually(share).toBeGreaterThan(5);
  expect(await share()).toBeLessThan(50);
  await (await heldBack).fulfill({ status: 503 });
  await page.waitForSelector('#loading.failed');
  expect(await page.textContent('#loading-cause')).toMatch(/rapier.*503/);
});

test('a first script that is blocked is explained, and Try again loads the game', async () => {
  const { page } = await openPage(tallow.browser, 'about:blank');
  await page.route(/\.js$/, (route) => route.abort());
  await page.goto(tallow.url);
  await page.waitForSelector('#loading.failed :text(".js could not be fetched")');
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await onScreen(page, 'title');
});

test("an example's address without its last slash leads to the example", async () => {
  const { status, headers } = await fetch(`${tallow.url}examples/towers?seed=7`, { redirect: 'manual' });
  expect([status, headers.get('location')]).toEqual([302, '/sub/folder/examples/towers/?seed=7']);
  expect((await fetch(`${tallow.url}examples/no-such-thing`)).status).toBe(404);
});

test('a link to the seed under way with another loadout is offered, and a seed keeps its name', async () => {
  const page = await open('?seed=Old+Moth&loadout=taper');
  await button(page, /shared seed/).click();
  await button(page, 'Descend').click();
  await page.reload();
  await loaded(page);
  expect(await button(page, /shared seed/).count()).toBe(0);
  await page.goto(`${tallow.url}?seed=old+moth&loadout=pillar`);
  expect(await button(page, /shared seed/).textContent()).toContain('Pillar · old moth');
  await button(page, /Continue/).click();
  expect(await page.textContent('.pause .seed')).toBe('Old Moth');
});
