import * as ex from 'excalibur';
import type { Shot } from '../../core/combat/projectile.js';
import type { Stretch } from '../shapes/placement.js';
import type { AttackDefinition } from './attack-definition.js';

/** @internal The Actor of a shot, at its shooter's scale and z. Excalibur moves it. */
export function createShotActor({ name, attack, x, y, angle }: Shot, { scaleX, scaleY }: Stretch, z: number): ex.Actor {
  return new ex.Actor({
    name,
    pos: ex.vec(x, y),
    vel: ex.Vector.fromAngle(angle).scale(attack.flight!.speed),
    // Excalibur scales a picture after turning it, and the shot must point the way that it flies.
    rotation: scaleX === scaleY ? angle : Math.atan2(Math.sin(angle) / scaleY, Math.cos(angle) / scaleX),
    scale: ex.vec(scaleX, scaleY),
    z,
    collisionType: ex.CollisionType.PreventCollision,
    graphic: (attack.given as AttackDefinition).projectile?.graphic,
  });
}
