import { PortableMath, RNGService } from 'excalibur-scabbard/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hashOf } from '../../../core/foundation/hash.js';
import { runs } from './support/brute-force.js';
import { actorNamed, addAttack, addTarget, box, capsule, circle, newWorld, polygon, SHAPES } from './support/worlds.js';

const TICKS = 40;
const BODY_SHAPES = [...SHAPES, circle(8), circle(8), circle(8), circle(3), circle(22)];

async function newMaze() {
  const world = await newWorld();
  const isSolid = (column, row) => column % 11 === 0 || row % 11 === 0 || (column * 7 + row * 3) % 8 === 0;
  world.addWallGrid({ x: -192, y: -192, columns: 12, rows: 12, tileWidth: 32, tileHeight: 32, isSolid });
  world.addWall({ x: 40, y: 10, shape: capsule(4, 60), rotation: 0.7 });
  world.addWall({ x: -70, y: 50, shape: polygon([0, 0], [40, 5], [10, 30]) });
  return world;
}

/** A crowded fight whose whole state is plain data that the public getters give. */
class Brawl {
  members = [];

  constructor(world, saved = []) {
    this.world = world;
    const fightersFirst = saved.toSorted((a, b) => Number(a.isShot) - Number(b.isShot));
    for (const member of fightersFirst) this.add(member);
    const actors = new Map(this.members.map(({ body }) => [body.actor?.actorId, body.actor]));
    fightersFirst.forEach(
      ({ struck }, i) => struck && this.members[i].hitbox.resume(struck.map((id) => actors.get(id))),
    );
    this.members.sort((a, b) => a.id - b.id);
  }

  add({ id, isShot, vx = 0, vy = 0, passes = false, ...place }) {
    const shape = BODY_SHAPES[id % BODY_SHAPES.length];
    const fighter = isShot ? {} : { shape, mass: 1 + (id % 3), actor: actorNamed(`f${id}`) };
    const body = this.world.addBody({ team: id % 5 === 0 ? 'player' : 'enemy', ...place, ...fighter });
    body.setVelocity(vx, vy);
    body.passesThroughBodies = passes;
    if (!isShot) body.addHurtbox({ shape });
    const hitbox = body.addHitbox(
      isShot ? { id, shape, stopsAtWalls: true } : { id, shape: box(30, 6), offset: { x: 20, y: 3 } },
    );
    this.members.push({ id, isShot, body, hitbox });
  }

  tick(seed, tick) {
    const random = new RNGService(seed + tick).stream('brawl');
    const upTo = (most) => random.randiRange(-most, most);
    for (let i = 0; i < (tick === 0 ? 90 : 4); i++) {
      const isShot = upTo(1) === 0;
      this.add({
        id: 100 * tick + i,
        isShot,
        x: 10 * upTo(12),
        y: 10 * upTo(12),
        vx: 300 * upTo(3),
        vy: -300 * upTo(3),
      });
    }
    for (const { body, hitbox, isShot } of this.members) {
      if (hitbox.isBlocked) continue;
      hitbox.setActive(isShot || upTo(3) !== 0);
      if (isShot) continue;
      if (upTo(1) === 0) body.setVelocity(-2 * body.x, -2 * body.y);
      if (upTo(2) === 0) body.rotateTo(PortableMath.atan2(upTo(2), upTo(2)));
      if (upTo(4) === 0) body.setMirrored(!body.mirrored);
      if (upTo(9) === 0) body.passesThroughBodies = !body.passesThroughBodies;
    }
    const hits = this.world.step().map(({ hitbox, actor, time, x, y }) => [hitbox.id, actor.actorId, time, x, y]);
    for (const { body, hitbox } of this.members) if (hitbox.isBlocked || upTo(25) === 0) body.remove();
    this.members = this.members.filter(({ body }) => !body.isRemoved);
    return { hits, state: this.save() };
  }

  save() {
    const living = new Set(this.members.map(({ body }) => body.actor));
    return this.members.map(({ id, isShot, body, hitbox }) => {
      const { x, y, vx, vy, rotation, mirrored, passesThroughBodies: passes } = body;
      const struck = hitbox.struck.filter((actor) => living.has(actor)).map(({ actorId }) => actorId);
      return { id, isShot, x, y, vx, vy, rotation, mirrored, passes, struck: hitbox.isActive ? struck : null };
    });
  }

  /** Moves the fight, through JSON, to a world that may be its own. */
  restoredIn(world) {
    const saved = JSON.parse(JSON.stringify(this.save()));
    this.clear();
    return new Brawl(world, saved);
  }

  clear() {
    for (const { body } of this.members) body.remove();
  }
}

test('a world rebuilt from plain data at any tick goes on bit for bit, whatever its history', async () => {
  const veteran = await newMaze();
  const horde = Array.from({ length: 2000 }, (_, i) =>
    addTarget(veteran, `h${i}`, 1e3 + i * i, i, circle(i + 1), { shape: circle(9) }),
  );
  horde.push(addAttack(veteran, 1e3, 0, { shape: circle(500) }).body);
  veteran.step();
  for (const body of horde) body.remove();

  await fc.assert(
    fc.asyncProperty(fc.nat(), async (seed) => {
      const unbroken = new Brawl(await newMaze());
      let restored = new Brawl(veteran);
      for (let tick = 0; tick < TICKS; tick++) {
        restored = restored.restoredIn(tick % 3 === 2 ? await newMaze() : veteran);
        restored.world.overlap({ x: 0, y: 0, shape: circle(50), team: 'enemy' });
        expect(JSON.stringify(restored.tick(seed, tick))).toBe(JSON.stringify(unbroken.tick(seed, tick)));
      }
      restored.clear();
    }),
    { ...runs(1), endOnFailure: true },
  );
});

test('a crowded fight in a maze has a pinned hash', async () => {
  // Replays depend on every bit of this. A change to it is a change of the engine's version.
  const brawl = new Brawl(await newMaze());
  const ticks = Array.from({ length: TICKS }, (_, tick) => brawl.tick(7, tick));
  expect(ticks.flatMap(({ hits }) => hits).length).toBeGreaterThan(500);
  expect(hashOf(ticks)).toMatchInlineSnapshot(`"78ea690eadd6287d"`);
});
