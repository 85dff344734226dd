import * as ex from 'excalibur';
import { ScabbardError } from '../../core/foundation/errors.js';
import type { Wall } from '../../core/physics/wall.js';
import { colliderBoxesOf } from '../shapes/collider-boxes.js';
import { Placement } from '../shapes/placement.js';
import { stretchBox } from '../shapes/stretch.js';
import { warn } from '../warnings.js';
import { Membership, type SceneContext } from './membership.js';

/**
 * Makes the solid tiles of a `TileMap`, or the collider of an actor, into walls. They stop projectiles, knockback,
 * and attacks with `stopsAtWalls`, and they keep up when tiles change or the actor moves.
 */
export class WallComponent extends ex.Component {
  override readonly dependencies = [ex.TransformComponent];
  /** @internal */
  context: SceneContext | undefined;
  readonly #membership: Membership = new Membership(this, 'WallComponent');
  #placement: Placement | undefined;
  #walls: Wall[] = [];
  /** All that the walls were built from. A TileMap makes a new collider whenever a tile changes. */
  #builtFrom: readonly unknown[] = [];

  override clone(): WallComponent {
    return new WallComponent();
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
    this.#placement = new Placement(this.owner!, { followsFlips: false });
    this.place();
    context.placeSoon(this);
  }

  /** @internal */
  leave(): void {
    this.context?.forget(this);
    this.#pullDown();
    this.#builtFrom = [];
    this.context = this.#placement = undefined;
  }

  /** @internal */
  place(): void {
    const [context, placement, owner] = [this.context, this.#placement, this.owner];
    if (!context || !placement || !owner) return;
    const collider = placement.read() ? owner.get(ex.ColliderComponent)?.get() : undefined;
    const { x, y, rotation, isMirrored, stretch } = placement;
    const source = [collider, x, y, rotation, isMirrored, stretch];
    if (source.every((value, i) => Object.is(value, this.#builtFrom[i]))) return;
    this.#builtFrom = source;
    this.#pullDown();
    if (!collider) return;
    // A wall has no mirror flag of its own.
    const signed = isMirrored ? { ...stretch, scaleX: -stretch.scaleX } : stretch;
    try {
      for (const box of colliderBoxesOf(owner).map((each) => stretchBox(each, signed))) {
        const offset = ex.vec(box.offset?.x ?? 0, box.offset?.y ?? 0).rotate(rotation);
        const where = { x: x + offset.x, y: y + offset.y, rotation: rotation + (box.rotation ?? 0) };
        this.#walls.push(context.combat.world.addWall({ ...where, shape: box.shape }));
      }
    } catch (error) {
      if (!(error instanceof ScabbardError)) throw error;
      warn(owner, 'is no wall for as long as its place or size is not valid.', error.message);
    }
  }

  /** @internal */
  placeNew(): void {
    if (this.owner instanceof ex.TileMap || this.owner?.get(ex.ColliderComponent)?.get()) return;
    warn(this.owner!, 'is no wall. Give it a collider, or put its WallComponent on a TileMap.');
  }

  #pullDown(): void {
    for (const wall of this.#walls.splice(0)) wall.remove();
  }
}
