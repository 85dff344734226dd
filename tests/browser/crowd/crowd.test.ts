// A painter's graphics go through Excalibur one by one, so each is the reference for the same graphics instanced.
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { launchChromium, openPage, serveBuilt } from '../support/browser.js';

const PAGE = 'tests/browser/crowd/index.html';
/** A pixel whose centre lies on the edge of a texel or a sprite may fall either way. */
const MOST_DIFFERENT = 0.002;
let site, browser;

beforeAll(async () => {
  site = await serveBuilt(PAGE);
  browser = await launchChromium();
});

afterAll(async () => {
  await browser?.close();
  await site?.close();
});

async function inPage(work, argument?) {
  const { page, errors } = await openPage(browser, site.url + PAGE);
  onTestFinished(() => page.context().close());
  await page.waitForFunction('window.crowd');
  const result = await page.evaluate(work, argument);
  expect(errors).toEqual([]);
  return result;
}

test.each([
  ['smoothed', {}],
  ['as pixel art', { pixelArt: true }],
  ['snapped to pixels', { snapToPixel: true, antialiasing: false }],
  ['with no draw sorting', { useDrawSorting: false }],
])('units and shots look the same instanced as one by one, %s', async (_name, options) => {
  const seen = await inPage(async (options) => {
    const { scene, graphics, picture, addUnits } = await crowd.start(options);
    addUnits(900);
    Object.assign(scene.camera, { zoom: 1.3, rotation: 0.1 });
    const fast = picture({ units: graphics, shots: { dart: graphics.sheet2 } });
    const plain = picture({ units: ({ kind }) => graphics[kind], shots: () => graphics.sheet2 });
    const [unflipped, unflashed] = [{ flip: false }, { flashTicks: 0 }].map((without) =>
      picture({ units: graphics, shots: { dart: graphics.sheet2 }, ...without }),
    );
    const [same, ...others] = [plain, unflipped, unflashed].map((other) => crowd.difference(fast, other));
    return { same, others, instanced: [fast.instanced, plain.instanced] };
  }, options);
  expect(seen.instanced[0]).toBeGreaterThan(900);
  expect(seen.instanced[1]).toBe(0);
  expect(seen.same).toBeLessThan(MOST_DIFFERENT);
  expect(Math.min(...seen.others)).toBeGreaterThan(0.05);
});

test('a 2D canvas shows the same animation frames, flips and flashes', async () => {
  const { difference, instanced } = await inPage(async () => {
    const pictures = [];
    for (const isCanvas of [false, true]) {
      const { graphics, picture, addUnits } = await crowd.start({ isCanvas, isSimple: true, antialiasing: false });
      addUnits(900);
      pictures.push(picture({ units: graphics }));
    }
    return { difference: crowd.difference(...pictures), instanced: pictures.map(({ instanced }) => instanced > 0) };
  });
  expect(instanced).toEqual([true, false]);
  expect(difference).toBeLessThan(MOST_DIFFERENT);
});

test("the Arena's enemies are instanced, in more than one batch", async () => {
  const { difference, instanced } = await inPage(async () => {
    const { scene, scabbard, graphics, picture } = await crowd.start({ antialiasing: false });
    const { run } = scabbard.attach(scene);
    run.startRun(1);
    const random = (i) => (Math.sin(i) + 1) * 150;
    for (let i = 0; run.liveEnemies.length < 17_000; i++) run.spawnEnemyAt({ x: random(i), y: random(i * i) });
    const ids = new Set(run.liveEnemies.map(({ enemyId }) => enemyId));
    const enemies = Object.fromEntries([...ids].map((id, i) => [id, graphics[`sheet${i}`]]));
    const fast = picture({ enemies, props: undefined, margin: 5000 });
    const plain = picture({ enemies: ({ enemyId }) => enemies[enemyId], props: undefined, margin: 5000 });
    return { difference: crowd.difference(fast, plain), instanced: fast.instanced };
  });
  expect(instanced).toBeGreaterThanOrEqual(17_000);
  expect(difference).toBeLessThan(MOST_DIFFERENT);
});

test('the picture comes back after the WebGL context is lost', async () => {
  const { difference, instanced } = await inPage(async () => {
    const { engine, graphics, picture, addUnits } = await crowd.start();
    addUnits(900);
    const before = picture({ units: graphics });
    const extension = engine.canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    const after = (event, cause) =>
      new Promise((resolve) => {
        engine.canvas.addEventListener(event, () => setTimeout(resolve));
        cause();
      });
    await after('webglcontextlost', () => extension.loseContext());
    await after('webglcontextrestored', () => extension.restoreContext());
    const restored = picture({ units: graphics });
    return { difference: crowd.difference(before, restored), instanced: restored.instanced };
  });
  expect(instanced).toBeGreaterThan(800);
  expect(difference).toBe(0);
});
