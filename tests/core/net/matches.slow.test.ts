// `MATCHES=200 npm run test:slow -- net/matches` is the long version.
import { RNGService } from 'excalibur-scabbard/core';
import { expect, onTestFinished, test } from 'vitest';
import { brawl, createMatch, hashesOf } from './peers.js';

const seeds = Array.from({ length: Number(process.env.MATCHES ?? 12) }, (_, i) => i + 1);
const TICKS = 600;

test.each(seeds)('match %i: every confirmed hash agrees, and equals a plain replay', async (seed) => {
  const random = new RNGService(seed).stream('set-up');
  const players = 2 + (seed % 3);
  // Every fourth match has the worst of everything.
  const upTo = (most) => (seed % 4 === 0 ? most : most * random.randf());
  const conditions = { delay: upTo(150), jitter: upTo(50), loss: upTo(0.2), repeats: upTo(0.1) };
  const { join, playTo, peers } = createMatch(players, conditions, seed);
  const start = async () => {
    const simulation = await brawl(players, seed);
    onTestFinished(simulation.dispose);
    return simulation;
  };
  const inputDelays = Array.from({ length: players + 1 }, () => random.randiRange(0, 3));
  for (const [seat, inputDelay] of inputDelays.entries()) {
    const speed = 1 + (seat % 2 ? 1 : -1) * upTo(0.01);
    join({
      simulation: await start(),
      inputDelay,
      maxRollback: random.randiRange(6, 12),
      speed,
      startsAt: 500 * random.randf(),
    });
  }
  playTo(TICKS);

  const inputs = peers[0].net.confirmedInputs().slice(0, TICKS);
  const plain = await start();
  const replay = inputs.map((each) => ({ result: plain.step(each), hash: plain.hash() }));
  for (const peer of peers) {
    expect(hashesOf(peer, TICKS)).toEqual(replay.map(({ hash }) => hash));
    expect(peer.confirmed.slice(0, TICKS).map(({ result }) => result)).toEqual(replay.map(({ result }) => result));
    expect([peer.desync, peer.dropped]).toEqual([[], []]);
  }
  for (const [seat, { played }] of peers.slice(0, players).entries()) {
    const delay = inputDelays[seat];
    expect(inputs.slice(delay).map((each) => each[seat])).toEqual(played.slice(0, TICKS - delay));
  }
  expect(replay.filter(({ result }) => result > 0).length, 'ticks with a hit').toBeGreaterThan(3);
});
