import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Combat } from 'excalibur-scabbard/core';

const circle = (radius) => ({ kind: 'circle', radius });
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

async function fight(options) {
  const combat = await Combat.create(options);
  combat.define('rat', { team: 'enemy', maxHp: 10, radius: 6 });
  combat.define('ogre', { team: 'enemy', maxHp: 10, radius: 28 });
  combat.define('ghost', { team: 'enemy', maxHp: 10, hurtbox: { shape: circle(6) } });
  combat.define('hero', { team: 'player', maxHp: 10, hurtbox: { shape: circle(6) } });
  return combat;
}

function addMap(combat, lines, origin = { x: 0, y: 0 }) {
  const isSolid = (column, row) => lines[row][column] === '#';
  const size = { columns: lines[0].length, rows: lines.length, tileWidth: 32, tileHeight: 32 };
  return combat.world.addWallGrid({ ...origin, ...size, isSolid });
}

/** Returns the places that it passed. */
function chase(combat, unit, goal, ticks = 900) {
  const path = [];
  while (path.length < ticks && distance(unit, goal) > 4) {
    combat.steer(unit.kind, goal, { speed: 120 });
    combat.step();
    path.push({ x: unit.x, y: unit.y });
  }
  return path;
}

describe('steer', () => {
  it('sets the velocity and the facing of the living units of one kind', async () => {
    const combat = await fight();
    const [rat, dead, ghost] = ['rat', 'rat', 'ghost'].map((kind, i) => combat.spawn(kind, { x: 100 * i, y: 0 }));
    dead.setVelocity(5, 5);
    dead.health.setCurrentHp(0);
    combat.steer('rat', { x: -30, y: 40 }, { speed: 50 });
    expect([rat.vx, rat.vy, rat.facing]).toEqual([-30, 40, expect.closeTo(Math.atan2(4, -3))]);
    expect([dead.vx, dead.vy, ghost.vx]).toEqual([0, 0, 0]);
    combat.step();
    expect([rat.x, rat.y]).toEqual([-0.5, expect.closeTo(2 / 3)]);
  });

  it('keeps to a range and a distance, and flees at a speed below 0', async () => {
    const combat = await fight();
    const rats = [-20, -60, -200].map((x) => combat.spawn('rat', { x, y: 0, facing: 2 }));
    combat.steer('rat', { x: 0, y: 0 }, { speed: 50, keepDistance: 30, range: 100 });
    expect(rats.map(({ vx, facing }) => [vx, facing])).toEqual([
      [0, 0],
      [50, 0],
      [0, expect.closeTo(2)],
    ]);
    combat.steer('rat', { x: 0, y: 0 }, { speed: -50, range: 100 });
    expect(rats.map(({ vx }) => vx)).toEqual([-50, -50, 0]);
  });

  it('turns hurtboxes that are not round', async () => {
    const combat = await fight();
    combat.define('snake', { team: 'enemy', maxHp: 1, hurtbox: { shape: { kind: 'box', width: 60, height: 4 } } });
    const snake = combat.spawn('snake', { x: 0, y: 0 });
    combat.steer('snake', { x: 0, y: 100 }, { speed: 0 });
    expect(combat.world.overlap({ x: 0, y: 25, shape: circle(1), team: 'enemy' })).toEqual([snake.health]);
  });

  const GAPS = ['#########', '#...#...#', '#.......#', '#...#...#', '#...#...#', '#.......#', '#.......#', '#########'];

  it.each([
    ['rat', 96],
    ['ogre', 224],
  ])('takes a %s through the nearest gap that it fits', async (kind, lowest) => {
    const combat = await fight();
    addMap(combat, GAPS, { x: -1000.5, y: 0 });
    const [unit, goal] = [combat.spawn(kind, { x: -930, y: 64 }), { x: -790, y: 64 }];
    const path = chase(combat, unit, goal);
    expect(distance(unit, goal)).toBeLessThan(5);
    expect(Math.max(...path.map(({ y }) => y))).toBeLessThan(lowest);
  });

  it('lets a unit that is not solid go straight through', async () => {
    const combat = await fight();
    addMap(combat, GAPS);
    const path = chase(combat, combat.spawn('ghost', { x: 70, y: 120 }), { x: 210, y: 120 });
    expect(new Set(path.map(({ y }) => y))).toEqual(new Set([120]));
  });

  it('finds another way when a tile changes', async () => {
    const combat = await fight();
    const grid = addMap(combat, GAPS);
    const [rat, goal] = [combat.spawn('rat', { x: 48, y: 80 }), { x: 240, y: 80 }];
    chase(combat, rat, goal, 5);
    grid.setSolid(4, 2, true);
    expect(Math.max(...chase(combat, rat, goal).map(({ y }) => y))).toBeGreaterThan(160);
    expect(distance(rat, goal)).toBeLessThan(5);
  });

  it('gets round a cup of single walls at any angle, from outside the map to a goal beside a wall', async () => {
    const scene = fc.record({
      angle: fc.double({ min: 0, max: 7, noNaN: true }),
      thickness: fc.integer({ min: 2, max: 40 }),
      kind: fc.constantFrom('rat', 'ogre'),
      start: fc.constantFrom(-60, -700),
    });
    const property = fc.asyncProperty(scene, async ({ angle, thickness, kind, start }) => {
      const combat = await fight();
      const at = (x, y) => ({
        x: x * Math.cos(angle) - y * Math.sin(angle),
        y: x * Math.sin(angle) + y * Math.cos(angle),
      });
      const wall = (x, y, width, height) =>
        combat.world.addWall({ ...at(x, y), shape: { kind: 'box', width, height }, rotation: angle });
      wall(0, 0, thickness, 240);
      for (const side of [-120, 120]) wall(-60, side, 120, thickness);
      const unit = combat.spawn(kind, at(start, 0));
      const goal = at(thickness / 2 + (kind === 'rat' ? 6 : 28), 0);
      chase(combat, unit, goal);
      expect(distance(unit, goal)).toBeLessThan(5);
    });
    await fc.assert(property, { seed: 18, numRuns: 40 });
  });

  it('names what is wrong', async () => {
    const combat = await fight();
    expect(() => combat.steer('bat', { x: 0, y: 0 }, { speed: 1 })).toThrow(/"bat".*rat/s);
    expect(() => combat.steer('rat', { x: NaN, y: 0 }, { speed: 1 })).toThrow("steer's target.x");
    expect(() => combat.steer('rat', { x: 0, y: 0 }, { sped: 1 })).toThrow(/speed/);
  });
});

