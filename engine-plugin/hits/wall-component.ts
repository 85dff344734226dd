import * as ex from 'excalibur';
import { ScabbardError } from '../../core/foundation/errors.js';
import type { Wall } from '../../core/physics/wall.js';
import { wallsOf } from '../../core/physics/world-walls.js';
import { ColliderBoxes } from '../shapes/collider-boxes.js';
import { Placement, warnIfOutsideWorld } from '../shapes/placement.js';
import { mirrorBox } from '../shapes/stretch.js';
import { isMap, TileBoxes } from '../shapes/tile-boxes.js';
import { warn } from '../warnings.js';
import { Membership, rigidBodyOf, type SceneContext } from './membership.js';
import { registerComponents, serialize, type SerializedComponent } from './serialization.js';

/**
 * Makes the solid tiles of a `TileMap` or an `IsometricMap`, or the collider of an actor, into walls. They stop
 * projectiles, knockback, and attacks with `stopsAtWalls`, and they update when tiles change or the actor moves.
 */
export class WallComponent extends ex.Component {
  override readonly dependencies = [ex.TransformComponent];
  /** @internal */
  readonly scabbardRole = 'wall';
  /** @internal */
  context: SceneContext | undefined;
  readonly #membership: Membership = new Membership(this, 'WallComponent');
  #placement: Placement | undefined;
  #boxes: ColliderBoxes | TileBoxes | undefined;
  #walls: Wall[] = [];
  /** All that the walls were built from. */
  #builtFrom: readonly unknown[] = [];

  override clone(): WallComponent {
    return new WallComponent();
  }

  /** For Excalibur's `Serializer`. */
  override serialize(): SerializedComponent {
    return serialize(this);
  }

  override onAdd(owner: ex.Entity): void {
    this.#membership.begin(owner);
  }

  override onRemove(): void {
    this.#membership.end();
  }

  /** @internal */
  join(context: SceneContext): void {
    this.context = context;
    const owner = this.owner!;
    this.#placement = new Placement(owner, isMap(owner) ? 'unflipped' : 'collider');
    this.#boxes = isMap(owner) ? new TileBoxes(owner) : new ColliderBoxes(owner);
    this.place();
    context.placeSoon(this);
  }

  /** @internal */
  leave(): void {
    this.context?.forget(this);
    this.#removeWalls();
    this.#builtFrom = [];
    this.context = this.#placement = this.#boxes = undefined;
  }

  /** @internal */
  place(): void {
    const [context, placement, owner] = [this.context, this.#placement, this.owner];
    if (!context || !placement || !owner) return;
    const boxes = placement.read() ? this.#boxes?.read(placement.stretch) : undefined;
    const { x, y, rotation, isMirrored } = placement;
    const isRigidBody = context.rigid !== undefined && rigidBodyOf(owner) !== undefined;
    const source = [boxes, x, y, rotation, isMirrored, isRigidBody];
    if (source.every((value, i) => Object.is(value, this.#builtFrom[i]))) return;
    this.#builtFrom = source;
    this.#removeWalls();
    const { world } = context.combat;
    // A CombatPlugin's world has no walls until something asks for them.
    wallsOf(world);
    for (const box of (isMirrored ? boxes?.map(mirrorBox) : boxes) ?? []) {
      const offset = ex.vec(box.offset?.x ?? 0, box.offset?.y ?? 0).rotate(rotation);
      const where = { x: x + offset.x, y: y + offset.y, rotation: rotation + (box.rotation ?? 0) };
      try {
        this.#walls.push(Object.assign(world.addWall({ ...where, shape: box.shape }), { isRigidBody }));
      } catch (error) {
        if (!(error instanceof ScabbardError)) throw error;
        warn(owner, 'does not act as a wall while its position or size is not valid.', error.message);
      }
    }
  }

  /** @internal */
  placeNew(): void {
    warnIfOutsideWorld(this.owner!);
    if (this.owner!.get(ex.ColliderComponent)?.get()) return;
    warn(this.owner!, 'does not act as a wall. Give it a collider, or put its WallComponent on a TileMap.');
  }

  #removeWalls(): void {
    for (const wall of this.#walls.splice(0)) wall.remove();
  }
}

// Here and not in the plugin, so that a bundler leaves walls out of a game that has none.
registerComponents([WallComponent]);
