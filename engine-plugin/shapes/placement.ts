// An entity's place in the world, split the way a body takes it: stretch first, then mirror, rotate and move.
// Excalibur has two answers. It draws with the rotation inside the scale, and its colliders have the scale inside the
// rotation. They differ when an entity is both turned and mirrored or unevenly scaled.
import * as ex from 'excalibur';
import type { Point } from '../../core/foundation/vocabulary.js';
import { warn } from '../warnings.js';

/** Maps (x, y) to (scaleX·x, shear·x + scaleY·y). Shear comes from turning inside an uneven scale. */
export interface Stretch {
  readonly scaleX: number;
  readonly scaleY: number;
  readonly shear: number;
}

/** `picture` has the flips of the entity's graphic, and `unflipped` is the same without them. */
export type Following = 'collider' | 'picture' | 'unflipped';

/** Maps (x, y) to (a·x + c·y + e, b·x + d·y + f). */
type Matrix = readonly [a: number, b: number, c: number, d: number, e: number, f: number];

/** Below this scale a thing has shrunk to nothing, as it has when a spawn animation begins. */
const VANISHED = 1e-3;
/** Turning a matrix moves the last digits of its scale. */
const NOISE = 1e-9;

// Shared, so that reading an ordinary actor touches fewer objects.
const UNSTRETCHED: Stretch = { scaleX: 1, scaleY: 1, shear: 0 };
const ORIGIN: Point = { x: 0, y: 0 };

function matrixOf({ pos, rotation, scale, parent }: ex.Transform, isDrawn: boolean): Matrix {
  const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)];
  const [a, d] = [cos * scale.x, cos * scale.y];
  const [b, c] = isDrawn ? [sin * scale.y, -sin * scale.x] : [sin * scale.x, -sin * scale.y];
  if (!parent) return [a, b, c, d, pos.x, pos.y];
  const [pa, pb, pc, pd, x, y] = matrixOf(parent, isDrawn);
  const [e, f] = [x + pa * pos.x + pc * pos.y, y + pb * pos.x + pd * pos.y];
  return [pa * a + pc * b, pb * a + pd * b, pa * c + pc * d, pb * c + pd * d, e, f];
}

/** Excalibur flips a graphic in place, about this point. The odd scaling of the offset is Excalibur's own. */
function centreOf(graphics: ex.GraphicsComponent, transform: ex.Transform): Point | undefined {
  const { current, currentOptions } = graphics;
  if (!current) return undefined;
  const { width, height, scale } = current;
  if (current instanceof ex.GraphicsGroup && !current.useAnchor) return { x: width / 2, y: height / 2 };
  const anchor = currentOptions?.anchor ?? graphics.anchor;
  const offset = currentOptions?.offset ?? graphics.offset;
  return {
    x: width * (0.5 - anchor.x) + (offset.x && offset.x * scale.x * transform.globalScale.x),
    y: height * (0.5 - anchor.y) + (offset.y && offset.y * scale.y * transform.globalScale.y),
  };
}

/**
 * In place of Excalibur's `globalPos`. Setting its x and y gives the wrong place under a rotated parent. After setting
 * it whole, the transform no longer notices changes to `pos`.
 */
export function setWorldPosition(transform: ex.Transform, x: number, y: number): void {
  const local = transform.parent?.applyInverse(ex.vec(x, y)) ?? { x, y };
  transform.pos.setTo(local.x, local.y);
  transform.flagDirty();
}

/** The camera moves such an entity's picture, and not its boxes. */
export function warnIfOutsideWorld(entity: ex.Entity): void {
  const factor = entity.get(ex.ParallaxComponent)?.parallaxFactor;
  const isOnScreen = entity.get(ex.TransformComponent).coordPlane === ex.CoordPlane.Screen;
  if (!isOnScreen && (!factor || (factor.x === 1 && factor.y === 1))) return;
  warn(
    entity,
    `is drawn ${isOnScreen ? 'in screen coordinates' : 'with parallax'}, but its boxes are in the world.`,
    'They will not line up with its graphic when the camera moves. Use an ordinary ex.Actor.',
  );
}

export class Placement {
  x = 0;
  y = 0;
  rotation = 0;
  isMirrored = false;
  /** A new object whenever it has changed. */
  stretch = UNSTRETCHED;
  /** How far a flip moved the origin since the last read. Nothing travels that way. */
  jump: Point | undefined;
  following: Following;
  readonly #entity: ex.Entity;
  readonly #transform: ex.Transform;
  #graphics: ex.GraphicsComponent | undefined;
  /** Kept while the graphic is hidden, as it is when an actor blinks. */
  #centre = ORIGIN;
  /** Where the flips put the entity's origin, in its own coordinates. */
  #shiftX = 0;
  #shiftY = 0;

  constructor(entity: ex.Entity, following: Following) {
    this.#entity = entity;
    this.#transform = entity.get(ex.TransformComponent).get();
    this.following = following;
  }

