import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { readPack } from 'excalibur-scabbard/node';
import { expect, test } from 'vitest';
import { scratch } from '../../support/pit.js';
import { ALL_PACKS, button, eventually, loaded, saveWhere, useTallow } from './support.js';

const { open } = useTallow();

const urlOf = (name) => `data:image/png;base64,${readFileSync(`examples/mod-art/${name}`, 'base64')}`;

async function openMods(page) {
  await loaded(page);
  await button(page, 'Settings').click();
  await button(page, 'Mods').click();
}

async function addMod(page, folder) {
  await openMods(page);
  await Promise.all([page.waitForEvent('load'), page.setInputFiles('[name=pack-folder]', folder)]);
}

/** The example's drone, with another size in its header. */
function resized(width, height) {
  const png = readFileSync('examples/mod-art/drone.png');
  png.writeUInt32BE(width, 16);
  png.writeUInt32BE(height, 20);
  return png;
}

test("a mod's name is text, and each picture past a limit is left out with the reason", async () => {
  const markup = '<img src=x onerror="document.title=1">';
  const folder = scratch()('odd');
  cpSync('examples/mod-art', folder, { recursive: true });
  const files = {
    'tall.png': resized(9000, 9000),
    'long.png': resized(32 * 9, 32),
    'heavy.png': Buffer.concat([resized(128, 32), Buffer.alloc(32_000)]),
    'cut.png': resized(128, 32).subarray(0, 40),
    'vector.svg': '<svg xmlns="http://www.w3.org/2000/svg" onload="alert(1)"/>',
  };
  for (const [name, bytes] of Object.entries(files)) writeFileSync(`${folder}/${name}`, bytes);
  const paths = ['./drone.png', ...Object.keys(files), 'absent.png'];
  const assets = Object.fromEntries(paths.map((path, i) => [`odd.${i}`, path]));
  const manifest = { id: 'odd', version: '1.0.0', displayName: markup, description: markup };
  writeFileSync(`${folder}/pack.json`, JSON.stringify({ manifest, assets }));

  const page = await open();
  await addMod(page, folder);
  await openMods(page);
  expect(await page.locator('.stored code').allTextContents()).toEqual([
    expect.stringMatching(/^tall\.png .* 9000 × 9000/),
    expect.stringMatching(/^long\.png .* 1 to 8 squares/),
    expect.stringMatching(/^heavy\.png .* 32 kB/),
    expect.stringMatching(/^cut\.png .* damaged/),
    expect.stringMatching(/^vector\.svg .* not a PNG/),
    expect.stringMatching(/^absent\.png .* not among the chosen files/),
  ]);
  await button(page, /^Remove/).click();
  expect([await page.textContent('.stored b'), await page.textContent('.question h2')]).toEqual([
    markup,
    `Remove ${markup}?`,
  ]);
  expect([await page.locator('img').count(), await page.title()]).toEqual([0, 'Tallow']);
});

/** Counts the pixels of the drone's stripes, as the page packs its sprites. */
function countStripes() {
  window.stripes = 0;
  const { putImageData } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.putImageData = function count(image, ...place) {
    const colours = new Set(new Uint32Array(image.data.buffer));
    // Dark soot beside bright brass and pale dust, which no creature of Tallow's has.
    if (image.width < 40 && [0xff221e2e, 0xff5ac1e9, 0xffe0dfe8].every((colour) => colours.has(colour)))
      window.stripes++;
    putImageData.call(this, image, ...place);
  };
}

test("the example's pictures are those of its card and its enemy", async () => {
  const packs = [...ALL_PACKS, readPack('examples/mod-pack'), readPack('examples/mod-art')];
  const meetsDrone = (run) =>
    run.liveEnemies.some(({ config }) => config.id === 'hive.drone') && run.debugApplySacrifice('hive.honeycomb').ok;
  const { save } = await saveWhere(meetsDrone, { packs });
  const page = await open('', { prepare: (blank) => blank.addInitScript(countStripes) });
  await addMod(page, 'examples/mod-pack');
  await page.evaluate((text) => localStorage.setItem('tallow.save', text), save);
  await addMod(page, 'examples/mod-art');
  await button(page, /Continue/).click();
  const emblem = page.locator('.card-list li:has-text("Honeycomb") .sprite');
  expect(await emblem.getAttribute('style')).toContain(urlOf('honeycomb.png'));
  await eventually(() => page.evaluate(() => window.stripes)).toBeGreaterThan(0);
});
