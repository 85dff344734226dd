// Everything in a world as plain shapes, for drawing.
import type { Body } from './body.js';
import type { Hitbox } from './hitbox.js';
import { bodyLayer, Layer } from './layer.js';
import type { Part } from './part.js';
import { Pose } from './pose.js';
import { placeOn } from './queries.js';
import type { Shape } from './shape.js';
import type { WallGrid } from './wall-grid.js';
import type { WallSet } from './wall-set.js';

/** One shape where it is in the world, already mirrored. */
export interface Outline {
  /** The kind of shape, and its team. */
  readonly layer: Layer;
  /** Around its own origin. */
  readonly shape: Shape;
  /** Of the shape's origin. */
  readonly x: number;
  /** Of the shape's origin. */
  readonly y: number;
  /** Radians, about the shape's origin. */
  readonly rotation: number;
  /** False only for a closed hitbox. */
  readonly isActive: boolean;
  /** `undefined` for a wall. */
  readonly body: Body | undefined;
}

function outlineOf({ geometry, x, y, angle }: Pose, layer: Layer, isActive: boolean, body?: Body): Outline {
  return { layer, shape: geometry.shape, x, y, rotation: angle, isActive, body };
}

/** One box for each run of solid tiles in a row. */
function* tileOutlines({ x, y, columns, rows, tileWidth, tileHeight, solid }: WallGrid): Generator<Outline> {
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const first = column;
      while (column < columns && solid[row * columns + column]) column++;
      if (column === first) continue;
      yield {
        layer: Layer.world,
        shape: { kind: 'box', width: (column - first) * tileWidth, height: tileHeight },
        x: x + ((first + column) * tileWidth) / 2,
        y: y + (row + 0.5) * tileHeight,
        rotation: 0,
        isActive: true,
        body: undefined,
      };
    }
  }
}

/** @internal */
export function* outlinesOf(walls: WallSet | undefined, bodies: readonly Body[]): Generator<Outline> {
  for (const wall of walls?.singles ?? []) yield outlineOf(wall.pose, Layer.world, true);
  for (const grid of walls?.grids ?? []) yield* tileOutlines(grid);
  const pose = new Pose();
  for (const body of bodies) {
    if (body.isRemoved) continue;
    const carried = (part: Part, layer: Layer, hitbox?: Hitbox) =>
      outlineOf(placeOn(body, part, pose, hitbox), layer, hitbox?.isActive ?? true, body);
    if (body.solid) yield carried(body.solid, bodyLayer(body.team));
    for (const { part, layer } of body.hurtboxes) yield carried(part, layer);
    for (const hitbox of body.hitboxes) yield* hitbox.parts.map((part) => carried(part, hitbox.layer, hitbox));
  }
}
