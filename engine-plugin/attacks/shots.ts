import * as ex from 'excalibur';
import type { Ground } from '../components/ground.js';
import { Placement } from '../shapes/placement.js';
import type { Attack } from './attack-definition.js';
import type { Timeline } from './timeline.js';

/** The attack that each shot of a projectile attack makes: one window, for as long as it lives. */
export function flightOf({ projectile, offset: _muzzle, animation: _shooters, ...attack }: Attack): Attack {
  return {
    ...attack,
    windupTicks: 0,
    activeTicks: projectile!.lifeTicks,
    recoveryTicks: 0,
    arc: 0,
    maxHits: attack.maxHits ?? 1,
    stopsAtWalls: attack.stopsAtWalls ?? true,
  };
}

/** The actors of one fan of shots, at the shooter's muzzle and under way. */
export function createShots({ world }: Ground, shooter: ex.Entity, { name, attack, aim }: Timeline): ex.Actor[] {
  const { speed, count, spread, graphic } = attack.projectile!;
  const placement = new Placement(shooter, { followsFlips: true });
  if (!placement.read() || !Number.isFinite(placement.x + placement.y + placement.rotation)) return [];
  const { stretch, rotation } = placement;
  const way = aim === undefined && placement.isMirrored ? -1 : 1;
  const { x = 0, y = 0 } = attack.offset ?? {};
  const from = ex.vec(placement.x, placement.y);
  const muzzle = from.add(ex.vec(x * way * stretch.scaleX, y * stretch.scaleY).rotate(aim ?? rotation));
  // A muzzle that pokes through a wall must not shoot from its far side.
  const wall = attack.stopsAtWalls === false || from.equals(muzzle) ? undefined : world.raycast({ from, to: muzzle });

  return Array.from({ length: count }, (_, i) => {
    const angle = (aim ?? rotation) + (way < 0 ? Math.PI : 0) + (i - (count - 1) / 2) * spread;
    return new ex.Actor({
      name,
      pos: wall ? from : muzzle,
      vel: ex.Vector.fromAngle(angle).scale(speed),
      rotation: angle,
      // Mirrored, not turned over, so that it stays the right way up.
      scale: ex.vec(stretch.scaleX, stretch.scaleY * way),
      z: shooter.get(ex.TransformComponent).globalZ,
      collisionType: ex.CollisionType.PreventCollision,
      graphic,
    });
  });
}
