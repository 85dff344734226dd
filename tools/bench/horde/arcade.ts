// arcade-physics, which is Phaser's physics on its own. Its colliders over arrays test every pair, so this
// searches its R-trees instead, as Phaser does for groups, and gives hurtboxes and shots no bodies.
import { ArcadePhysics } from 'arcade-physics';
import type { Body } from 'arcade-physics/lib/physics/arcade/Body.js';
import { type Point, TICK_RATE } from 'excalibur-scabbard/core';
import { BLADE, BLADE_OFFSETS, BODY_RADIUS, type Fight, type Horde, HURT_RADIUS, SHOT_RADIUS } from './horde.js';
import { Shots } from './shots.js';

/** The package's types leave out what its trees inherit. */
interface Tree {
  search(bounds: { minX: number; minY: number; maxX: number; maxY: number }): Body[];
}

export async function arcadeFight(horde: Horde): Promise<Fight> {
  const physics = new ArcadePhysics({
    width: horde.side,
    height: horde.side,
    gravity: { x: 0, y: 0 },
  });
  const { world } = physics;
  // Its types call this flag a number.
  world.fixedStep = 0;
  const [tree, staticTree] = [world.tree, world.staticTree] as unknown as [Tree, Tree];
  for (const { x, y, width, height } of horde.blocks)
    physics.add.staticBody(x - width / 2, y - height / 2, width, height);

  const positions = horde.startingPositions();
  const enemies = Array.from({ length: horde.enemies }, (_, i) => {
    const [left, top] = [positions[2 * i]! - BODY_RADIUS, positions[2 * i + 1]! - BODY_RADIUS];
    const body = physics.add.body(left, top, 2 * BODY_RADIUS, 2 * BODY_RADIUS).setCircle(BODY_RADIUS);
    body.allowRotation = body.allowGravity = body.allowDrag = false;
    return body;
  });
  const shots = new Shots(horde);
  const blades = BLADE_OFFSETS.map((offset) => ({ offset, struck: new Set<unknown>() }));

  function separate(body: Body, others: readonly Body[]): void {
    for (const other of others) if (other !== body) world.separate(body, other, undefined, undefined, false, false);
  }

  /** Hits the enemies whose hurtboxes touch a box with rounded corners. */
  function strike(
    { x, y }: Point,
    halfWidth: number,
    halfHeight: number,
    radius: number,
    struck: Set<unknown>,
  ): number {
    const before = struck.size;
    const slack = radius + HURT_RADIUS - BODY_RADIUS;
    const [w, h] = [halfWidth + slack, halfHeight + slack];
    for (const body of tree.search({ minX: x - w, minY: y - h, maxX: x + w, maxY: y + h })) {
      const dx = Math.max(0, Math.abs(body.center.x - x) - halfWidth);
      const dy = Math.max(0, Math.abs(body.center.y - y) - halfHeight);
      if (dx * dx + dy * dy <= (radius + HURT_RADIUS) ** 2) struck.add(body);
    }
    return struck.size - before;
  }

  function tick(now: number): number {
    const at = horde.playerAt(now);
    const velocities = horde.chase(positions, at);
    for (let i = 0; i < enemies.length; i++) enemies[i]!.velocity.set(velocities[2 * i]!, velocities[2 * i + 1]!);
    shots.launch(now);
    shots.fly();

    world.update((now * 1000) / TICK_RATE, 1000 / TICK_RATE);
    for (const body of enemies) {
      const bounds = { minX: body.left, minY: body.top, maxX: body.right, maxY: body.bottom };
      if (horde.separates) separate(body, tree.search(bounds));
      separate(body, staticTree.search(bounds));
    }
    world.postUpdate();

    let hits = 0;
    for (const { offset, struck } of blades) {
      const centre = { x: at.x + offset.x, y: at.y + offset.y };
      if (horde.areBladesOpen(now)) hits += strike(centre, BLADE.width / 2, BLADE.height / 2, 0, struck);
      else struck.clear();
    }
    for (const shot of shots.all) if (shot.isFlying) hits += strike(shot, 0, 0, SHOT_RADIUS, shot.struck);
    shots.stopAtWalls();
    for (let i = 0; i < enemies.length; i++) {
      positions[2 * i] = enemies[i]!.x + BODY_RADIUS;
      positions[2 * i + 1] = enemies[i]!.y + BODY_RADIUS;
    }
    return hits;
  }
  return { positions, tick, dispose: () => world.destroy() };
}
