// No press that was meant for one screen acts on the next.
import { beforeAll, expect, test } from 'vitest';
import { centreOf, handsOn } from './hands.js';
import {
  button,
  eventually,
  focused,
  lesson,
  lessonsLearned,
  nextFrames,
  PHONE,
  savedKnight,
  stored,
  useTallow,
  whereIs,
} from './support.js';
import { TOUR_QUERY, tourOf, tourStart } from './tour.js';

const { open } = useTallow();

let start;
beforeAll(async () => void (start = await tourStart()));

/** Counts the presses that get as far as the page, wherever they land. */
function countPresses() {
  window.presses = 0;
  for (const type of ['pointerdown', 'keydown']) document.addEventListener(type, () => window.presses++, true);
}

test.for([
  ['doubleClick', {}],
  ['doubleTap', PHONE],
  ['doubleEnter', {}],
])('a %s on each control that changes the screen changes it once', async ([gesture, device]) => {
  const page = await open(TOUR_QUERY, { ...start.options, ...device });
  await page.evaluate(countPresses);
  const hands = await handsOn(page);
  for (const [i, { act, find, leadsTo }] of tourOf({ hasPauseButton: device === PHONE }).entries()) {
    if (act) {
      await act(page);
      continue;
    }
    const control = find(page);
    if (gesture === 'doubleEnter') await control.focus();
    await page.evaluate(() => (window.presses = 0));
    await hands[gesture](control);
    const seen = [await whereIs(page), await page.evaluate(() => window.presses)];
    expect(seen, `step ${i}: ${String(control)}`).toEqual([
      typeof leadsTo === 'string' ? leadsTo : expect.stringMatching(leadsTo),
      1,
    ]);
  }
});

test('a double click counts twice on a control that stays, and does not bind a slot that it has just opened', async () => {
  const page = await open();
  const hands = await handsOn(page);
  await button(page, 'Settings').click();
  await hands.doubleClick(page.getByRole('switch', { name: 'Damage numbers' }));
  expect((await stored(page)).profile.data.settings.damageNumbers).toBe(true);
  await button(page, 'Controls').evaluate((tab) => tab.click());
  await hands.doubleClick(button(page, /^Heal, key 1/));
  expect(await focused(page)).toBe('Heal, key 1: Press…');
});

test('a double click on Dismiss does not press what moves up into its place', async () => {
  const page = await open(`?seed=${'7'.repeat(99)}`, start.options);
  await button(page, /Continue/).click();
  await (await handsOn(page)).doubleClick(button(page, 'Dismiss'));
  expect([await page.locator('.notice').count(), await whereIs(page)]).toEqual([0, 'altar']);
});

test('one thumb walks while another dodges, pauses and resumes', async () => {
  const page = await open('', PHONE);
  await button(page, 'New run').tap();
  await button(page, 'Descend').tap();
  await lesson(page, 'Drag on the left');
  const { x } = (await stored(page)).run.snapshot.now.encounter.player.fighter;

  const { touch, pause } = await handsOn(page);
  const thumb = { id: 0, x: 160, y: 250 };
  const tapBesideThumb = async (name) => {
    const finger = { id: 1, ...(await centreOf(button(page, name))) };
    pause();
    await touch('touchStart', thumb, finger);
    await touch('touchEnd', finger);
    await nextFrames(page);
  };
  await touch('touchStart', { ...thumb, x: 100 });
  await touch('touchMove', thumb);
  await lesson(page, 'Strike');
  await tapBesideThumb('Dodge');
  await eventually(() => lessonsLearned(page)).toContain('dodge');
  await tapBesideThumb('Pause');
  expect((await savedKnight(page)).x).toBeGreaterThan(x + 20);
  await tapBesideThumb('Resume');
  expect(await whereIs(page)).toBe('fight');
});

test('two fingers on both answers of a question give one answer', async () => {
  const page = await open('', { ...start.options, ...PHONE });
  await button(page, 'New run').tap();
  await button(page, 'Descend').tap();
  const { touch } = await handsOn(page);
  const yes = { id: 0, ...(await centreOf(button(page, 'Begin a new run'))) };
  const no = { id: 1, ...(await centreOf(button(page, 'Keep my run'))) };
  await touch('touchStart', yes);
  await touch('touchStart', yes, no);
  for (const finger of [no, yes]) await touch('touchEnd', finger);
  await nextFrames(page);
  expect([await whereIs(page), (await stored(page)).run.snapshot.now.tick]).toEqual(['new-run', start.run.tick]);
});
