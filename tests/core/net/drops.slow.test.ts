import { RNGService } from 'excalibur-scabbard/core';
import { Rollback } from 'excalibur-scabbard/net';
import { expect, test } from 'vitest';
import { BAD_NETWORK, createMatch, GONE, hashesOf, IDLE, tally } from './peers.js';

const QUICK = { timeoutTicks: 90 };
const seeds = Array.from({ length: Number(process.env.MATCHES ?? 12) }, (_, i) => i + 1);

/** They play on for a while, and must then have one story of who was dropped, and when. */
function expectSameEnd({ playTo }, survivors, gone) {
  const ticks = Math.max(...survivors.map(({ net }) => net.tick)) + 200;
  playTo(ticks, survivors);
  const story = ({ dropped }) => dropped.toSorted((a, b) => a.player - b.player);
  const [first] = survivors;
  expect(story(first).map(({ player }) => player)).toEqual(gone.toSorted((a, b) => a - b));
  for (const peer of survivors) {
    expect([story(peer), hashesOf(peer, ticks), peer.desync]).toEqual([story(first), hashesOf(first, ticks), []]);
  }
  const inputs = first.net.confirmedInputs();
  for (const { player, tick } of first.dropped) {
    expect([inputs[tick - 1]?.[player].isGone, inputs[tick][player]]).toEqual([undefined, GONE]);
  }
}

test.each(seeds)('match %i: a dropped player ends the same way for all the others', (seed) => {
  const random = new RNGService(seed).stream('failures');
  const players = 2 + (seed % 3);
  const match = createMatch(players, BAD_NETWORK, seed);
  const { network, peers } = match;
  match.joinAll(players + 1, QUICK);
  match.playTo(40);

  // Its links fail one by one, so each survivor has another number of its inputs.
  const gone = [random.randiRange(0, players - 1)];
  const failsAt = peers.map(() => network.now + 200 * random.randf());
  network.isUp = (from, to) => from !== gone[0] || network.now < failsAt[to];
  network.run(200);
  peers[gone[0]].isRunning = false;
  if (players === 4) {
    // Another goes at about the time when they agree on the first.
    network.run(1200 + 600 * random.randf());
    gone.push((gone[0] + 1) % players);
    peers[gone[1]].isRunning = false;
  }
  expectSameEnd(
    match,
    peers.filter((_, seat) => !gone.includes(seat)),
    gone,
  );
});

test('a short silence is reported, and then forgotten', () => {
  const { joinAll, playTo, network } = createMatch(2);
  const [a, b] = joinAll();
  playTo(30);
  b.isRunning = false;
  network.run(3000);
  expect([a.silent, a.net.connections[1].status]).toEqual([[{ player: 1 }], 'silent']);
  b.isRunning = true;
  playTo(200);
  expect([a.dropped, a.net.connections[1].status, hashesOf(a, 200)]).toEqual([[], 'connected', hashesOf(b, 200)]);
});

test('a tab that was hidden for too long learns that it was dropped, and plays no more', () => {
  const match = createMatch(3);
  const [a, b, hidden] = match.joinAll(3, QUICK);
  match.playTo(30);
  hidden.isRunning = false;
  match.network.run(3000);
  hidden.isRunning = true;
  const { tick } = hidden.net;
  expectSameEnd(match, [a, b], [2]);
  expect([hidden.dropped, hidden.net.tick, hidden.net.connections[2].status]).toEqual([a.dropped, tick, 'dropped']);
});

test('a player who hears nobody is the one that is dropped', () => {
  const match = createMatch(3, BAD_NETWORK);
  const [, ...others] = match.joinAll(4, QUICK);
  match.playTo(30);
  match.network.isUp = (_, to) => to !== 0;
  expectSameEnd(match, others, [0]);
});

test('a player who drops another by itself is the one that is dropped', () => {
  const match = createMatch(3);
  const [first, ...others] = match.joinAll(3, QUICK);
  match.playTo(30);
  first.net.drop(1);
  expectSameEnd(match, others, [0]);
});

test('when all call drop, the match goes on with no timeout', () => {
  const match = createMatch(3);
  const [gone, ...others] = match.joinAll(4, { timeoutTicks: 1_000_000 });
  match.playTo(30);
  gone.isRunning = false;
  for (const { net } of others) net.drop(0);
  expectSameEnd(match, others, [0]);
});

test('a page that starts afresh in a seat neither joins the match nor holds it up', () => {
  const match = createMatch(2);
  const [a, b] = match.joinAll(2, QUICK);
  match.playTo(30);
  b.isRunning = false;
  const send = (bytes) => match.network.broadcast(1, bytes);
  const fresh = new Rollback({
    simulation: tally(),
    players: 2,
    local: 1,
    idleInput: IDLE,
    droppedInput: GONE,
    send,
    ...QUICK,
  });
  match.network.add({ tick: () => fresh.advance(IDLE), receive: (bytes, from) => fresh.receive(bytes, from) });
  expectSameEnd(match, [a], [1]);
  expect(fresh.tick).toBe(0);
});