describe('nearest', () => {
  const point = fc.record({ x: fc.integer({ min: -900, max: 900 }), y: fc.integer({ min: -900, max: 900 }) });
  const kind = fc.constantFrom('rat', 'ogre', 'ghost', 'hero');
  const options = fc.record(
    { kind, team: fc.constantFrom('player', 'enemy'), range: fc.integer({ min: 0, max: 600 }) },
    { requiredKeys: [] },
  );
  const deed = fc.record({
    name: fc.constantFrom('spawn', 'spawn', 'move', 'kill', 'remove', 'step'),
    kind,
    at: point,
    options,
  });

  it('agrees with a look at every unit, while two combats take turns', async () => {
    const property = fc.asyncProperty(fc.array(deed, { minLength: 150, maxLength: 300 }), async (deeds) => {
      const combats = [await fight(), await fight()];
      for (const [i, { name, kind, at, options }] of deeds.entries()) {
        const combat = combats[i % 5 === 0 ? 1 : 0];
        const someone = combat.units().at(at.x % 7);
        if (name === 'spawn') combat.spawn(kind, at).setVelocity(at.y, at.x);
        if (name === 'move') someone?.setPosition(at.y, at.x);
        if (name === 'kill') someone?.health.setCurrentHp(0);
        if (name === 'remove') someone?.remove();
        if (name === 'step') combat.step();
        const from = { x: at.y / 2, y: -at.x };
        const fits = (unit) =>
          unit.health.isAlive &&
          unit.team === (options.team ?? unit.team) &&
          distance(unit, from) <= (options.range ?? Infinity);
        const [expected] = combat
          .units(options.kind)
          .filter(fits)
          .sort((a, b) => distance(a, from) - distance(b, from));
        expect(combat.nearest(from, { ...options })?.id).toBe(expected?.id);
      }
    });
    await fc.assert(property, { seed: 18, numRuns: 15 });
  });

  it('finds another unit than the one that asks', async () => {
    const combat = await fight();
    const [first, second] = [0, 50].map((x) => combat.spawn('rat', { x, y: 0 }));
    expect(combat.nearest(first)).toBe(second);
    expect(combat.nearest({ x: 0, y: 0 })).toBe(first);
  });
});

