import { createRegistry, createRun } from 'excalibur-scabbard/core';
import { basePack, descentPack, tallowPack } from 'excalibur-scabbard/packs';
import { afterAll, describe, expect, test } from 'vitest';
import { layoutsOf } from '../../core/run/routes.js';
import { Yard } from './yard.js';

const packs = [basePack, tallowPack, descentPack];
const [run, yard] = [await createRun({ packs }), await Yard.create()];
afterAll(() => [run, yard.run].forEach((each) => each.dispose()));
const { registry } = run;
const fights = registry.stages.filter(({ kind }) => kind !== 'sacrifice');
const routesTo = (stage) => [...registry.routes.values()].filter(({ stages }) => stages.includes(stage.id));

test("every wave has three layouts or more, and every room has its floor's theme", () => {
  for (const stage of fights) {
    if (stage.kind === 'wave') expect(layoutsOf(stage, registry).length, stage.id).toBeGreaterThanOrEqual(3);
    const rooms = [undefined, ...routesTo(stage)].flatMap((route) => layoutsOf(stage, registry, route));
    expect(new Set(rooms.map(({ theme }) => theme)), stage.id).toEqual(
      new Set([registry.arenas.get(stage.arena).theme]),
    );
  }
});

test('no room is a layout for two stages, so none comes twice in a run', () => {
  expect(descentPack.arenas.filter(({ stages }) => stages.length > 1)).toEqual([]);
});

test('every altar has more routes than doors, so that seeds differ', () => {
  expect(fights.slice(1).filter((stage) => routesTo(stage).length < 3)).toEqual([]);
});

test('no prop stands next to where the player starts', () => {
  for (const { id, tiles, props = {} } of descentPack.arenas) {
    const y = tiles.findIndex((row) => row.includes('P'));
    const x = tiles[y].indexOf('P');
    const near = tiles.slice(Math.max(0, y - 1), y + 2).map((row) => row.slice(Math.max(0, x - 1), x + 2));
    expect(
      near
        .join('')
        .split('')
        .filter((mark) => mark in props),
      id,
    ).toEqual([]);
  }
});

test('there are five ranks: the first changes nothing, and each is harder in some way and easier in none', () => {
  const dangers = [...registry.ranks.values()].map((rank) => [
    rank.hpMultiplier,
    rank.attackMultiplier,
    rank.bossHpMultiplier,
    rank.bossAttackMultiplier,
    1 + rank.eliteChance,
    1 / rank.healMultiplier,
  ]);
  expect(dangers).toHaveLength(5);
  expect(dangers[0]).toEqual([1, 1, 1, 1, 1, 1]);
  for (const [i, harder] of dangers.slice(1).entries()) {
    const rises = harder.map((value, j) => Math.sign(value - dangers[i][j]));
    expect([Math.min(...rises) >= 0, Math.max(...rises)]).toEqual([true, 1]);
  }
});

test("every card can be offered, and every id has the pack's prefix, so that no mod's clashes with it", () => {
  const earned = [...registry.routes.values()].flatMap(({ offer }) => offer?.cards ?? []);
  for (const { id, baseWeight } of descentPack.sacrifices) expect(earned.includes(id), id).toBe(baseWeight === 0);
  const kinds = ['arenas', 'attacks', 'enemies', 'projectiles', 'sacrifices', 'statuses'];
  expect(kinds.flatMap((kind) => descentPack[kind]).filter(({ id }) => !id.startsWith('descent_'))).toEqual([]);
});

test('it leaves the hashes of the released packs as they are', () => {
  expect(registry.packs.slice(0, 2)).toEqual(createRegistry([basePack, tallowPack]).packs);
});

describe('props', () => {
  const lostBy = (post) => post.health.maxHp - post.currentHp;

  test('a struck barrel warns, and then hurts both sides and sets off the next barrel', () => {
    const barrel = yard.begin().place('descent_barrel', 22);
    const [post, next] = [yard.place('post', 55, 20), yard.place('descent_barrel', 62, -20)];
    yard.slash();
    expect([barrel.currentHp, next.currentHp, yard.state.hpRatio, lostBy(post)]).toEqual([0, 1, 1, 0]);
    yard.wait(40);
    expect(yard.state.hpRatio).toBeLessThan(1);
    expect(lostBy(post)).toBeGreaterThan(50);
    expect(next.currentHp).toBe(0);
  });

  test.for(['descent_spikes', 'descent_vent'])('%s hurts both sides, and can be neither hit nor bumped into', (id) => {
    const { x } = yard.begin().player;
    const trap = yard.place(id, 4);
    expect(yard.slash()).toEqual([]);
    const post = yard.place('post', -4, 19);
    expect(yard.player.x).toBeGreaterThan(x);
    yard.wait(130);
    expect(yard.state.hpRatio).toBeLessThan(1);
    expect(lostBy(post)).toBeGreaterThan(0);
    expect(trap.currentHp).toBe(trap.health.maxHp);
  });

  test('whoever keeps walking crosses spikes unhurt', () => {
    const trap = yard.begin().place('descent_spikes', 60);
    yard.wait(50, { move: { x: 1, y: 0 } });
    expect(trap.attack).toBeDefined();
    yard.wait(40, { move: { x: 1, y: 0 } });
    expect(yard.state.hpRatio).toBe(1);
  });

  test('a wisp marks the ground under the player, and not under a barrel that is nearer', () => {
    const wisp = yard.begin().place('wisp', 150);
    yard.place('descent_barrel', 120, 20);
    wisp.startAttack('wisp_mark');
    yard.wait(32);
    expect(yard.run.encounter.projectiles).toMatchObject([{ x: yard.player.x, y: yard.player.y }]);
  });
});

// Saves and replays name this hash, so new content belongs in a further pack.
test('descentPack 1.0.0 keeps its content hash', () => {
  expect(createRegistry(packs).packs.at(-1)).toEqual({ id: 'descent', version: '1.0.0', hash: '46e65ea5b541ffcb' });
});
