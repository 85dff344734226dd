// Excalibur's own collision, tuned: bare entities, only its motion and collision systems, 32 px hash cells,
// collision groups, and one collider for each enemy, with the hitboxes grown by what a hurtbox would add.
import * as ex from 'excalibur';
import { type Point, TICK_RATE } from 'excalibur-scabbard/core';
import { BLADE, BLADE_OFFSETS, BODY_RADIUS, type Fight, type Horde, HURT_RADIUS, SHOT_RADIUS } from './horde.js';
import { Shots } from './shots.js';

const [WALL, ENEMY, HITBOX] = [1, 2, 4];
const PARKED = -1000;
const HURT_MARGIN = HURT_RADIUS - BODY_RADIUS;

export async function excaliburFight(horde: Horde): Promise<Fight> {
  const world = new ex.World(new ex.Scene());
  const physics = new ex.PhysicsWorld({ ...ex.getDefaultPhysicsConfig(), sparseHashGrid: { size: 32 } });
  world.add(new ex.MotionSystem(world, physics));
  world.add(new ex.CollisionSystem(world, physics));

  function add({ x, y }: Point, collider: ex.Collider, type: ex.CollisionType, group: ex.CollisionGroup) {
    const [transform, motion] = [new ex.TransformComponent(), new ex.MotionComponent()];
    const body = new ex.BodyComponent({ type, group });
    transform.pos = ex.vec(x, y);
    body.canSleep = false;
    world.add(new ex.Entity([transform, motion, body, new ex.ColliderComponent(collider)]));
    return { transform, motion, body };
  }

  const wallGroup = new ex.CollisionGroup('wall', WALL, ENEMY);
  const enemyGroup = new ex.CollisionGroup('enemy', ENEMY, WALL | HITBOX | (horde.separates ? ENEMY : 0));
  const hitboxGroup = new ex.CollisionGroup('hitbox', HITBOX, ENEMY);
  for (const block of horde.blocks)
    add(block, ex.Colliders.Box(block.width, block.height), ex.CollisionType.Fixed, wallGroup);
  const positions = horde.startingPositions();
  const enemies = Array.from({ length: horde.enemies }, (_, i) => {
    const start = { x: positions[2 * i]!, y: positions[2 * i + 1]! };
    return add(start, ex.Colliders.Circle(BODY_RADIUS), ex.CollisionType.Active, enemyGroup);
  });

  let hits = 0;
  function addHitbox(collider: ex.Collider, struck: Set<unknown>) {
    collider.events.on('collisionstart', ({ other }) => void (hits += -struck.size + struck.add(other).size));
    const { transform, body } = add({ x: 0, y: 0 }, collider, ex.CollisionType.PreventCollision, hitboxGroup);
    return (isOpen: boolean, x: number, y: number) => {
      body.collisionType = isOpen ? ex.CollisionType.Passive : ex.CollisionType.PreventCollision;
      // The hash grid notices a change of type only when a collider moves, so a closed one is parked.
      transform.pos.setTo(isOpen ? x : PARKED, y);
      if (!isOpen) struck.clear();
    };
  }
  const [width, height] = [BLADE.width + 2 * HURT_MARGIN, BLADE.height + 2 * HURT_MARGIN];
  const placeBlade = BLADE_OFFSETS.map(() => addHitbox(ex.Colliders.Box(width, height), new Set()));
  const shots = new Shots(horde);
  const placeShot = shots.all.map(({ struck }) => addHitbox(ex.Colliders.Circle(SHOT_RADIUS + HURT_MARGIN), struck));

  function tick(now: number): number {
    hits = 0;
    const at = horde.playerAt(now);
    const velocities = horde.chase(positions, at);
    for (let i = 0; i < enemies.length; i++) enemies[i]!.motion.vel.setTo(velocities[2 * i]!, velocities[2 * i + 1]!);
    for (const [i, { x, y }] of BLADE_OFFSETS.entries()) placeBlade[i]!(horde.areBladesOpen(now), at.x + x, at.y + y);
    shots.launch(now);
    shots.fly();
    for (const [i, { isFlying, x, y }] of shots.all.entries()) placeShot[i]!(isFlying, x, y);

    world.update(ex.SystemType.Update, 1000 / TICK_RATE);

    shots.stopAtWalls();
    for (let i = 0; i < enemies.length; i++) {
      positions[2 * i] = enemies[i]!.transform.pos.x;
      positions[2 * i + 1] = enemies[i]!.transform.pos.y;
    }
    return hits;
  }
  return { positions, tick, dispose: () => world.clearSystems() };
}