  /** As the entity is drawn now. */
  static of(entity: ex.Entity, following: Following = 'picture'): Placement {
    const placement = new Placement(entity, following);
    placement.read(true);
    return placement;
  }

  /** The way that its right side points, in radians. */
  get facing(): number {
    const { shear, scaleX } = this.stretch;
    const slant = Math.atan2(shear, scaleX);
    return this.rotation + (this.isMirrored ? Math.PI - slant : slant);
  }

  /** A point of the entity, in the world. With an aim, its x runs along that, unmirrored. */
  toWorld({ x, y }: Point, aim?: number): ex.Vector {
    const { scaleX, scaleY, shear } = this.stretch;
    const side = aim === undefined && this.isMirrored ? -1 : 1;
    const stretched = ex.vec(side * scaleX * x, shear * x + scaleY * y);
    return stretched.rotate(aim ?? this.rotation).add(ex.vec(this.x, this.y));
  }

  /** Returns false if the entity is not there to be hit: killed, or shrunk to nothing. */
  read(evenIfKilled = false): boolean {
    // Excalibur removes the killed, and their children, only at the end of the frame.
    for (let each: ex.Entity | null = this.#entity; each; each = each.parent)
      if (!each.isActive && !evenIfKilled) return false;
    const transform = this.#transform;
    const graphics = this.following === 'picture' ? this.#findGraphics() : undefined;
    const flipX = graphics?.flipHorizontal ? -1 : 1;
    const flipY = graphics?.flipVertical ? -1 : 1;
    const isDrawn = this.following !== 'collider';
    const isSkewed = isDrawn && transform.rotation !== 0 && Math.abs(transform.scale.x) !== Math.abs(transform.scale.y);
    const isThere =
      transform.parent || isSkewed ? this.#readMatrix(isDrawn, flipX, flipY) : this.#readPlain(isDrawn, flipX, flipY);
    if (flipX < 0 || flipY < 0) this.#centre = centreOf(graphics!, transform) ?? this.#centre;
    this.#shift((1 - flipX) * this.#centre.x, (1 - flipY) * this.#centre.y);
    return isThere;
  }

  #findGraphics(): ex.GraphicsComponent | undefined {
    if (this.#graphics?.owner !== this.#entity) this.#graphics = this.#entity.get(ex.GraphicsComponent);
    return this.#graphics;
  }

  /** Nearly every actor, so it does without the matrix and without trigonometry. */
  #readPlain(isDrawn: boolean, flipX: number, flipY: number): boolean {
    const { pos, rotation, scale } = this.#transform;
    const { x: ownX, y: ownY } = scale;
    const scaleX = ownX * flipX;
    const scaleY = ownY * flipY;
    const turn = isDrawn && ownX * ownY < 0 ? 0 - rotation : rotation;
    this.x = pos.x;
    this.y = pos.y;
    this.rotation = scaleY < 0 ? turn + Math.PI : turn;
    this.isMirrored = scaleX * scaleY < 0;
    return this.#setStretch(Math.abs(scaleX), Math.abs(scaleY), 0);
  }

  #readMatrix(isDrawn: boolean, flipX: number, flipY: number): boolean {
    const matrix = matrixOf(this.#transform, isDrawn);
    const [a, b, c, d] = [matrix[0] * flipX, matrix[1] * flipX, matrix[2] * flipY, matrix[3] * flipY];
    const scaleY = Math.hypot(c, d);
    const across = (a * d - b * c) / scaleY;
    this.x = matrix[4];
    this.y = matrix[5];
    this.rotation = Math.atan2(-c, d);
    this.isMirrored = across < 0;
    return this.#setStretch(Math.abs(across), scaleY, (a * c + b * d) / scaleY);
  }

  #shift(x: number, y: number): void {
    this.jump = undefined;
    if (x === 0 && y === 0 && this.#shiftX === 0 && this.#shiftY === 0) return;
    const [a, b, c, d] = matrixOf(this.#transform, true);
    const [dx, dy] = [x - this.#shiftX, y - this.#shiftY];
    if (dx !== 0 || dy !== 0) this.jump = { x: a * dx + c * dy, y: b * dx + d * dy };
    this.x += a * x + c * y;
    this.y += b * x + d * y;
    this.#shiftX = x;
    this.#shiftY = y;
  }

  #setStretch(scaleX: number, scaleY: number, shear: number): boolean {
    if (scaleX < VANISHED || scaleY < VANISHED) return false;
    const last = this.stretch;
    const change = Math.abs(scaleX - last.scaleX) + Math.abs(scaleY - last.scaleY) + Math.abs(shear - last.shear);
    if (change <= NOISE) return true;
    const isEven = Math.abs(scaleX - scaleY) < NOISE;
    this.stretch = { scaleX, scaleY: isEven ? scaleX : scaleY, shear: Math.abs(shear) < NOISE ? 0 : shear };
    return true;
  }
}
