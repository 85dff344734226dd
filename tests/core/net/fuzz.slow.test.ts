import { RNGService } from 'excalibur-scabbard/core';
import { expect, test } from 'vitest';
import { decode, encode, MAX_MESSAGE_BYTES } from '../../../core/net/wire.js';
import { memoryInUse, randomBytes } from '../../support/fuzz.js';
import { createMatch, hashesOf } from './peers.js';

const COUNT = Number(process.env.MESSAGES ?? 10_000);
const ODD_VALUES = [0, 1, 2, 3, 4, -1, 0.5, 1000, 2 ** 31, 1e308, null, true, '', '{', '[]', [], [0, 0, 0], {}];

/** A match of three players and a spectator, and real messages of each type from it. */
function startMatch(seed) {
  const match = createMatch(3, { delay: 30 }, seed);
  const real = [];
  const broadcast = match.network.broadcast.bind(match.network);
  match.network.broadcast = (from, bytes) => (real.length < 300 && real.push(bytes), broadcast(from, bytes));
  match.joinAll(4, { timeoutTicks: 60 });
  match.playTo(90);
  const random = new RNGService(seed).stream('fuzz');
  const pick = (list) => list[Math.floor(list.length * random.randf())];
  const header = real[0].subarray(0, 4);
  const nested = new TextEncoder().encode('['.repeat(8000) + ']'.repeat(8000));
  const spaces = new Uint8Array(4 * MAX_MESSAGE_BYTES).fill(32);

  const broken = () => {
    const bytes = pick(real);
    return pick([
      () => bytes.subarray(0, random.randiRange(0, bytes.length - 1)),
      () => randomBytes(random, random.randiRange(0, 200)),
      () => Buffer.concat([header, randomBytes(random, random.randiRange(0, 200))]),
      () => Buffer.concat([bytes, spaces]),
      () => Buffer.concat([header, nested]),
    ])();
  };

  /** A whole message that is new, with one value in it changed. */
  const lie = () => {
    const message = decode(pick(real));
    if (message.type === 'status') Object.assign(message, { frame: 1000 + lies, tick: 1000 + lies++ });
    for (let holder = message; ; ) {
      const key = pick(Object.keys(holder)) ?? 0;
      if (holder[key] && typeof holder[key] === 'object' && random.randf() < 0.8) holder = holder[key];
      else {
        holder[key] = pick(ODD_VALUES);
        return encode(message);
      }
    }
  };
  let lies = 0;
  return { ...match, broken, lie, pick };
}

test('cut, random and oversized messages change nothing in a match', () => {
  const { peers, network, playTo, broken, pick } = startMatch(1);
  for (let i = 0; i < COUNT; i++) {
    pick(peers).net.receive(broken(), pick([undefined, 0, 1, 2, 3]));
    if (i % 100 === 0) network.run(17);
  }
  playTo(300);
  for (const peer of peers) {
    expect([hashesOf(peer, 300), peer.desync, peer.dropped, peer.refused]).toEqual([
      hashesOf(peers[0], 300),
      [],
      [],
      [],
    ]);
  }
});

test('lies from a member that is no player change nothing either', () => {
  const { peers, network, playTo, lie, pick } = startMatch(2);
  for (let i = 0; i < COUNT; i++) {
    pick(peers).net.receive(lie(), 4);
    if (i % 100 === 0) network.run(17);
  }
  playTo(300);
  for (const peer of peers) {
    expect([hashesOf(peer, 300), peer.desync, peer.dropped, peer.refused]).toEqual([
      hashesOf(peers[0], 300),
      [],
      [],
      [],
    ]);
  }
});

test.each([3, 4, 5, 6, 7])('lies in the name of any player cause no throw, and undo no confirmed tick (%i)', (seed) => {
  const { peers, network, lie, pick } = startMatch(seed);
  const before = peers.map(({ net }) => net.confirmedInputs().slice(0, 90));
  for (let i = 0; i < COUNT / 5; i++) {
    pick(peers).net.receive(lie());
    if (i % 10 === 0) network.run(17);
  }
  expect(peers.map(({ net }) => net.confirmedInputs().slice(0, 90))).toEqual(before);
});

test('no message makes memory grow', () => {
  const { peers, broken, lie, pick } = startMatch(8);
  const flood = (count) => {
    for (let i = 0; i < count; i++) pick(peers).net.receive(pick([broken, lie])());
    return memoryInUse();
  };
  const before = flood(5000);
  const growth = flood(3 * COUNT) - before;
  console.log(`${3 * COUNT} bad messages grew memory by ${Math.round(growth / 1000)} kB`);
  expect(growth).toBeLessThan(500_000);
});
