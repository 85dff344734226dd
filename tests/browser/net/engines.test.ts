import { expect, onTestFinished, test } from 'vitest';
import { Match } from '../../../examples/spar/rules/match.js';
import { spawnRelay } from '../../../tools/bench/net/busy-rooms.js';
import { launchChromium, openPage, serveBuilt } from '../support/browser.js';
import { openInFirefox, serveWork } from '../support/firefox.js';

const PAGE = 'tests/browser/net/index.html';

test('Chromium plays Firefox through scabbard relay, to the final hash of a replay in Node', async () => {
  const [site, relay, chromium] = await Promise.all([serveBuilt(PAGE), spawnRelay(), launchChromium()]);
  onTestFinished(() => Promise.all([chromium.close(), relay.stop(), site.close()]));
  const [first, second] = await Promise.all([0, 1].map(() => serveWork(site.url + PAGE, { url: `${relay.url}room` })));
  const { errors } = await openPage(chromium, first.url);
  const results = await Promise.race([Promise.all([first.result, second.result]), openInFirefox(second.url)]);

  const { inputs } = results[0];
  expect(results.map(({ ending }) => ending)).toEqual([undefined, undefined]);
  const match = await Match.create();
  onTestFinished(() => match.dispose());
  for (const each of inputs) match.step(each);
  const rollbacks = results.map((result) => result.rollbacks);
  console.log(`${inputs.length} ticks, with ${rollbacks.join(' and ')} rollbacks, end in ${match.hash()}`);
  expect(results).toMatchObject([
    { userAgent: expect.stringContaining('Chrome/'), hash: match.hash() },
    { userAgent: expect.stringContaining('Firefox/'), hash: match.hash(), inputs },
  ]);
  expect([match.state.phase, rollbacks[0] + rollbacks[1] > 0, errors]).toEqual(['matchOver', true, []]);
});
