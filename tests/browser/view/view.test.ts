import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { launchChromium, openPage, serveBuilt } from '../support/browser.js';

const PAGE = 'tests/browser/view/index.html';
let site, browser;

beforeAll(async () => {
  site = await serveBuilt(PAGE);
  browser = await launchChromium();
});

afterAll(async () => {
  await browser?.close();
  await site?.close();
});

async function open(query, options) {
  const opened = await openPage(browser, site.url + PAGE + query, options);
  await opened.page.waitForFunction('window.bench');
  return opened;
}

describe.each([
  ['on a 2D canvas', '?plain', false],
  ["with WebGL and Excalibur's lighting", '?accelerated', true],
])('%s', (_name, query, isLit) => {
  test('the flame lights more of the room as integrity falls', async () => {
    const { page, errors } = await open(query);
    const seen = await page.evaluate(() => {
      const { run, reach, draw, brightness, engine, settings } = bench;
      settings.reducedMotion = true;
      reach('threshold');
      run.restore(run.snapshot());
      draw(2);
      const whole = brightness();
      for (const id of run.registry.sacrifices.keys()) run.debugApplySacrifice(id);
      draw(2);
      return { whole, melted: brightness(), isLit: engine.lighting.enabled };
    });
    expect(seen.isLit).toBe(isLit);
    expect(seen.whole).toBeGreaterThan(20);
    expect(seen.melted).toBeGreaterThan(seen.whole * 1.1);
    expect(errors).toEqual([]);
    await page.close();
  });
});

describe('a fight', () => {
  let page, errors;
  beforeAll(async () => ({ page, errors } = await open('?plain')));
  afterAll(() => page.close());

  test('comes out the same whether or not it is drawn', async () => {
    const [drawn, unseen] = await page.evaluate(() => {
      const { run, reach, skip, draw, brawl } = bench;
      return [true, false].map((isDrawn) => {
        reach('bone_gallery');
        skip(() => run.liveEnemies.some((enemy) => enemy.attack));
        const end = run.tick + 90;
        if (isDrawn) draw(90, brawl);
        skip(() => run.tick >= end);
        return run.snapshotHash();
      });
    });
    expect(drawn).toBe(unseen);
  });

  test("comes out the same, through an altar and a defeat, with a barrel's debris and without", async () => {
    const [littered, bare] = await page.evaluate(() => {
      const { run, scene, reach, skip, draw, brawl, win, settings } = bench;
      const debris = () => scene.actors.filter(({ name }) => name === 'debris');
      return [false, true].map((reducedMotion) => {
        settings.reducedMotion = reducedMotion;
        reach('kennels');
        const hashes = [];
        let [pieces, moved] = [0, 0];
        for (const end of [win, () => run.debugDamage(1e6)]) {
          run.spawnEnemyAt({ x: run.player.x + 20, y: run.player.y }, 'descent_barrel');
          run.liveEnemies.at(-1).die();
          for (let i = 0; i < 8; i++) run.spawnEnemyAt({ x: run.player.x - 70, y: run.player.y }, 'ghoul');
          skip(
            () => run.encounter.projectiles.some(({ age, config }) => age > config.armTicks - 3),
            () => ({}),
          );
          draw(12, brawl);
          const places = debris().map((piece) => [piece, piece.pos.clone()]);
          draw(12, brawl);
          pieces += places.length;
          moved += places.filter(([piece, place]) => piece.pos.distance(place) > 2).length;
          end();
          draw(12);
          hashes.push(run.snapshotHash());
          if (run.phase === 'sacrifice') run.confirmSacrifice(run.offeredSacrifice);
        }
        settings.reducedMotion = false;
        return { hashes, pieces, moved, phase: run.phase };
      });
    });
    expect([littered.pieces > 10, littered.moved > 5, bare.pieces, bare.phase]).toEqual([true, true, 0, 'result']);
    expect(littered.hashes).toEqual(bare.hashes);
  });

  test('is drawn as it was when it is restored from another floor', async () => {
    const [elsewhere, restored] = await page.evaluate(() => {
      const { run, reach, skip, draw, brawl, pixels, changedSince, settings } = bench;
      settings.reducedMotion = true;
      reach('open_grave');
      skip(() => run.boss.attack?.progress > 0.5);
      const saved = run.snapshot();
      run.restore(saved);
      draw(1);
      const before = pixels();
      reach('great_font');
      draw(30, brawl);
      const changed = changedSince(before);
      run.restore(saved);
      draw(1);
      settings.reducedMotion = false;
      return [changed, changedSince(before)];
    });
    expect(elsewhere).toBeGreaterThan(0.5);
    // Flames flicker on the view's own clock.
    expect(restored).toBeLessThan(0.01);
  });

  test('of every stage is drawn without an error, and so is its end', async () => {
    const darkest = await page.evaluate(() => {
      const { run, reach, win, skip, draw, brawl, brightness } = bench;
      const fights = run.registry.stages.filter(({ kind }) => kind !== 'sacrifice');
      const seen = fights.map(({ id }) => {
        reach(id);
        run.restore(run.snapshot());
        skip(() => run.encounter.projectiles.length || run.liveEnemies.some((enemy) => enemy.attack));
        draw(4, brawl);
        win();
        draw(2);
        return brightness();
      });
      return Math.min(...seen);
    });
    expect(darkest).toBeGreaterThan(20);
    expect(errors).toEqual([]);
  });
});

test('on a phone turned either way, the canvas fills the screen and a touch finds the knight', async () => {
  const { page } = await open('?plain', { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3 });
  await page.evaluate(() => bench.reach('threshold'));
  for (const viewport of [
    { width: 390, height: 844 },
    { width: 844, height: 390 },
  ]) {
    await page.setViewportSize(viewport);
    const { box, red } = await page.evaluate(() => {
      const { ex, engine, run, draw, pixels } = bench;
      draw(24);
      const box = engine.canvas.getBoundingClientRect().toJSON();
      const helm = engine.screen.worldToPageCoordinates(ex.vec(run.player.x - 2, run.player.y - 16));
      const { data, width } = pixels();
      const at = (Math.floor((helm.y / box.width) * width) * width + Math.floor((helm.x / box.width) * width)) * 4;
      return { box, red: data[at] };
    });
    expect(box).toMatchObject(viewport);
    expect(red).toBeGreaterThan(190);
  }
  await page.close();
});
