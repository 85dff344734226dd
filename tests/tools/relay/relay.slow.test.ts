import { once } from 'node:events';
import { RNGService } from 'excalibur-scabbard/core';
import { expect, onTestFinished, test } from 'vitest';
import { busyRooms, spawnRelay } from '../../../tools/bench/net/busy-rooms.js';
import { memoryInUse, randomBytes } from '../../support/fuzz.js';
import { openRelay, until } from './members.js';

const COUNT = Number(process.env.MESSAGES ?? 10_000) / 20;

test('scabbard relay holds 200 busy rooms, loses nothing, mixes nothing, and ends when it is asked to', async () => {
  const relay = await spawnRelay();
  onTestFinished(relay.stop);
  const { sent, received, strays, delays } = await busyRooms(relay.url, 200, 120);
  console.log(`200 rooms: a delay of ${delays.p50.toFixed(1)} ms, and ${delays.p99.toFixed(1)} ms at p99`);
  expect({ sent, received, strays }).toEqual({ sent: 48_000, received: 48_000, strays: 0 });
  expect(await relay.stop()).toBe(0);
});

test('cut, random and oversized frames disturb no other room, and make no memory grow', async () => {
  const { join } = await openRelay();
  const random = new RNGService(1).stream('fuzz');
  const [a, b] = [await join('calm'), await join('calm')];
  const some = (most) => randomBytes(random, random.randiRange(0, most));
  const faults = [
    (socket) => socket.send(some(300)),
    (socket) => socket.send(new Uint8Array(random.randiRange(16_385, 100_000))),
    (socket) => socket.send(some(50), { binary: false }),
    (socket) => socket.send(some(50), { fin: false }),
    (socket) => socket._socket.write(some(300)),
    // A frame that promises 1,000 bytes.
    (socket) => socket._socket.write(Uint8Array.of(0x82, 0xfe, 3, 232, ...some(300))),
  ];
  const fuzz = async (count) => {
    for (let i = 0; i < count; i++) {
      const pair = [await join(`room-${i}`), await join(`room-${i}`)];
      for (const { socket } of pair) {
        for (let n = 0; n < 3; n++) faults[random.randiRange(0, faults.length - 1)](socket.on('error', () => {}));
        socket._socket.end();
      }
      await Promise.all(pair.map(({ socket }) => new Promise((resolve) => socket.on('close', resolve))));
    }
    return memoryInUse();
  };
  const before = await fuzz(400);
  const growth = (await fuzz(COUNT)) - before;
  console.log(`${2 * COUNT} bad connections grew memory by ${Math.round(growth / 1000)} kB`);
  expect(growth).toBeLessThan(1_000_000);

  a.socket.send(Uint8Array.of(5));
  await until(() => b.messages.length);
  expect([a.messages, b.messages, b.notices.length]).toEqual([[], [[0, 5]], 1]);
});

test('a member that stops reading is ended before much piles up for it', async () => {
  const { join } = await openRelay({ rate: 1_000_000 });
  const [a, stuck] = [await join('room'), await join('room')];
  stuck.socket.pause();
  for (let megabytes = 0; a.notices.length < 3; megabytes++) {
    expect(megabytes).toBeLessThan(100);
    for (let i = 0; i < 64; i++) a.socket.send(new Uint8Array(16_384));
    a.socket.ping();
    await once(a.socket, 'pong');
  }
  stuck.socket.terminate();
  expect(a.notices[2].members).toEqual([1]);
});
