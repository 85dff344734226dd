// The move editor as a page of the built site, where it opens and downloads files.
import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { button, chooseFiles, dragOnStage, field, figures, SAMPLE_SHEET } from '../support/editor-page.js';
import { launchChromium, openPage, serveBuilt } from './support/browser.js';

const PATIENCE = { timeout: 180_000 };
const KNIGHT = 'tests/engine-plugin/moves/fixtures/knight-aseprite.json';
let site;
let browser;

beforeAll(async () => {
  [site, browser] = await Promise.all([serveBuilt('tools/editor/index.html'), launchChromium()]);
});

afterAll(() => Promise.all([browser.close(), site.close()]));

async function openEditor() {
  const { page, errors } = await openPage(browser, `${site.url}tools/editor/`);
  onTestFinished(async () => {
    await page.context().close();
    expect(errors).toEqual([]);
  });
  return page;
}

async function downloaded(page) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()]);
  return JSON.parse(readFileSync(await download.path(), 'utf8'));
}

const jsonFile = (name, text, encoding) => ({
  name,
  mimeType: 'application/json',
  buffer: Buffer.from(text, encoding),
});
const box = (width, height, x, y) => ({ shape: { kind: 'box', width, height }, offset: { x, y } });

it('plays the sample, and gives it back unchanged', async () => {
  const page = await openEditor();
  await button(page, 'Try a sample').click();
  await expect.poll(() => figures(page, 'Damage'), PATIENCE).toEqual(['15', '0']);
  expect(await downloaded(page)).toEqual(JSON.parse(readFileSync('tools/editor/sample/fencer.json', 'utf8')));
});

it('boxes are drawn, resized, moved and copied on whole pixels, and each gesture is one undo', async () => {
  const page = await openEditor();
  await chooseFiles(page, 'Choose files', SAMPLE_SHEET);
  await button(page, 'Use this grid').click();
  const start = await downloaded(page);
  const gestures = [
    () => dragOnStage(page, [24, 20], [33, 29]),
    () => dragOnStage(page, [34, 30], [38, 32]),
    () => dragOnStage(page, [30, 26], [32, 16]),
    () => page.keyboard.press('ArrowLeft'),
    // It begins on the hitbox that is selected.
    () => page.keyboard.press('u').then(() => dragOnStage(page, [29, 15], [20, 34])),
    () => page.keyboard.press('n'),
    () => page.keyboard.press(']'),
    async () => {
      for (const key of [',', 'v']) await page.keyboard.press(key);
      await dragOnStage(page, [35, 15], [35, 15]);
      for (const key of ['Control+c', '.', 'Control+v']) await page.keyboard.press(key);
    },
  ];
  for (const gesture of gestures) await gesture();
  const end = await downloaded(page);
  const drawn = { boxes: [box(14, 12, 8, -4)], hurtboxes: [box(10, 20, 1, 5)] };
  expect(end.attacks.attack.frames).toEqual([
    { ticks: 4, ...drawn },
    { ticks: 5, ...drawn },
  ]);

  for (const _ of gestures) await page.keyboard.press('Control+z');
  expect(await downloaded(page)).toEqual(start);
  for (const _ of gestures) await page.keyboard.press('Control+Shift+z');
  expect(await downloaded(page)).toEqual(end);
});

it('a number that a game would refuse is refused here, with the reason', async () => {
  const page = await openEditor();
  await button(page, 'Try a sample').click();
  await field(page, 'Frame', 'Ticks').fill('0');
  await page.keyboard.press('Enter');
  await page.getByRole('status').getByText('ticks').waitFor();
  expect(await field(page, 'Frame', 'Ticks').inputValue()).toBe('6');
});

it('opens an Aseprite export as Windows saves it, and keeps a name as text', async () => {
  const page = await openEditor();
  const text = readFileSync(KNIGHT, 'utf8').replace('"slash"', '"<b>épée</b>"').replaceAll('\n', '\r\n');
  await chooseFiles(page, 'Choose files', jsonFile('knight.json', `\uFEFF${text}`, 'utf16le'));
  await button(page, 'Only on keyed frames').click();
  await button(page, '<b>épée</b>').waitFor();
  await page.getByText('The sprite sheet knight.png is not open.').waitFor();
  const { frames } = (await downloaded(page)).attacks['<b>épée</b>'];
  expect(frames.map(({ boxes }) => boxes)).toEqual([
    undefined,
    undefined,
    [box(11, 5, 9.5, 0.5)],
    undefined,
    undefined,
  ]);
});

it('an Aseprite export that does not fit the open file is refused with the reason', async () => {
  const page = await openEditor();
  const sheet = { image: 'knight.png', frameWidth: 32, frameHeight: 32 };
  const moves = { format: 'scabbard-moves', version: 1, sheet, attacks: { slash: box(4, 4, 8, 0) }, sprites: {} };
  await chooseFiles(page, 'Choose files', jsonFile('moves.json', JSON.stringify(moves)));
  await chooseFiles(page, 'Open', KNIGHT);
  await button(page, 'Only on keyed frames').click();
  expect(await page.locator('.notices .error').textContent()).toContain('frames or shape, not both');
  expect(await downloaded(page)).toEqual(moves);
});

it('a file that it cannot use gets the cause, and leaves the open one alone', async () => {
  const page = await openEditor();
  await button(page, 'Try a sample').click();
  const before = await downloaded(page);
  const cases = [
    [jsonFile('package.json', '{ "name": "game" }'), 'File > Export Sprite Sheet'],
    [jsonFile('cut.json', '{\n"frames": ['), 'Line 2'],
    [{ name: 'hero.aseprite', mimeType: 'application/octet-stream', buffer: Buffer.alloc(8) }, "Aseprite's own format"],
    [{ name: 'hero.png', mimeType: 'image/png', buffer: Buffer.alloc(8) }, 'hero.png is not an image'],
  ];
  for (const [file, cause] of cases) {
    await chooseFiles(page, 'Open', file);
    expect(await page.getByRole('dialog').textContent()).toContain(cause);
    await button(page, 'OK').click();
  }
  expect(await downloaded(page)).toEqual(before);
});
