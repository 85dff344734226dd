// Rapier the usual way: a dynamic body and a sensor for each enemy, and an event queue. It is tuned with
// pixel units, locked rotations, no friction, merged walls, and the pipeline's step in place of the world's.
import RAPIER, { type Collider, type ColliderDesc } from '@dimforge/rapier2d-compat';
import { TICK_RATE } from 'excalibur-scabbard/core';
import { BLADE, BLADE_OFFSETS, BODY_RADIUS, type Fight, type Horde, HURT_RADIUS, SHOT_RADIUS } from './horde.js';
import { Shots } from './shots.js';

const [WALL, BODY, HURTBOX, HITBOX] = [1, 2, 4, 8];
const groups = (member: number, meets: number) => (member << 16) | meets;

export async function plainRapierFight(horde: Horde): Promise<Fight> {
  await RAPIER.init();
  const world = new RAPIER.World({ x: 0, y: 0 });
  world.lengthUnit = 2 * BODY_RADIUS;
  const events = new RAPIER.EventQueue(true);
  for (const { x, y, width, height } of horde.blocks) {
    const wall = RAPIER.ColliderDesc.cuboid(width / 2, height / 2).setTranslation(x, y);
    world.createCollider(wall.setFriction(0).setCollisionGroups(groups(WALL, BODY | HITBOX)));
  }

  const positions = horde.startingPositions();
  const enemies = Array.from({ length: horde.enemies }, (_, i) => {
    const description = RAPIER.RigidBodyDesc.dynamic().lockRotations().setCanSleep(false);
    const body = world.createRigidBody(description.setTranslation(positions[2 * i]!, positions[2 * i + 1]!));
    const meets = horde.separates ? WALL | BODY : WALL;
    const solid = RAPIER.ColliderDesc.ball(BODY_RADIUS).setFriction(0).setCollisionGroups(groups(BODY, meets));
    const hurtbox = RAPIER.ColliderDesc.ball(HURT_RADIUS).setSensor(true).setCollisionGroups(groups(HURTBOX, HITBOX));
    world.createCollider(solid, body);
    world.createCollider(hurtbox.setDensity(0), body);
    return body;
  });

  const shots = new Shots(horde);
  const windows = new Map<number, Set<unknown>>();
  function addHitbox(shape: ColliderDesc, struck = new Set<unknown>()): Collider {
    shape.setSensor(true).setEnabled(false).setCollisionGroups(groups(HITBOX, HURTBOX));
    const collider = world.createCollider(shape.setActiveEvents(RAPIER.ActiveEvents.COLLISION_EVENTS));
    windows.set(collider.handle, struck);
    return collider;
  }
  const blades = BLADE_OFFSETS.map(() => addHitbox(RAPIER.ColliderDesc.cuboid(BLADE.width / 2, BLADE.height / 2)));
  // Sensors tunnel, so in the maze shots are queries instead.
  const shotSensors = horde.isMaze
    ? []
    : shots.all.map((shot) => addHitbox(RAPIER.ColliderDesc.ball(SHOT_RADIUS), shot.struck));
  const ball = new RAPIER.Ball(SHOT_RADIUS);
  const vector = { x: 0, y: 0 };
  let hits = 0;

  function strike(struck: Set<unknown>, hurtbox: number): boolean {
    if (struck.size < struck.add(hurtbox).size) hits++;
    return true;
  }

  function sweepShots(): void {
    for (const shot of shots.all) {
      if (!shot.isFlying) continue;
      const move = { x: shot.vx / TICK_RATE, y: shot.vy / TICK_RATE };
      const wall = world.castShape(shot, 0, move, ball, 0, 1, true, undefined, groups(HITBOX, WALL));
      const half = (wall?.time_of_impact ?? 1) / 2;
      const middle = { x: shot.x + move.x * half, y: shot.y + move.y * half };
      const path = new RAPIER.Capsule(Math.hypot(move.x, move.y) * half, SHOT_RADIUS);
      const angle = Math.atan2(move.y, move.x) + Math.PI / 2;
      const onHit = ({ handle }: Collider) => strike(shot.struck, handle);
      world.intersectionsWithShape(middle, angle, path, onHit, undefined, groups(HITBOX, HURTBOX));
      shot.isFlying = !wall;
    }
  }

  function tick(now: number): number {
    hits = 0;
    const at = horde.playerAt(now);
    const velocities = horde.chase(positions, at);
    for (let i = 0; i < enemies.length; i++) {
      vector.x = velocities[2 * i]!;
      vector.y = velocities[2 * i + 1]!;
      enemies[i]!.setLinvel(vector, false);
    }
    for (const [i, blade] of blades.entries()) {
      blade.setEnabled(horde.areBladesOpen(now));
      if (horde.areBladesOpen(now))
        blade.setTranslation({ x: at.x + BLADE_OFFSETS[i]!.x, y: at.y + BLADE_OFFSETS[i]!.y });
      else windows.get(blade.handle)!.clear();
    }
    shots.launch(now, (i) => shotSensors[i]?.setEnabled(true));
    if (horde.isMaze) sweepShots();
    shots.fly();
    for (const [i, sensor] of shotSensors.entries()) sensor.setTranslation(shots.all[i]!);

    world.physicsPipeline.step(
      world.gravity,
      world.integrationParameters,
      world.islands,
      world.broadPhase,
      world.narrowPhase,
      world.bodies,
      world.colliders,
      world.softBodies,
      world.impulseJoints,
      world.multibodyJoints,
      world.ccdSolver,
      events,
    );

    events.drainCollisionEvents((a, b, started) => {
      if (started) strike(windows.get(a) ?? windows.get(b)!, windows.has(a) ? b : a);
    });
    for (let i = 0; i < enemies.length; i++) {
      enemies[i]!.translation(vector);
      positions[2 * i] = vector.x;
      positions[2 * i + 1] = vector.y;
    }
    return hits;
  }

  function dispose(): void {
    events.free();
    world.free();
  }
  return { positions, tick, dispose };
}