it('gives positions in the order of units, also once rows are used again', async () => {
  const combat = await fight();
  for (let i = 0; i < 60; i++) {
    combat.spawn(i % 3 ? 'rat' : 'ghost', { x: 40 * i, y: -i });
    if (i % 4 === 3) combat.units().at(-3).remove();
    combat.step();
  }
  const { x, y } = combat.positions('rat');
  expect([[...x], [...y]]).toEqual(['x', 'y'].map((axis) => combat.units('rat').map((unit) => unit[axis])));
  expect(x.length).toBeGreaterThan(20);
});

describe("a kind's listeners", () => {
  it('hear of each of its units, restored ones too, and one that throws is reported', async () => {
    const [heard, errors] = [[], []];
    const on = {
      damaged: () => {
        throw new Error('oops');
      },
      died: (unit, { result }) => heard.push([unit.id, result.breakdown.length]),
    };
    const setUp = async () => {
      const combat = await fight({ onListenerError: (error, event) => errors.push([error.message, event]) });
      combat.define('imp', { team: 'enemy', maxHp: 1, on });
      return combat;
    };
    const [first, second] = [await setUp(), await setUp()];
    first.spawn('imp', { x: 0, y: 0 });
    second.restore(first.snapshot());
    second.unit(1).health.receiveDamage({ baseDamage: 5 });
    expect(heard).toEqual([[1, 8]]);
    expect(errors).toEqual([['oops', 'damaged']]);
  });

  it('refuses an event that there is not', async () => {
    const combat = await fight();
    expect(() => combat.define('imp', { team: 'enemy', maxHp: 1, on: { dead() {} } })).toThrow(/dead.*died/s);
  });
});

