// A short match as release 0.2.0 spoke it. A failure here is a fault in the code: never write the file again.
import { readFileSync } from 'node:fs';
import { RULES_VERSION } from 'excalibur-scabbard/core';
import { Rollback } from 'excalibur-scabbard/net';
import { expect, test } from 'vitest';
import { tally } from './peers.js';

/** A message on each line, with its header. Peers of other rules refuse each other, so the keys take today's. */
const SPOKEN = readFileSync('tests/fixtures/net/wire-1.txt', 'utf8')
  .replaceAll('"key":"2:', `"key":"${RULES_VERSION}:`)
  .trimEnd()
  .split(/\r?\n/);

function peer(local, send) {
  return new Rollback({ simulation: tally(), players: 2, local, idleInput: 0, inputDelay: 0, matchId: 7, send });
}

test('two players, of whom one is dropped, and a spectator say what version 1 said', () => {
  const said = [];
  const peers = [0, 1, null].map((local, seat) =>
    peer(local, (bytes) => {
      said.push(new TextDecoder().decode(bytes));
      for (const other of peers) if (other !== peers[seat]) other.receive(bytes, seat);
    }),
  );
  for (let frame = 0; frame < 10; frame++) {
    if (frame === 5) peers[0].drop(1);
    peers[0].advance(frame >> 1);
    if (frame < 5) peers[1].advance({ x: 1 });
    peers[2].advance();
  }
  expect(said).toEqual(SPOKEN);
});

test('a spectator plays the match from the messages of version 1', () => {
  const spectator = peer(null, () => {});
  const events = [];
  for (const name of ['dropped', 'desync', 'refused']) spectator.on(name, (event) => events.push([name, event]));
  for (const line of SPOKEN) spectator.receive(new TextEncoder().encode(line));
  while (spectator.advance());
  const second = (tick) => (tick < 5 ? { x: 1 } : 0);
  expect(spectator.confirmedInputs()).toEqual([0, 1, 1, 2, 2, 3, 3, 4, 4].map((first, tick) => [first, second(tick)]));
  expect(events).toEqual([['dropped', { player: 1, tick: 5 }]]);
});
