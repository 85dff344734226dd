// Rollback peers on a simulated network, with all that each of them has reported.
import { Combat, RNGService } from 'excalibur-scabbard/core';
import { Rollback } from 'excalibur-scabbard/net';
import { Network } from '../../../tools/bench/net/network.js';

export const IDLE = { x: 0, y: 0 };
export const GONE = { x: 0, y: 0, isGone: true };
export const BAD_NETWORK = { delay: 110, jitter: 40, loss: 0.2, repeats: 0.1 };

/** The least game in which every input leaves a trace. */
export function tally() {
  let state = 1;
  return {
    step(inputs) {
      for (const letter of JSON.stringify(inputs)) state = (Math.imul(state, 31) + letter.charCodeAt(0)) | 0;
    },
    save: () => state,
    load: (saved) => void (state = saved),
    hash: () => state,
  };
}

/** A free-for-all on a real `Combat`, with a crowd, shots, knockback and critical hits. `step` returns its hits. */
export async function brawl(players: number, seed: number) {
  const teams = ['north', 'east', 'south', 'west'].slice(0, players);
  const combat = await Combat.create({ seed, teams });
  const shape = { kind: 'circle', radius: 14 };
  const attacks = {
    slash: {
      shape,
      offset: { x: 14, y: 0 },
      baseDamage: 5,
      critRate: 0.3,
      knockback: 90,
      windupTicks: 2,
      activeTicks: 3,
    },
    bolt: { shape: { kind: 'circle', radius: 3 }, baseDamage: 2, projectile: { speed: 240, lifeTicks: 20 } },
  };
  let hits = 0;
  const units = teams.map((team, i) => {
    combat.define(team, { team, maxHp: 200, radius: 8, attacks, on: { damaged: () => hits++ } });
    return combat.spawn(team, { x: 20 * (i % 2), y: 20 * (i >> 1) });
  });
  return {
    step(inputs) {
      hits = 0;
      for (const [i, { x, y, attack, isGone }] of inputs.entries()) {
        const unit = units[i];
        // A pull to the middle keeps them in reach of each other.
        unit.setVelocity(60 * x - 2 * unit.x, 60 * y - 2 * unit.y);
        if (x) unit.face(x > 0 ? 0 : Math.PI);
        if (attack) unit.attacks.start(attack);
        if (isGone) unit.hurtbox.close();
      }
      combat.step();
      return hits;
    },
    save: () => combat.save(),
    load: (saved) => combat.load(saved),
    hash: () => combat.snapshotHash(),
    dispose: () => combat.dispose(),
  };
}

/** Holds each input for a few ticks, as a person does. */
function masher(seed: number, player: number) {
  const random = new RNGService(seed).stream(`player ${player}`);
  let input = IDLE;
  return () => {
    if (random.randf() < 0.2) {
      const attack = [undefined, 'slash', 'bolt'][random.randiRange(0, 2)];
      input = { x: random.randiRange(-1, 1), y: random.randiRange(-1, 1), attack };
    }
    return input;
  };
}

export function createMatch(players: number, conditions = { delay: 30 }, seed = 1) {
  const network = new Network(seed, conditions);
  const peers = [];

  /** Players first, in order, and then spectators. */
  function join({ speed, startsAt, decide = masher(seed, peers.length), ...options } = {}) {
    const seat = peers.length;
    const net = new Rollback({
      simulation: tally(),
      players,
      local: seat < players ? seat : null,
      idleInput: IDLE,
      droppedInput: GONE,
      send: (bytes) => network.broadcast(seat, bytes),
      ...options,
    });
    const peer = {
      net,
      isRunning: true,
      played: [],
      confirmed: [],
      rollback: [],
      desync: [],
      silent: [],
      dropped: [],
      refused: [],
    };
    for (const name of ['confirmed', 'rollback', 'desync', 'silent', 'dropped', 'refused']) {
      net.on(name, (event) => peer[name].push(event));
    }
    const tick = () => {
      if (!peer.isRunning) return;
      const input = decide();
      if (net.advance(input)) peer.played.push(input);
    };
    network.add({ speed, startsAt, tick, receive: (bytes, from) => net.receive(bytes, from) });
    peers.push(peer);
    return peer;
  }

  /** Runs until these peers have all confirmed that many ticks. */
  function playTo(ticks: number, who = peers) {
    const isDone = () => who.every(({ net }) => net.confirmedTick >= ticks);
    if (!network.run(60_000 + 100 * ticks, isDone))
      throw new Error(`Stuck at ${who.map(({ net }) => net.confirmedTick).join()}.`);
  }

  const joinAll = (count = players, options = {}) => Array.from({ length: count }, () => join(options));
  return { network, peers, join, joinAll, playTo };
}

export const hashesOf = ({ confirmed }, ticks: number) => confirmed.slice(0, ticks).map(({ hash }) => hash);
export const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;
