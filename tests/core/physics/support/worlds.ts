import { CombatWorld } from 'excalibur-scabbard/core';
import { onTestFinished } from 'vitest';

export const circle = (radius) => ({ kind: 'circle', radius }) as const;
export const box = (width, height) => ({ kind: 'box', width, height }) as const;
export const capsule = (radius, length) => ({ kind: 'capsule', radius, length }) as const;
export const polygon = (...pairs) => ({ kind: 'polygon', points: pairs.map(([x, y]) => ({ x, y })) }) as const;

/** One of each kind, all about 16 px across. */
export const SHAPES = [circle(8), box(16, 16), capsule(6, 6), polygon([-8, -8], [8, -5], [6, 8], [-7, 8])];

export async function newWorld(options = {}) {
  const world = await CombatWorld.create(options);
  onTestFinished(() => world.dispose());
  return world;
}

/** A world reads nothing of an actor but its id. */
export const actorNamed = (actorId) => ({ actorId });

export function addTarget(world, id, x, y, shape = circle(10), options = {}) {
  const body = world.addBody({ team: 'enemy', x, y, actor: actorNamed(id), ...options });
  body.addHurtbox({ shape });
  return body;
}

/** An open hitbox of the player's, on a body of its own. */
export function addAttack(world, x, y, options = {}) {
  const hitbox = world.addBody({ team: 'player', x, y }).addHitbox({ shape: circle(4), ...options });
  hitbox.setActive(true);
  return hitbox;
}

/** Steps, and lists who was hit. */
export function struckIn(world, ticks = 1) {
  return Array.from({ length: ticks }, () => world.step().map((hit) => hit.actor.actorId)).flat();
}

/** Walls from rows of text, where # is solid. */
export function addTiles(world, rows, size = 32) {
  const isSolid = (column, row) => rows[row][column] === '#';
  return world.addWallGrid({ columns: rows[0].length, rows: rows.length, tileWidth: size, tileHeight: size, isSolid });
}
