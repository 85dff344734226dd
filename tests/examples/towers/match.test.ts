import fc from 'fast-check';
import { describe, expect, it, onTestFinished } from 'vitest';
import { levels, rules } from '../../../examples/towers/data/index.js';
import { Match } from '../../../examples/towers/model/match.js';
import { createServices, PLAYERS, step } from './players.js';

const { ticksPerUnit, ticksPerLevel, maxHp, hpOnCapture, radius } = rules.factory;
const [FIRST_UNIT] = ticksPerUnit;
const BLUE = { id: 'blue', owner: 'player', x: 0, y: 0, hp: 10 };
const RED = { id: 'red', owner: 'ai', x: 300, y: 0, hp: 10 };
const RUIN = { id: 'ruin', x: 0, y: 200, hp: 2 };

async function start(factories, { ai = PLAYERS.idle, crags = [] } = {}) {
  const services = await createServices();
  onTestFinished(() => services.world.dispose());
  const match = new Match({ ai, factories, crags }, services);
  const tick = () => step(match, services.world).map(({ kind }) => kind);
  return {
    ...services,
    ...Object.fromEntries(match.factories.map((factory) => [factory.actorId, factory])),
    match,
    tick,
    wait: (ticks) => Array.from({ length: ticks }, tick).flat(),
    /** Returns all that the tick did. */
    until(kind) {
      while (match.tick < 5000) {
        const kinds = tick();
        if (kinds.includes(kind)) return kinds;
      }
      throw new Error(`No ${kind} happened.`);
    },
  };
}

describe('a tick', () => {
  it('runs the AI, then factories, then units, then the winner', async () => {
    // So near that a unit arrives in its first step. Any other order would spread all this over two ticks.
    const near = { ...RED, x: radius + rules.unit.radius + 1 };
    const ai = { ...PLAYERS.sharp, firstTick: FIRST_UNIT };
    const { match, wait, tick } = await start([{ ...BLUE, hp: 1 }, near, { ...RUIN, hp: maxHp }], { ai });
    // Its own unit goes elsewhere, and does not mend it.
    match.setInvasion('player', 'blue', 'ruin');
    expect(wait(FIRST_UNIT - 1)).toEqual([]);
    expect(tick()).toEqual(['order', 'send', 'send', 'capture', 'end']);
    expect(match.winner).toBe('ai');
  });

  it('ends the game with the last capture, after which nothing happens', async () => {
    const { match, until, wait } = await start([{ ...BLUE, level: 3 }, RED]);
    match.setInvasion('player', 'blue', 'red');
    expect(until('capture').slice(-2)).toEqual(['capture', 'end']);
    const { tick } = match;
    expect([match.winner, wait(200), match.tick]).toEqual(['player', [], tick]);
    expect(match.setInvasion('player', 'red', 'blue')).toBe(false);
  });
});

describe('a factory', () => {
  it('levels up on a timer and then sends faster, unless it is nobody’s', async () => {
    const { match, wait, blue, ruin } = await start([BLUE, RED, RUIN]);
    wait(ticksPerLevel - 1);
    expect(blue.level).toBe(1);
    wait(3 * ticksPerLevel);
    expect([blue.level, blue.currentHp, ruin.level, ruin.currentHp]).toEqual([3, maxHp, 1, RUIN.hp]);
    match.setInvasion('player', 'blue', 'red');
    expect(wait(5 * ticksPerUnit[2]).filter((kind) => kind === 'send')).toHaveLength(5);
  });

  it('takes damage through the resolver, so that armour counts, and is captured at zero', async () => {
    const { match, until, ruin } = await start([BLUE, RED, { ...RUIN, armour: 100 }]);
    match.setInvasion('player', 'blue', 'ruin');
    until('damage');
    expect([ruin.currentHp, match.costOf(ruin)]).toEqual([1.5, 3]);
    until('capture');
    expect([ruin.owner, ruin.currentHp, match.winner]).toEqual(['player', hpOnCapture, undefined]);
  });

  it('is healed by a friend, and when full passes the unit on', async () => {
    const { match, until, ruin: friend } = await start([BLUE, RED, { ...RUIN, owner: 'player', hp: maxHp - 1 }]);
    match.setInvasion('player', 'blue', 'ruin');
    match.setInvasion('player', 'ruin', 'red');
    until('heal');
    expect(friend.currentHp).toBe(maxHp);
    do until('send');
    while (match.tick % FIRST_UNIT === 0 && match.tick < 500);
    expect([match.tick % FIRST_UNIT > 0, [...match.units].at(-1).body.y]).toEqual([true, RUIN.y]);
  });
});

