import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { launchChromium, openPage, serveBuilt } from './support/browser.js';

const PAGE = 'tests/browser/audio/index.html';
/** The mixer's ceiling, in dB below full scale. */
const CEILING = -0.4;
const PATIENCE = 120_000;

let site;
let browser;
beforeAll(async () => {
  [site, browser] = await Promise.all([serveBuilt(PAGE), launchChromium()]);
});
afterAll(() => Promise.all([browser?.close(), site?.close()]));

describe("Tallow's sound, rendered offline", () => {
  let page;
  beforeAll(async () => {
    ({ page } = await openPage(browser, site.url + PAGE));
    await page.evaluate(() => studio.audio.dispose());
  });
  afterAll(() => page.close());

  it('makes every effect audible, unclipped and finite', async () => {
    for (const name of await page.evaluate(() => Object.keys(studio.SOUNDS))) {
      const { peak, tail } = await page.evaluate(
        async (sound) => studio.levelsOf(await studio.renderSound(sound)),
        name,
      );
      expect.soft(peak, name).toBeGreaterThan(-33);
      expect.soft(peak, name).toBeLessThan(-1);
      expect.soft(tail, name).toBeLessThan(-45);
    }
  });

  it('places a sound to its side, quieter with distance, and not at all out of earshot', async () => {
    const [near, far, gone] = await page.evaluate(() =>
      Promise.all([70, 400, 600].map(async (x) => studio.levelsOf(await studio.renderSound('orb', { x, y: 0 })))),
    );
    expect(far.right).toBeGreaterThan(far.left + 3);
    expect(far.peak).toBeLessThan(near.peak - 6);
    expect(gone.peak).toBeLessThan(-100);
  });

  it('keeps every score quiet and unbroken', async () => {
    for (const name of await page.evaluate(() => Object.keys(studio.SCORES))) {
      const { seconds } = await page.evaluate(
        async (score) => studio.levelsOf(await studio.render(6, 0.25, ({ music }) => music.advance(score, true))),
        name,
      );
      expect.soft(Math.max(...seconds), name).toBeLessThan(-17);
      expect.soft(Math.min(...seconds.slice(1)), name).toBeGreaterThan(-38);
    }
  });

  it('cross-fades from one score to the next without a hole, and then to silence', async () => {
    const { seconds, tail } = await page.evaluate(async () => {
      const act = ({ music }, step) => music.advance(['ossuary', 'altar'][Math.floor(step / 16)]);
      return studio.levelsOf(await studio.render(14, 0.25, act));
    });
    expect(Math.min(...seconds.slice(1, 8))).toBeGreaterThan(-38);
    expect(tail).toBeLessThan(-80);
  });

  it('lets few of a horde sound, stays under the ceiling, and keeps room for a blow to the knight', async () => {
    const { peak, played, hurts } = await page.evaluate(async () => {
      const horde = Object.keys(studio.SOUNDS).filter((name) => studio.SOUNDS[name].rank !== 'vital');
      const counts = { played: 0, hurts: 0 };
      const buffer = await studio.render(3.01, 0.05, ({ music, voices }, step) => {
        music.advance('boss', true);
        for (let i = 0; i < 500; i++) counts.played += voices.play(horde[i % horde.length]);
        if (step % 10 === 5) counts.hurts += voices.play('hurt');
      });
      return { ...studio.levelsOf(buffer), ...counts };
    });
    expect(played).toBeGreaterThan(30);
    expect(played).toBeLessThan(300);
    expect(hurts).toBe(6);
    expect(peak).toBeLessThan(CEILING);
  });
});

describe("Tallow's sound, live", () => {
  it('starts at the first gesture with no warning, and follows volume, pause and visibility', async () => {
    const page = await browser.newPage();
    page.setDefaultTimeout(PATIENCE);
    const messages = [];
    page.on('console', (message) => messages.push(message.text()));
    page.on('pageerror', (error) => messages.push(String(error)));
    await page.goto(site.url + PAGE);
    await expect.poll(() => messages, { timeout: PATIENCE }).toEqual(['waited']);

    const until = (condition) => page.waitForFunction(condition, undefined, { polling: 50 });
    const untilState = (state) => until(`studio.contexts[0].state === '${state}'`);
    await page.mouse.click(10, 10);
    await until(() => studio.meter() > -40);

    await page.evaluate(() => (studio.settings.musicVolume = 0));
    await until(() => studio.meter() < -70);
    // Asked for again on each look, because a busy machine could sleep through one sound.
    await until(() => {
      studio.events.publish('boss_died', { bossId: 'sexton' });
      return studio.meter() > -30;
    });

    await page.evaluate(() => studio.audio.setPaused(true));
    await untilState('suspended');
    await until(() => {
      studio.audio.playUi('confirm');
      return studio.contexts[0].state === 'running';
    });
    await page.evaluate(() => {
      studio.audio.setPaused(false);
      Object.defineProperty(document, 'hidden', { value: true });
      document.dispatchEvent(new Event('visibilitychange'));
    });
    await untilState('suspended');

    await page.evaluate(() => studio.audio.dispose());
    await untilState('closed');
    expect(messages).toEqual(['waited', 'context made after a gesture: true']);
    await page.close();
  });
});
