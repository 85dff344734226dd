import { Rollback } from 'excalibur-scabbard/net';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { decode, encode, MAX_MESSAGE_BYTES } from '../../../core/net/wire.js';
import { BAD_NETWORK, createMatch, hashesOf, IDLE, tally } from './peers.js';

/** A peer whose messages the test carries by hand. */
function peer(local, options = {}) {
  const sent = [];
  const events = [];
  const send = (bytes) => sent.push(bytes);
  const net = new Rollback({ simulation: tally(), players: 2, local, idleInput: 0, inputDelay: 0, send, ...options });
  for (const name of ['rollback', 'refused', 'dropped']) net.on(name, (event) => events.push(event));
  return { net, sent, events };
}

/** Two that have heard of each other, and have played nothing. */
function pair(options = {}) {
  const [a, b] = [peer(0, options), peer(1)];
  for (const { net } of [a, b]) net.advance(0);
  a.net.receive(b.sent[0]);
  b.net.receive(a.sent[0]);
  return [a, b];
}

describe('guessing', () => {
  test('nothing is played until every player has been heard', () => {
    const { net } = peer(0);
    for (let i = 0; i < 400; i++) expect(net.advance(1)).toBe(false);
    expect(net.connections.map(({ status }) => status)).toEqual(['connected', 'connecting']);
  });

  test('a wrong guess is played again from its tick, and each tick is confirmed once', () => {
    const steps = [];
    const step = (inputs, { tick, isRollback }) =>
      steps.push(`${tick}: ${inputs.join(' ')}${isRollback ? ' again' : ''}`);
    const [a, b] = pair({ simulation: { ...tally(), step } });
    const confirmed = [];
    a.net.on('confirmed', ({ tick, inputs, result }) => confirmed.push([tick, inputs, steps[result - 1]]));
    for (const input of [1, 2, 3]) a.net.advance(input);
    for (const input of [0, 7]) b.net.advance(input);
    a.net.receive(b.sent.at(-1));
    a.net.advance(4);

    expect(steps).toEqual(['0: 1 0', '1: 2 0', '2: 3 0', '1: 2 7 again', '2: 3 7 again', '3: 4 7']);
    expect([a.events, a.net.tick, a.net.confirmedTick]).toEqual([[{ tick: 1, depth: 2 }], 4, 2]);
    expect(confirmed).toEqual([
      [0, [1, 0], '0: 1 0'],
      [1, [2, 7], '1: 2 7 again'],
    ]);
    expect(a.net.confirmedInputs()).toEqual(confirmed.map(([, inputs]) => inputs));
  });

  test('it waits after maxRollback guesses', () => {
    const [a] = pair({ maxRollback: 3 });
    expect([1, 2, 3, 4, 5].map((input) => a.net.advance(input))).toEqual([true, true, true, false, false]);
  });

  test('an input delay that covers the trip leaves no rollbacks', () => {
    const { joinAll, playTo } = createMatch(2, { delay: 30 });
    const peers = joinAll(2, { inputDelay: 5 });
    playTo(120);
    expect(peers.flatMap(({ rollback }) => rollback)).toEqual([]);
  });

  test('an input that is changed afterwards, by the game or in step, stays as it was given', () => {
    const { join, playTo, peers } = createMatch(2);
    const input = { x: 0 };
    const game = tally();
    const step = (inputs) => (game.step(inputs), (inputs[0].x = -1));
    join({ decide: () => (input.x++, input), simulation: { ...game, step } });
    join();
    playTo(60);
    expect(hashesOf(peers[0], 60)).toEqual(hashesOf(peers[1], 60));
  });

  test('the longest inputs, all different, still fit in messages', () => {
    const { join, playTo, peers, network } = createMatch(4, { delay: 100 });
    let [count, largest] = [0, 0];
    const broadcast = network.broadcast.bind(network);
    network.broadcast = (from, bytes) => ((largest = Math.max(largest, bytes.length)), broadcast(from, bytes));
    for (let i = 0; i < 5; i++) join({ decide: () => String(count++).padEnd(254, '語'), maxRollback: 60 });
    playTo(20);
    expect(hashesOf(peers[4], 20)).toEqual(hashesOf(peers[0], 20));
    expect([largest > 12_000, largest <= MAX_MESSAGE_BYTES]).toEqual([true, true]);
  });
});

