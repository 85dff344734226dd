// A graphic as it looks in one frame. To be instanced, it is drawn once into a recorder, so that Excalibur's own code
// decides what its scale, rotation, tint and members mean, and both ways of drawing give the same picture.
import * as ex from 'excalibur';
import type { Silhouettes } from './silhouettes.js';

/** @internal The name of Excalibur's renderer of images. */
export const IMAGE_RENDERER = 'ex.image-v2';

/** @internal A pose is any of these bits. */
export const Pose = { plain: 0, mirrored: 1, flashing: 2, count: 4 } as const;

/** @internal What a crowd draws with in one frame. */
export interface Pen {
  readonly ctx: ex.ExcaliburGraphicsContext;
  readonly silhouettes: Silhouettes;
  /** Moves an animation on, once in a frame however often it is asked. */
  tick(graphic: ex.Graphic): void;
}

/** @internal One image of a stamp. */
export interface Quad {
  readonly image: ex.HTMLImageSource;
  /** Its corner from the stamp's place, its top edge and its left edge; its corners in the image; its colour. */
  readonly numbers: Float64Array;
  /** The renderer's: the texture unit that holds the image, and the batch in which it does. */
  unit: number;
  batch: number;
}

/** @internal As Excalibur does under `snapToPixel`. */
export const snap = (value: number) => ~~(value + 0.0001);

/** @internal */
export class Stamp {
  /** Its top left corner, from its place. */
  readonly left: number;
  readonly top: number;
  readonly isMirrored: boolean;
  readonly #graphic: ex.Graphic;
  readonly #pen: Pen;
  readonly #isFlashing: boolean;
  #quads: readonly Quad[] | null | undefined;

  constructor(graphic: ex.Graphic, anchor: ex.Vector, pose: number, pen: Pen) {
    this.left = -graphic.width * anchor.x;
    this.top = -graphic.height * anchor.y;
    this.isMirrored = (pose & Pose.mirrored) !== 0;
    this.#isFlashing = (pose & Pose.flashing) !== 0;
    this.#graphic = graphic;
    this.#pen = pen;
  }

  /** Only under WebGL. It is `null` if it draws more than images, or draws them with a material. */
  get quads(): readonly Quad[] | null {
    return this.#quads === undefined ? (this.#quads = this.#record()) : this.#quads;
  }

  draw(x: number, y: number, angle: number, target = this.#pen.ctx): void {
    const ctx = this.#isFlashing ? this.#pen.silhouettes.whiten(target) : target;
    if (angle === 0 && !this.isMirrored) return this.#graphic.draw(ctx, x + this.left, y + this.top);
    ctx.save();
    ctx.translate(x, y);
    ctx.rotate(angle);
    if (this.isMirrored) ctx.scale(-1, 1);
    this.#graphic.draw(ctx, this.left, this.top);
    ctx.restore();
  }

  #record(): Quad[] | null {
    const ctx = this.#pen.ctx as ex.ExcaliburGraphicsContextWebGL;
    const quads: Quad[] = [];
    let isAllImages = true;
    const draw = (renderer: string, image: ex.HTMLImageSource, ...place: (number | undefined)[]) => {
      if (renderer === IMAGE_RENDERER) quads.push(quadOf(ctx, image, place));
      else isAllImages = false;
    };
    ctx.save();
    ctx.resetTransform();
    this.draw(0, 0, 0, new Proxy(ctx, { get: (_, name) => (name === 'draw' ? draw : Reflect.get(ctx, name)) }));
    ctx.restore();
    return isAllImages && !this.#graphic.showDebug ? quads : null;
  }
}

/** @param place What `drawImage` was given after the image. */
function quadOf(ctx: ex.ExcaliburGraphicsContextWebGL, image: ex.HTMLImageSource, place: (number | undefined)[]): Quad {
  const [first = 0, second = 0, sourceWidth = image.width, sourceHeight = image.height] = place;
  const [sourceX, sourceY] = place[7] === undefined ? [0, 0] : [first, second];
  const [x = first, y = second, width = image.width, height = image.height] = place.slice(4);
  const transform = ctx.getTransform();
  const corner = transform.multiply(ctx.snapToPixel ? ex.vec(snap(x), snap(y)) : ex.vec(x, y));
  const { data } = transform;
  const { opacity, uvPadding: padding } = ctx;
  const { r, g, b, a } = ctx.tint ?? ex.Color.White;
  const edges = [data[0]! * width, data[1]! * width, data[2]! * height, data[3]! * height];
  const source = [
    sourceX + padding,
    sourceY + padding,
    sourceX + sourceWidth - padding,
    sourceY + sourceHeight - padding,
  ];
  const colour = [r / 255, g / 255, b / 255, a].map((channel) => channel * opacity);
  const numbers = Float64Array.of(corner.x, corner.y, ...edges, ...source, ...colour);
  return { image, numbers, unit: 0, batch: -1 };
}