describe('work that is skipped for a horde', () => {
  const statuses = [
    { id: 'burn', durationTicks: 50, periodTicks: 7, baseDamage: 1, maxStacks: 3 },
    { id: 'chill', durationTicks: 33, modifiers: { speed: -0.5 } },
    { id: 'mend', permanent: true, periodTicks: 20, heal: 1 },
  ];
  const deed = fc.record({
    name: fc.constantFrom('burn', 'burn', 'chill', 'mend', 'cure', 'slow', 'guard', 'kill', 'revive', 'save'),
    ticks: fc.integer({ min: 0, max: 40 }),
  });

  it('ages statuses as they age when a game watches them on every tick', async () => {
    const play = async (deeds, isWatched) => {
      const combat = await fight({ statuses });
      const { health } = combat.spawn('rat', { x: 0, y: 0 });
      const log = [];
      combat.events.onAny((event) => log.push(event));
      for (const { name, ticks } of deeds) {
        const others = {
          cure: () => health.statuses.remove('burn', 1),
          slow: () => (health.timeScale = ticks % 2 ? 0.5 : 1),
          guard: () => (health.isGuarding ? health.lowerGuard() : health.guard()),
          kill: () => health.setCurrentHp(0),
          revive: () => health.setCurrentHp(10),
          save: () => combat.restore(combat.snapshot()),
        };
        (others[name] ?? (() => health.applyStatus(name)))();
        for (let tick = 0; tick < ticks; tick++) {
          if (isWatched) expect(health.statuses.active.length).toBeLessThan(4);
          combat.step();
        }
      }
      return [log, combat.snapshot()];
    };
    const property = fc.asyncProperty(fc.array(deed, { minLength: 8 }), async (deeds) => {
      expect(await play(deeds, false)).toEqual(await play(deeds, true));
    });
    await fc.assert(property, { seed: 18, numRuns: 60 });
  });

  it('keeps a status that a game holds up to date', async () => {
    const combat = await fight({ statuses });
    const { health } = combat.spawn('rat', { x: 0, y: 0 });
    health.applyStatus('chill');
    for (let tick = 0; tick < 5; tick++) combat.step();
    const [chill] = health.statuses.active;
    for (let tick = 0; tick < 5; tick++) combat.step();
    expect(chill.ticksLeft).toBe(23);
  });

  it.each(['hit', 'damaged', 'opcode'])('gives the whole working to a lone reader: %s', async (reader) => {
    const seen = [];
    const note = ({ result }) => seen.push(result.breakdown.length);
    const combat = await fight(reader === 'opcode' ? { opcodes: { note } } : {});
    const triggers = [{ on: 'hit', do: [{ op: 'call', name: 'note' }] }];
    combat.define('archer', {
      team: 'player',
      maxHp: 1,
      statuses: reader === 'opcode' ? [{ id: 'keen', permanent: true, triggers }] : [],
      attacks: { arrow: { shape: circle(2), baseDamage: 1, projectile: { speed: 600, lifeTicks: 20 } } },
    });
    const [archer, rat] = [combat.spawn('archer', { x: 0, y: 0 }), combat.spawn('rat', { x: 50, y: 0 })];
    archer.attacks.fire('arrow');
    if (reader === 'hit') archer.attacks.on('hit', note);
    if (reader === 'damaged') rat.health.on('damaged', note);
    for (let tick = 0; tick < 10; tick++) combat.step();
    expect(seen).toEqual([8]);
  });
});

describe('save and load', () => {
  it('brings back the very handles, tells no listener, and can be repeated', async () => {
    const combat = await fight();
    const rats = [0, 5, 10].map((x) => combat.spawn('rat', { x, y: 0 }));
    const [save, hash] = [combat.save(), combat.snapshotHash()];
    const heard = [];
    combat.events.onAny((event) => heard.push(event));
    for (let round = 0; round < 2; round++) {
      rats[0].remove();
      const late = combat.spawn('ogre', { x: 0, y: 0 });
      combat.step();
      combat.load(save);
      expect(combat.units().map((unit) => rats.indexOf(unit))).toEqual([0, 1, 2]);
      expect(combat.snapshotHash()).toBe(hash);
      expect(() => late.x).toThrow(/spawned after/);
      expect(() => late.setVelocity(1, 0)).toThrow(/spawned after/);
    }
    expect(heard).toEqual([]);
  });

  it("refuses another combat's save, and a snapshot", async () => {
    const [combat, other] = [await fight(), await fight()];
    expect(() => combat.load(other.save())).toThrow('another combat');
    for (const wrong of [structuredClone(combat.save()), combat.snapshot(), undefined]) {
      expect(() => combat.load(wrong)).toThrow('the very object that save() returned');
    }
    expect(() => combat.restore(combat.save())).toThrow('Give it to load');
  });

  it('brings a unit back from a later save with its listeners, though another has had its id', async () => {
    const combat = await fight();
    const start = combat.save();
    const rat = combat.spawn('rat', { x: 7, y: 0 });
    let hurts = 0;
    rat.health.on('damaged', () => hurts++);
    const later = combat.save();
    combat.load(start);
    const heir = combat.spawn('rat', { x: 9, y: 0 });
    combat.load(later);
    rat.health.receiveDamage({ baseDamage: 1 });
    expect([combat.unit(heir.id) === rat, rat.x, hurts, heir.isRemoved]).toEqual([true, 7, 1, true]);
  });
});
