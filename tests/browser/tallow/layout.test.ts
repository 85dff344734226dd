// Nothing covers anything else, and a finger can hit every control.
import { beforeAll, expect, test } from 'vitest';
import { ALL_PACKS, button, debugCommand, nextFrames, PHONE, saveWhere, useTallow, whereIs } from './support.js';
import { TOUR_QUERY, tourOf, tourStart } from './tour.js';

const { open } = useTallow();

const BAD_LINK = `?seed=${'7'.repeat(99)}`;
const PHONES = [
  [844, 390],
  [640, 360],
  [390, 844],
  [360, 640],
];
const WINDOWS = [
  [900, 700],
  [960, 540],
  [1024, 768],
  [1024, 576],
  [1280, 720],
];

let start;
beforeAll(async () => void (start = await tourStart()));

/** What is wrong with the page as it stands, in words. */
function faults() {
  const parts = `.notice, .vitals, .hud-corner, .boss-bar, .action-bar, .lesson, .touch-button, .hints, .record, .transport,
    .menu:not([inert]) > :is(.buttons, .panel, .cards, .glossary, .loadouts, .ranks, .door-row, .result-buttons, .pause-columns), .entry, .story, .guest`;
  const shown = (selector) =>
    [...document.querySelectorAll(selector)]
      .filter((element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest('.menu[inert]'))
      .map((element) => ({
        element,
        name: element.className || element.localName,
        box: element.getBoundingClientRect(),
      }));
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const areRound = (...both) => both.every(({ name }) => name.includes('touch-button'));
  const found = shown(parts).flatMap((a, i, all) =>
    all
      .slice(0, i)
      .filter((b) => !b.element.contains(a.element) && !areRound(a, b) && overlap(a.box, b.box))
      .map((b) => `${a.name} covers ${b.name}`),
  );
  for (const { element, name, box } of shown('#ui :is(a, button, input)')) {
    const what = `${name} "${element.textContent}"`;
    if (box.left < 0 || box.right > innerWidth + 1) found.push(`${what} is off the screen`);
    if (matchMedia('(pointer: coarse)').matches && Math.min(box.width, box.height) < 43.5)
      found.push(`${what} is small`);
  }
  return found;
}

async function faultsAt(page, sizes) {
  const found = [];
  for (const [width, height] of sizes) {
    await page.setViewportSize({ width, height });
    await page.evaluate(() => document.querySelectorAll('.menu').forEach((menu) => menu.scrollTo(0, 0)));
    found.push(...(await page.evaluate(faults)).map((fault) => `${width} × ${height}: ${fault}`));
  }
  return found;
}

const DEVICES = [
  { name: 'a phone', sizes: PHONES, device: PHONE },
  { name: 'a window', sizes: WINDOWS },
];

test.for(DEVICES)('every screen fits $name', async ({ sizes, device }) => {
  const page = await open(TOUR_QUERY, { ...start.options, ...device });
  const found = new Map([['title', await faultsAt(page, sizes)]]);
  for (const { act, find } of tourOf({ hasPauseButton: false })) {
    await (act ? act(page) : find(page).evaluate((control) => control.click()));
    await nextFrames(page, 1);
    const tab = await page.locator('.page').evaluateAll((pages) => pages.map(({ ariaLabel }) => ariaLabel));
    const place = [(await whereIs(page)).split(' > ').at(-1), ...tab].join(' ');
    if (!found.has(place)) found.set(place, await faultsAt(page, sizes));
  }
  expect([...found].filter(([, each]) => each.length > 0)).toEqual([]);
});

test.for(DEVICES)("an error covers nothing of a boss's fight on $name", async ({ sizes, device }) => {
  const { save } = await saveWhere(({ tick }) => tick > 0, { packs: ALL_PACKS });
  const page = await open(BAD_LINK, { save, ...device });
  await button(page, /Continue/).evaluate((control) => control.click());
  await button(page, 'Resume').evaluate((control) => control.click());
  await page.waitForSelector('.lesson');
  const whileLearning = await faultsAt(page, sizes);
  await debugCommand(page, 'Next boss');
  await page.evaluate(() =>
    dispatchEvent(
      new PointerEvent('pointerdown', { pointerType: matchMedia('(pointer: coarse)').matches ? 'touch' : 'mouse' }),
    ),
  );
  await page.waitForSelector('.boss-bar');
  await page.evaluate(() => window.___EXCALIBUR_DEVTOOL.clock.stop());
  expect([await page.isVisible('.notice'), ...whileLearning, ...(await faultsAt(page, sizes))]).toEqual([true]);
});
