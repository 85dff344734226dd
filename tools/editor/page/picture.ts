import { ScabbardError } from '../../../core/foundation/errors.js';
import { anchorOf, cellOf, type Sheet } from '../../../engine-plugin/moves/sheet.js';

/** A sprite sheet, decoded. */
export class Picture {
  readonly bitmap: ImageBitmap;
  readonly pixels: ImageData;

  static async read(blob: Blob, name: string): Promise<Picture> {
    const bitmap = await createImageBitmap(blob).catch((cause: unknown) => {
      throw new ScabbardError(
        'INVALID_ARGUMENT',
        `${name} is not an image that this browser can read. Save it as a PNG.`,
        { cause },
      );
    });
    return new Picture(bitmap);
  }

  constructor(bitmap: ImageBitmap) {
    const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d')!;
    context.drawImage(bitmap, 0, 0);
    this.bitmap = bitmap;
    this.pixels = context.getImageData(0, 0, bitmap.width, bitmap.height);
  }

  /** Draws a cell with the sheet's anchor at the origin, all in one colour if a `tint` is given. */
  draw(context: CanvasRenderingContext2D, sheet: Sheet, index: number | undefined, tint?: string): void {
    const cell = index === undefined ? undefined : cellOf(sheet, this.bitmap, index);
    if (!cell) return;
    const { x, y, width, height, left = 0, top = 0 } = cell;
    const anchor = anchorOf(sheet);
    const place = [left - anchor.x, top - anchor.y, width, height] as const;
    if (!tint) return context.drawImage(this.bitmap, x, y, width, height, ...place);
    const stencil = new OffscreenCanvas(width, height).getContext('2d')!;
    stencil.drawImage(this.bitmap, -x, -y);
    stencil.globalCompositeOperation = 'source-in';
    stencil.fillStyle = tint;
    stencil.fillRect(0, 0, width, height);
    context.drawImage(stencil.canvas, ...place);
  }
}
