import { expect, test } from 'vitest';
import { BAD_NETWORK, createMatch, hashesOf, mean } from './peers.js';

test.each([
  ['a late start', { delay: 50 }, { startsAt: 700 }],
  ['a clock that is 1% fast', { delay: 50 }, { speed: 1.01 }],
  ['a clock that is 1% slow, and jitter', { delay: 40, jitter: 20 }, { speed: 0.99 }],
  ['a longer input delay', { delay: 50 }, { inputDelay: 3 }],
  ['20% loss', { delay: 50, loss: 0.2 }, { speed: 1.01 }],
])('at a round trip of 100 ms, with %s, rollback depths are within one tick', (name, conditions, options) => {
  const { join, playTo, peers, network } = createMatch(2, conditions);
  join({ inputDelay: 1 });
  join({ inputDelay: 1, ...options });
  playTo(1800);
  const [first, second] = peers.map(({ rollback }) => mean(rollback.map(({ depth }) => depth)));
  console.log(`With ${name}: mean depths of ${first.toFixed(2)} and ${second.toFixed(2)}`);
  expect(Math.abs(first - second)).toBeLessThan(1);
  expect(network.now - (options.startsAt ?? 0), 'how long 30 s of play took').toBeLessThan(31_000);
  expect(Math.abs(peers[0].net.connections[1].ping - 100)).toBeLessThanOrEqual(17);
});

test('a spectator that joins a minute late catches up on a bad network, and stays close', () => {
  const { join, joinAll, playTo, network } = createMatch(2, BAD_NETWORK);
  const [player] = joinAll();
  playTo(3600);
  const spectator = join();
  network.run(8000);
  const { tick } = spectator.net;
  expect(player.net.tick - tick).toBeLessThan(60);
  expect(hashesOf(spectator, tick)).toEqual(hashesOf(player, tick));
  expect([spectator.rollback, spectator.desync]).toEqual([[], []]);
});
