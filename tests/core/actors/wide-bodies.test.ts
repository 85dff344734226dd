import { describe, expect, it } from 'vitest';
import { nearestFit } from '../../../core/actors/placement.js';
import { Room } from '../../../core/actors/room.js';
import { Budget } from '../../../core/foundation/work-meter.js';
import { BRAWLER, card, DUMMY, frozenBase, SANDBOX, startTestRun, testPacks } from '../../support/packs.js';

const LORD = { id: 'lord', displayName: 'Lord', maxHp: 100, speed: 120, radius: 18, keepDistance: 30 };
const CLAWS = [{ attack: 'claw', maxRange: 36 }];

async function bossFight(tiles, { rulesVersion, moves = CLAWS, attacks, projectiles, ...boss } = {}) {
  const t = await startTestRun({
    attacks,
    projectiles,
    arenas: [{ id: 'den', tiles }],
    bosses: [{ ...LORD, ...boss, phases: [{ moves }] }],
    stages: [{ id: 'den', kind: 'boss', arena: 'den', boss: 'lord' }],
  });
  t.run.startRun(1, false, { rulesVersion });
  return t;
}
const sandbox = (tiles, content = {}) =>
  startTestRun({ arenas: [{ id: 'den', tiles }], stages: [{ ...SANDBOX, arena: 'den' }], ...content });
const placeOf = ({ x, y }) => [x, y];

describe('path finding', () => {
  const GAP = ['...........', '..B........', '...........', '##.#####...', '...........', '...........', '..P........'];
  /** How far right it went before it first attacked. */
  function detourOf({ until }, enemy) {
    let farthest = 0;
    until(() => ((farthest = Math.max(farthest, enemy.x)), enemy.state === 'WINDUP'), undefined, 600);
    return farthest;
  }

  it('takes a boss of radius 18 round a gap of 32 pixels', async () => {
    const t = await bossFight(GAP);
    expect(detourOf(t, t.run.boss)).toBeGreaterThanOrEqual(256 + 18);
  });

  it('leaves it jammed in the gap under rules 1', async () => {
    const { run, wait } = await bossFight(GAP, { rulesVersion: 1 });
    wait(300);
    expect(placeOf(run.boss)).toEqual([expect.closeTo(80, 0), expect.closeTo(88, 0)]);
  });

  it.each([
    [16, '##.#####...'],
    [18, '##..####...'],
    [32, '##..####...'],
  ])('takes a radius of %i through the gap in %s', async (radius, wall) => {
    const t = await bossFight(GAP.with(3, wall), { radius, moves: [{ attack: 'claw', maxRange: 50 }] });
    expect(detourOf(t, t.run.boss)).toBeLessThan(128);
  });

  it('frees a body that has been pushed into the mouth of the gap', async () => {
    const t = await sandbox(GAP, { enemies: [{ ...BRAWLER, ...LORD, moves: CLAWS }] });
    expect(detourOf(t, t.spawn('lord', { x: 80, y: 87 }))).toBeGreaterThan(256);
  });

  it("goes by an elite's own size", async () => {
    const t = await startTestRun(
      {
        balance: { elite: { imbalanceDivisor: 1 } },
        arenas: [{ id: 'den', tiles: GAP }],
        enemies: [{ ...BRAWLER, id: 'brute', radius: 15 }],
        sacrifices: [card('tilt', { imbalanceFlat: 50 })],
        loadouts: [{ id: 'tilted', displayName: 'Tilted', sacrifices: ['tilt'] }],
        stages: [{ ...SANDBOX, arena: 'den', spawns: [{ enemy: 'brute' }] }],
      },
      { loadoutId: 'tilted' },
    );
    t.run.step();
    const [elite] = t.run.liveEnemies;
    const goal = { x: 80, y: elite.y > 112 ? 48 : 176 };
    const { pathfinder } = t.run.encounter;
    expect(elite.radius).toBe(18.75);
    expect(elite.waypointTo(goal)).toEqual(pathfinder.waypoint(elite, goal, 18.75));
    expect(elite.waypointTo(goal)).not.toEqual(pathfinder.waypoint(elite, goal, 15));
  });

  it('heads for the gap when there is no wider way', async () => {
    const { run } = await bossFight(GAP.with(3, '##.########'));
    expect(run.boss.waypointTo(run.player)).toBe(run.player);
  });

  it('lets a wide enemy shoot through the gap, and keep its distance there', async () => {
    const { run, wait, events } = await bossFight(GAP, {
      behaviour: 'ranged',
      keepDistance: 160,
      projectiles: [{ id: 'bolt', radius: 2, speed: 600, lifeTicks: 60 }],
      attacks: [{ id: 'shoot', activeTicks: 1, projectiles: [{ projectile: 'bolt' }] }],
      moves: [{ attack: 'shoot', maxRange: 200, cooldownTicks: 100 }],
    });
    wait(60);
    expect([events('hit_taken').length, ...placeOf(run.boss)]).toEqual([1, 80, 48]);
  });

  it('gives the same hash after a restore into a new run', async () => {
    const [first, second] = [await bossFight(GAP), await bossFight(GAP)];
    first.wait(70, { move: { x: 1, y: 0 } });
    second.run.restore(JSON.parse(JSON.stringify(first.run.snapshot())));
    for (const { wait } of [first, second]) wait(120, { move: { x: -1, y: 0 } });
    expect(second.run.snapshotHash()).toBe(first.run.snapshotHash());
  });

  it('refuses a radius that is not a size', async () => {
    const { run } = await bossFight(GAP);
    expect(() => run.encounter.pathfinder.waypoint(run.boss, run.player, NaN)).toThrow(/radius.*NaN/);
  });
});

