import type * as ex from 'excalibur';
import type { Point } from 'excalibur-scabbard/core';

/** A drawing around its own origin. It is painted once for each key, and stamped from then on. */
export interface Picture {
  readonly key: string;
  readonly bounds: readonly [left: number, top: number, width: number, height: number];
  paint(ctx: CanvasRenderingContext2D): void;
}

interface Pose {
  readonly scale?: number;
  readonly scaleX?: number;
  readonly scaleY?: number;
  readonly angle?: number;
  readonly opacity?: number;
}

/** Stamps pictures, each rasterised at the screen's own density. */
export class Brush {
  readonly #ctx: ex.ExcaliburGraphicsContext;
  readonly #density: number;
  readonly #rasters = new Map<string, HTMLCanvasElement>();

  constructor(ctx: ex.ExcaliburGraphicsContext, density: number) {
    this.#ctx = ctx;
    this.#density = density;
  }

  stamp(picture: Picture, { x, y }: Point, { scale = 1, scaleX = 1, scaleY = 1, angle = 0, opacity = 1 }: Pose = {}) {
    const ctx = this.#ctx;
    const raster = this.#rasterOf(picture);
    ctx.save();
    ctx.translate(x, y);
    ctx.rotate(angle);
    ctx.scale(scale * scaleX, scale * scaleY);
    ctx.opacity = opacity;
    ctx.drawImage(raster, 0, 0, raster.width, raster.height, ...picture.bounds);
    ctx.restore();
  }

  #rasterOf(picture: Picture): HTMLCanvasElement {
    let raster = this.#rasters.get(picture.key);
    if (raster) return raster;
    const [left, top, width, height] = picture.bounds;
    raster = document.createElement('canvas');
    raster.width = Math.ceil(width * this.#density);
    raster.height = Math.ceil(height * this.#density);
    const ctx = raster.getContext('2d')!;
    ctx.scale(raster.width / width, raster.height / height);
    ctx.translate(-left, -top);
    ctx.lineJoin = ctx.lineCap = 'round';
    picture.paint(ctx);
    this.#rasters.set(picture.key, raster);
    return raster;
  }
}
