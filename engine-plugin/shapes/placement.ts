// An entity's place in the world, split the way a body takes it: stretch first, then mirror, rotate and move.
import * as ex from 'excalibur';

/** Maps (x, y) to (scaleX·x, shear·x + scaleY·y). Only a turned child of an unevenly scaled parent has shear. */
export interface Stretch {
  readonly scaleX: number;
  readonly scaleY: number;
  readonly shear: number;
}

/** Below this scale a thing has shrunk to nothing, as it has when a spawn animation begins. */
const VANISHED = 1e-3;
/** Turning a matrix moves the last digits of its scale. */
const NOISE = 1e-9;

export class Placement {
  x = 0;
  y = 0;
  rotation = 0;
  isMirrored = false;
  /** A new object whenever it has changed. */
  stretch: Stretch = { scaleX: 1, scaleY: 1, shear: 0 };
  readonly #entity: ex.Entity;
  readonly #transform: ex.Transform;
  readonly #followsFlips: boolean;

  constructor(entity: ex.Entity, options: { readonly followsFlips: boolean }) {
    this.#entity = entity;
    this.#transform = entity.get(ex.TransformComponent).get();
    this.#followsFlips = options.followsFlips;
  }

  /** As the entity stands now, with the flips of its picture. */
  static of(entity: ex.Entity): Placement {
    const placement = new Placement(entity, { followsFlips: true });
    placement.read();
    return placement;
  }

  /** The way that its right side points, in radians. */
  get facing(): number {
    return this.rotation + (this.isMirrored ? Math.PI : 0);
  }

  /** Returns false if the entity is not there to be hit: killed, or shrunk to nothing. */
  read(): boolean {
    // Excalibur removes the killed, and their children, only at the end of the frame.
    for (let each: ex.Entity | null = this.#entity; each; each = each.parent) if (!each.isActive) return false;
    const graphics = this.#followsFlips ? this.#entity.get(ex.GraphicsComponent) : undefined;
    const flipX = graphics?.flipHorizontal ? -1 : 1;
    const flipY = graphics?.flipVertical ? -1 : 1;
    return this.#transform.parent ? this.#readChild(flipX, flipY) : this.#readRoot(flipX, flipY);
  }

  /** Nearly every actor, so it does without the matrix and without trigonometry. */
  #readRoot(flipX: number, flipY: number): boolean {
    const { pos, rotation, scale } = this.#transform;
    const scaleX = scale.x * flipX;
    const scaleY = scale.y * flipY;
    this.x = pos.x;
    this.y = pos.y;
    this.rotation = scaleY < 0 ? rotation + Math.PI : rotation;
    this.isMirrored = scaleX * scaleY < 0;
    return this.#setStretch(Math.abs(scaleX), Math.abs(scaleY), 0);
  }

  #readChild(flipX: number, flipY: number): boolean {
    const { data } = this.#transform.matrix;
    const [a, b, c, d] = [data[0]! * flipX, data[1]! * flipX, data[2]! * flipY, data[3]! * flipY];
    const scaleY = Math.hypot(c, d);
    const across = (a * d - b * c) / scaleY;
    this.x = data[4]!;
    this.y = data[5]!;
    this.rotation = Math.atan2(-c, d);
    this.isMirrored = across < 0;
    return this.#setStretch(Math.abs(across), scaleY, (a * c + b * d) / scaleY);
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
