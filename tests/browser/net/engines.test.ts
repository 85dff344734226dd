import { expect, onTestFinished, test, vi } from 'vitest';
import { Match } from '../../../examples/spar/rules/match.js';
import { spawnRelay } from '../../../tools/bench/net/busy-rooms.js';
import { launchChromium, openPage, serveBuilt } from '../support/browser.js';
import { openInFirefox } from '../support/firefox.js';

const PAGE = 'tests/browser/net/index.html';

test('Chromium plays Firefox through scabbard relay, to the final hash of a replay in Node', async () => {
  const [site, relay, chromium] = await Promise.all([serveBuilt(PAGE), spawnRelay(), launchChromium()]);
  onTestFinished(() => Promise.all([chromium.close(), relay.stop(), site.close()]));
  const url = `${site.url}${PAGE}?room=${relay.url}room`;
  const { page, errors } = await openPage(chromium, url);
  const firefox = await openInFirefox(url);
  const results = await Promise.all(
    [page, firefox].map((each) =>
      vi.waitUntil(() => each.evaluate(() => window.report), { timeout: 550_000, interval: 500 }),
    ),
  );

  const { inputs } = results[0];
  expect(results.map(({ ending }) => ending)).toEqual([undefined, undefined]);
  const match = await Match.create();
  onTestFinished(() => match.dispose());
  for (const each of inputs) match.step(each);
  const rollbacks = results.map((result) => result.rollbacks);
  console.log(`${inputs.length} ticks, with ${rollbacks.join(' and ')} rollbacks, end in ${match.hash()}`);
  expect(results).toMatchObject([{ hash: match.hash() }, { hash: match.hash(), inputs }]);
  expect([match.state.phase, rollbacks[0] + rollbacks[1] > 0, errors, firefox.errors]).toEqual([
    'matchOver',
    true,
    [],
    [],
  ]);
});
