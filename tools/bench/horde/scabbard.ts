// Scabbard's CombatWorld, through its public API alone.
import type { Body } from 'excalibur-scabbard/core';
import { THIS_BUILD } from '../builds.js';
import { BLADE, BLADE_OFFSETS, BODY_RADIUS, type Fight, type Horde, HURT_RADIUS, SHOT_RADIUS, TILE } from './horde.js';
import { healthFactory } from '../health.js';

function steer(enemies: readonly Body[], velocities: Float64Array): void {
  for (let i = 0; i < enemies.length; i++) enemies[i]!.setVelocity(velocities[2 * i]!, velocities[2 * i + 1]!);
}

function readBack(enemies: readonly Body[], positions: Float64Array): void {
  for (let i = 0; i < enemies.length; i++) {
    const { x, y } = enemies[i]!;
    positions[2 * i] = x;
    positions[2 * i + 1] = y;
  }
}

export async function scabbardFight(horde: Horde, build = THIS_BUILD): Promise<Fight> {
  const world = await build.core.CombatWorld.create();
  const { tiles, separates, isMaze } = horde;
  const isSolid = (column: number, row: number) => horde.isSolid(column, row);
  world.addWallGrid({ columns: tiles, rows: tiles, tileWidth: TILE, tileHeight: TILE, isSolid });

  const positions = horde.startingPositions();
  const newHealth = healthFactory(build);
  const enemies = Array.from({ length: horde.enemies }, (_, i) => {
    const [x, y] = [positions[2 * i]!, positions[2 * i + 1]!];
    const shape = { kind: 'circle', radius: BODY_RADIUS } as const;
    const body = world.addBody({ team: 'enemy', x, y, shape, actor: newHealth() });
    body.addHurtbox({ shape: { kind: 'circle', radius: HURT_RADIUS } });
    body.passesThroughBodies = !separates;
    return body;
  });
  const player = world.addBody({ team: 'player', ...horde.playerAt(0) });
  const blades = BLADE_OFFSETS.map((offset) => player.addHitbox({ shape: { kind: 'box', ...BLADE }, offset }));
  const shots = Array.from({ length: horde.shots }, () => {
    const body = world.addBody({ team: 'player', x: 0, y: 0 });
    return body.addHitbox({ shape: { kind: 'circle', radius: SHOT_RADIUS }, stopsAtWalls: isMaze });
  });

  function tick(now: number): number {
    const at = horde.playerAt(now);
    steer(enemies, horde.chase(positions, at));
    player.moveTo(at.x, at.y);
    for (const blade of blades) blade.setActive(horde.areBladesOpen(now));
    horde.forEachLaunch(now, (i, vx, vy) => {
      const shot = shots[i]!;
      shot.body.setPosition(at.x, at.y);
      shot.body.setVelocity(vx, vy);
      shot.setActive(false);
      shot.setActive(true);
    });

    const hits = world.step();

    if (isMaze) for (const shot of shots) if (shot.isBlocked) shot.setActive(false);
    readBack(enemies, positions);
    return hits.length;
  }
  return { positions, tick, dispose: () => world.dispose() };
}