describe('an invasion', () => {
  it('is refused from a factory of another side, to itself, past a crag and through a factory', async () => {
    const behind = { id: 'behind', x: 600, y: 0, hp: 1 };
    const { match } = await start([BLUE, RED, RUIN, behind], { crags: [{ x: 0, y: 100, radius: 20 }] });
    const tries = ['red blue', 'blue blue', 'blue ruin', 'blue behind', 'blue nowhere', 'blue red'];
    expect(tries.filter((pair) => match.setInvasion('player', ...pair.split(' ')))).toEqual(['blue red']);
    expect(match.clearInvasion('ai', 'blue')).toBe(false);
  });

  it('sends no more once cleared, but its units march on', async () => {
    const { match, until, wait } = await start([BLUE, RED]);
    match.setInvasion('player', 'blue', 'red');
    until('send');
    expect(match.clearInvasion('player', 'blue')).toBe(true);
    expect(wait(400)).toEqual(['damage']);
  });

  it('breaks a ring of friends', async () => {
    const { match } = await start([BLUE, { ...RED, owner: 'player' }, { ...RUIN, owner: 'player' }]);
    for (const pair of ['blue red', 'red ruin', 'ruin blue']) match.setInvasion('player', ...pair.split(' '));
    expect(match.factories.map(({ target }) => target?.actorId)).toEqual([undefined, 'ruin', 'blue']);
  });

  it('is cancelled out by an equal one, unit for unit', async () => {
    const { match, wait, blue, red } = await start([BLUE, RED]);
    match.setInvasion('player', 'blue', 'red');
    match.setInvasion('ai', 'red', 'blue');
    const kinds = wait(600);
    const count = (kind) => kinds.filter((each) => each === kind).length;
    expect(count('clash')).toBeGreaterThan(5);
    expect([count('send') - 2 * count('clash'), blue.currentHp, red.currentHp]).toEqual([match.units.size, 10, 10]);
  });
});

it('draws only from the AI’s own stream', async () => {
  const { wait, rng } = await start(levels[2].factories, levels[2]);
  wait(900);
  expect(rng.snapshot().streams.map(({ name }) => name)).toEqual(['towers_ai']);
});

it('keeps its books under any orders, and leaves the world empty', async () => {
  const order = fc.record({ from: fc.nat(8), to: fc.nat(8), ticks: fc.nat(120) });
  const { factories } = levels[2];
  const property = fc.asyncProperty(fc.array(order, { minLength: 20, maxLength: 30 }), async (orders) => {
    const { match, wait, world } = await start(factories, levels[2]);
    for (const { from, to, ticks } of orders) {
      match.setInvasion('player', factories[from].id, factories[to].id);
      wait(ticks);
      expect(match.factories.filter(({ currentHp }) => currentHp <= 0 || currentHp > maxHp)).toEqual([]);
      expect([...match.units].filter(({ body }) => body.x < 0 || body.x > 960)).toEqual([]);
      expect(world.stats.bodies).toBe(factories.length + match.units.size);
    }
    match.dispose();
    expect(world.stats).toMatchObject({ bodies: 0, walls: 0 });
  });
  await fc.assert(property, { seed: 9, numRuns: 6 });
});
