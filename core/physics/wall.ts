import { Geometry } from './geometry.js';
import { requireAngle, requireCoordinate, requireObject } from './limits.js';
import { Pose } from './pose.js';
import type { Shape } from './shape.js';
import type { WallSet } from './wall-set.js';

/** Options for `CombatWorld.addWall`. */
export interface WallOptions {
  /** Of the shape's origin, which is the centre of all but a polygon. */
  readonly x: number;
  /** Of the shape's origin. */
  readonly y: number;
  /** It is copied, so changing it later changes nothing. */
  readonly shape: Shape;
  /** Radians, about the shape's origin. Default: 0. */
  readonly rotation?: number;
}

/** A shape that never moves. It stops solid bodies, and hitboxes that stop at walls. */
export class Wall {
  /** @internal */
  readonly pose: Pose;
  /** @internal Its actor is in the rigid world already, and must not collide with itself there. */
  isRigidBody = false;
  readonly #walls: WallSet;

  /** @internal */
  constructor(walls: WallSet, options: WallOptions) {
    const { x, y, shape, rotation = 0 } = requireObject(options, "A wall's options");
    this.#walls = walls;
    this.pose = new Pose().set(
      new Geometry(shape),
      requireCoordinate(x, "A wall's x"),
      requireCoordinate(y, "A wall's y"),
      requireAngle(rotation, "A wall's rotation"),
    );
  }

  /** Takes it out of the world. A second call does nothing. */
  remove(): void {
    this.#walls.removeWall(this);
  }
}