describe('the handshake', () => {
  test.each([{ key: { content: 2 } }, { players: 3 }, { idleInput: null }, { hashInterval: 2 }])(
    'refuses a peer with %j, once',
    (options) => {
      const [a, b] = [peer(0), peer(1, options)];
      for (let i = 0; i < 3; i++) {
        b.net.advance(0);
        a.net.receive(b.sent[i]);
        expect(a.net.advance(0)).toBe(false);
      }
      expect(a.events).toEqual([{ reason: 'key', player: 1 }]);
    },
  );

  test('compares the contents of a Map or a Set in the key', () => {
    const eventsWith = (ours, theirs) => {
      const [a, b] = [peer(0, { key: ours }), peer(1, { key: theirs })];
      b.net.advance(0);
      a.net.receive(b.sent[0]);
      return a.events;
    };
    const keyOf = (hp, mod) => ({ kinds: new Map([['bat', { hp }]]), mods: new Set([mod]) });
    expect(eventsWith(keyOf(1, 'a'), keyOf(1, 'a'))).toEqual([]);
    for (const other of [keyOf(2, 'a'), keyOf(1, 'b')])
      expect(eventsWith(keyOf(1, 'a'), other)).toEqual([{ reason: 'key', player: 1 }]);
  });

  test('refuses another wire format, and other rules', () => {
    const b = peer(1);
    b.net.advance(0);
    const message = decode(b.sent[0]);
    for (const bytes of [b.sent[0].with(3, 2), encode({ ...message, key: `9${message.key}` })]) {
      const a = peer(0);
      a.net.receive(bytes, 1);
      expect([a.net.advance(0), a.events]).toEqual([false, [{ reason: 'version', player: 1 }]]);
    }
  });

  test('ignores another match without a word', () => {
    const [a, b] = [peer(0, { matchId: 2 }), peer(1, { matchId: 1 })];
    b.net.advance(0);
    a.net.receive(b.sent[0]);
    expect([a.net.advance(0), a.events]).toEqual([false, []]);
  });

  test('a spectator with another key is told, and the players are not', () => {
    const { joinAll, join, playTo } = createMatch(2);
    const players = joinAll();
    const spectator = join({ key: 'other' });
    playTo(30, players);
    expect([spectator.net.tick, spectator.refused.length, players[0].refused]).toEqual([0, 2, []]);
  });

  test('version 1 of the wire format stays as it is', () => {
    const [a] = pair();
    a.net.advance(5);
    expect([...a.sent[1].subarray(0, 4)]).toEqual([0x53, 0x52, 0x42, 1]);
    const text = new TextDecoder().decode(a.sent[1].subarray(4)).replace(/"key":"\d+:/, '"key":"RULES:');
    expect(text).toMatchInlineSnapshot(
      `"{"match":"","key":"RULES:4131687935d32b36","type":"status","player":0,"frame":2,"tick":1,"confirmed":0,"cut":[],"have":[1,0],"compared":[0,0],"echo":[0,1],"spans":[{"player":0,"from":0,"runs":[["5",1]]}],"hashesFrom":0,"hashes":[]}"`,
    );
  });
});

describe('seats', () => {
  test('a member cannot speak for another player', () => {
    const [a, b] = pair();
    b.net.advance(9);
    for (const seat of [0, 2]) a.net.receive(b.sent[1], seat);
    a.net.advance(0);
    expect(a.net.confirmedTick).toBe(0);
    a.net.receive(b.sent[1], 1);
    a.net.advance(0);
    expect(a.net.confirmedInputs()).toEqual([[0, 9]]);
  });

  test.each([[[]], [[2]]])("a player cannot send a third one's inputs, with %j said to be cut", (cut) => {
    const { join, playTo, peers, network } = createMatch(3);
    const forge = (bytes) => {
      const status = decode(bytes);
      const spans = [...status.spans, { player: 2, from: 0, runs: [['"forged"', 1000]] }];
      network.broadcast(1, encode({ ...status, spans, cut }));
      network.broadcast(1, bytes);
    };
    for (const options of [{}, { send: forge }, {}]) join(options);
    playTo(60);
    expect(peers[0].net.confirmedInputs().flat()).not.toContain('forged');
    expect(peers.flatMap(({ dropped }) => dropped)).toEqual([]);
  });
});

describe('desyncs', () => {
  /** It goes wrong in one tick. */
  function altered(at) {
    const game = tally();
    return { ...game, step: (inputs, { tick }) => game.step(tick === at ? [] : inputs) };
  }

  test.each([2, 3, 4])('with %i players on a bad network, all report the tick within a second', (players) => {
    const { join, joinAll, network, peers } = createMatch(players, BAD_NETWORK, players);
    const odd = join({ simulation: altered(47) });
    const others = joinAll(players - 1);
    network.run(10_000, () => odd.net.tick > 47);
    network.run(1000);
    for (const { desync } of others) expect(desync).toEqual([{ tick: 47, player: 0 }]);
    expect(odd.desync.map(({ tick }) => tick)).toEqual(peers.slice(1).map(() => 47));
  });

  test('with a hashInterval, it is the next tick that is hashed', () => {
    const { join, playTo } = createMatch(2);
    const [odd] = [join({ simulation: altered(47), hashInterval: 10 }), join({ hashInterval: 10 })];
    playTo(80);
    expect(odd.desync).toEqual([{ tick: 50, player: 1 }]);
    expect(hashesOf(odd, 80).filter((hash) => hash !== undefined)).toHaveLength(8);
  });

  test('a spectator learns of its own, and disturbs no player', () => {
    const { join, joinAll, playTo } = createMatch(2);
    const [player] = joinAll();
    const spectator = join({ simulation: altered(20) });
    playTo(60);
    expect([spectator.desync.map(({ tick }) => tick >= 20), player.desync]).toEqual([[true], []]);
  });
});

describe('mistakes', () => {
  test.each([
    ['the same local twice', 0, (bytes) => [bytes], "is from player 0, as is this peer's local"],
    ["the relay's seat byte left on", 1, (bytes) => [Uint8Array.of(1, ...bytes)], 'not exactly what a peer gave'],
    ['a wrong seat', 1, (bytes) => [bytes, 0], 'is from player 1, but was given the seat 0'],
  ])('%s gets one warning, unless a player has been heard', (_, local, carry, cause) => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    onTestFinished(() => warn.mockRestore());
    const [waiting, [playing], other] = [peer(0), pair(), peer(local)];
    for (let i = 0; i < 200; i++) other.net.advance(0);
    for (const bytes of other.sent) for (const { net } of [waiting, playing]) net.receive(...carry(bytes));
    expect(warn.mock.calls).toEqual([[expect.stringContaining(cause)]]);
  });

  test.each([
    [{ players: 5 }, 'players: Expected a whole number from 2 to 4'],
    [{ local: 2 }, 'local to be from 0 to 1, or null to watch'],
    [{ simulation: { step() {}, save() {}, load() {} } }, 'simulation.hash: Expected step, save, load and hash'],
    [{ idleInput: undefined }, 'idleInput must be a JSON value'],
    [{ inputdelay: 1 }, 'Unrecognized key: "inputdelay"'],
  ])('the options %j are refused', (options, message) => {
    expect(() => peer(0, options)).toThrow(message);
  });

  test('a wrong argument is named, and changes nothing', () => {
    const [{ net, sent }] = pair();
    expect(() => net.advance()).toThrow('The input must be a JSON value');
    expect(() => net.advance(1n)).toThrow('The input must be a JSON value');
    expect(() => net.advance({ aim: [0, NaN] })).toThrow('The input.aim.1 must be a finite number, but is NaN');
    expect(() => net.advance({ held: new Set(['left']) })).toThrow('The input.held must be plain JSON, but is a Set');
    expect(() => net.advance(new (class Vector {})())).toThrow('The input must be plain JSON, but is a Vector');
    expect(() => net.advance('x'.repeat(300))).toThrow('at most 256, but is 302');
    expect(() => net.receive(new ArrayBuffer(4))).toThrow('must be a Uint8Array');
    expect(() => net.drop(0)).toThrow('a remote player');
    expect(() => net.drop(2)).toThrow('from 0 to 1');
    expect(() => net.on('desynced', () => {})).toThrow('one of confirmed');
    expect([net.tick, sent.length]).toEqual([0, 1]);
  });

  test('a hash that would always be equal is refused', () => {
    const [{ net }] = pair({ simulation: { ...tally(), hash: () => IDLE } });
    expect(() => net.advance(0)).toThrow('hash() must be text or a number');
  });
});
