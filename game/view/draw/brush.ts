import type { ExcaliburGraphicsContext } from 'excalibur';
import { swatchSprite } from '../art/effects/marks.js';
import type { Sprite } from '../art/sprite.js';
import { clamp } from '../paint/noise.js';
import type { Colour } from '../paint/palette.js';
import type { Atlas } from './atlas.js';

export interface Stroke {
  readonly mirrored?: boolean;
  readonly angle?: number;
  readonly scale?: number;
  readonly opacity?: number;
  /** Pixels that it has sunk into the floor, which hides that much of it. */
  readonly sunk?: number;
  /** Nothing is drawn further than this along x from its origin. */
  readonly reach?: number;
}

/** Draws sprites on whole pixels. Everything goes through `drawImage`, so order is kept and batches are long. */
export class Brush {
  constructor(
    readonly ctx: ExcaliburGraphicsContext,
    readonly atlas: Atlas,
  ) {}

  draw(sprite: Sprite, x: number, y: number, stroke?: Stroke): void {
    const { ctx } = this;
    const { page, x: left, y: top, width, height, originX, originY } = this.atlas.cel(sprite);
    if (!stroke)
      return ctx.drawImage(
        page,
        left,
        top,
        width,
        height,
        Math.round(x) - originX,
        Math.round(y) - originY,
        width,
        height,
      );

    const { mirrored, angle, scale = 1, opacity = 1, sunk = 0, reach = Infinity } = stroke;
    const shownWidth = Math.min(width, Math.round(originX + reach / scale));
    const shownHeight = sunk > 0 ? Math.min(height, originY - Math.round(sunk)) : height;
    if (shownWidth <= 0 || shownHeight <= 0 || opacity <= 0) return;
    ctx.save();
    ctx.translate(Math.round(x), Math.round(y) + Math.round(sunk));
    if (angle) ctx.rotate(angle);
    if (mirrored || scale !== 1) ctx.scale(mirrored ? -scale : scale, scale);
    ctx.opacity *= clamp(opacity);
    ctx.drawImage(page, left, top, shownWidth, shownHeight, -originX, -originY, shownWidth, shownHeight);
    ctx.restore();
  }

  rect(colour: Colour, x: number, y: number, width: number, height: number): void {
    const cel = this.atlas.cel(swatchSprite(colour));
    if (width > 0) this.ctx.drawImage(cel.page, cel.x, cel.y, 1, 1, Math.round(x), Math.round(y), width, height);
  }
}
