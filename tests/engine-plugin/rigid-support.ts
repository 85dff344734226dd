import * as ex from 'excalibur';
import { HealthComponent, HurtboxComponent, RigidBodyComponent, WallComponent } from 'excalibur-scabbard';
import { startGame } from './support.js';

export const GRAVITY = 600;

/** A game with gravity, and a floor whose top is at y = 100. */
export async function startOnFloor(options = {}) {
  const game = await startGame({ physics: { gravity: ex.vec(0, GRAVITY) }, ...options });
  const floor = new ex.Actor({ y: 110, width: 4000, height: 20, collisionType: ex.CollisionType.Fixed });
  game.scene.add(floor.addComponent(new WallComponent()));
  return { ...game, floor };
}

/** A rigid 20 px square. With `health`, both teams can hit it. */
export function addCrate(scene, { rigid, health, ...actorOptions } = {}) {
  const size = actorOptions.collider || actorOptions.radius ? {} : { width: 20, height: 20 };
  const crate = new ex.Actor({ name: 'crate', ...size, ...actorOptions }).addComponent(new RigidBodyComponent(rigid));
  if (health) crate.addComponent(new HealthComponent(health)).addComponent(new HurtboxComponent({ team: 'neutral' }));
  scene.add(crate);
  return crate;
}

export const bodyOf = (actor) => actor.get(RigidBodyComponent).body;