describe('where a body starts', () => {
  const ALCOVE = ['###B###', '.......', '.......', '.......', '...P...'];
  const WALLED = ['###B###', '#######', '.......', '.......', '...P...'];
  const TUNNEL = ['...#########', '.P..........', '...#########'];
  const OGRE = { ...DUMMY, id: 'ogre', radius: 20 };

  it.each([
    ['in an alcove', ALCOVE, 20, [112, 48]],
    ['walled off', WALLED, 8, [112, 80]],
    ['with space around it', ['...', '.B.', '...', '.P.'], 20, [48, 48]],
    ['in a room two tiles wide', ['B.', '..', '..', 'P.'], 20, [32, 32]],
  ])('a boss whose B is %s starts on the nearest floor that fits', async (_, tiles, radius, place) => {
    const { run, wait } = await bossFight(tiles, { radius, speed: 0 });
    wait(3);
    expect(placeOf(run.boss)).toEqual(place);
  });

  it('under rules 1, a boss starts in its alcove', async () => {
    const { run } = await bossFight(ALCOVE, { radius: 20, rulesVersion: 1 });
    expect(placeOf(run.boss)).toEqual([112, 16]);
  });

  it('spawnEnemyAt keeps a point that fits, and moves one that does not', async () => {
    const { spawn } = await sandbox(TUNNEL, { enemies: [OGRE] });
    expect(placeOf(spawn('ogre', { x: 21, y: 22 }))).toEqual([21, 22]);
    expect(placeOf(spawn('ogre', { x: 350, y: 48 }))).toEqual([80, 48]);
  });

  it('a summon finds the space between two rows of tiles', async () => {
    const egg = { ...DUMMY, id: 'egg', onDeath: { summons: [{ enemy: 'ogre', limit: 1 }] } };
    const { run, spawn } = await sandbox(['..######', '.......P'], { enemies: [OGRE, egg] });
    spawn('egg', { x: 180, y: 48 }).die();
    expect(run.liveEnemies.map(placeOf)).toEqual([[32, 32]]);
  });

  const withPlayerOf = async (radius, tiles) => {
    const content = { arenas: [{ id: 'den', tiles }], stages: [{ ...SANDBOX, arena: 'den' }], enemies: [OGRE] };
    const packs = testPacks(content).with(0, { ...frozenBase, player: { ...frozenBase.player, radius } });
    return startTestRun({}, { packs });
  };

  it('a large player leaves a P that is too narrow', async () => {
    const { run, wait } = await withPlayerOf(20, ['...#########', '..........P.', '...#########']);
    wait(3);
    expect(placeOf(run.player)).toEqual([80, 48]);
  });

  it('bodies that fit nowhere shrink to the room, also after a restore', async () => {
    const { run, spawn, wait } = await withPlayerOf(40, ['P.......']);
    spawn('ogre', { x: 200, y: 16 });
    const bodies = () => [run.player, ...run.liveEnemies].map(({ x, y, radius }) => [x, y, radius]);
    const expected = [
      [16, 16, 16],
      [200, 16, 16],
    ];
    wait(3);
    expect(bodies()).toEqual(expected);
    run.restore(run.snapshot());
    wait(3);
    expect(bodies()).toEqual(expected);
  });

  it('a search past the limit on work ends at the widest spot', () => {
    const room = new Room({ tiles: TUNNEL, tileSize: 32, solid: '#' });
    const budget = Object.assign(new Budget(), { limit: 30 });
    expect(nearestFit(room, { x: 350, y: 48 }, 20, budget)).toEqual({ x: 48, y: 48 });
    expect(budget.isExceeded).toBe(true);
  });
});
