import type { Sprite } from '../art/sprite.js';
import type { Bitmap } from '../paint/bitmap.js';

/** Where a sprite lies in a texture. */
export interface Cel {
  readonly page: HTMLCanvasElement;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly originX: number;
  readonly originY: number;
}

interface Shelf {
  readonly page: HTMLCanvasElement;
  readonly y: number;
  readonly height: number;
  used: number;
}

/** A page is sent to the GPU whole whenever it gains a sprite, so it is kept small. */
const PAGE = 512;
const GAP = 1;

function createPage(width: number, height: number): HTMLCanvasElement {
  return Object.assign(document.createElement('canvas'), { width, height });
}

/** Paints sprites on first use and packs them into a few textures, so that a crowd is one batch. */
export class Atlas {
  readonly #cels = new Map<string, Cel>();
  readonly #shelves: Shelf[] = [];
  #page: HTMLCanvasElement | undefined;
  #usedHeight = 0;

  cel(sprite: Sprite): Cel {
    let cel = this.#cels.get(sprite.key);
    if (!cel) this.#cels.set(sprite.key, (cel = this.#pack(sprite.paint())));
    return cel;
  }

  #pack(bitmap: Bitmap): Cel {
    const { width, height, originX, originY } = bitmap;
    const shelf = this.#shelfFor(width + GAP, height + GAP);
    const { page, y, used: x } = shelf;
    shelf.used += width + GAP;
    page.getContext('2d', { willReadFrequently: true })!.putImageData(new ImageData(bitmap.toRgba(), width), x, y);
    // Excalibur's sign that a canvas it has already seen has changed.
    page.setAttribute('forceUpload', 'true');
    return { page, x, y, width, height, originX, originY };
  }

  #shelfFor(width: number, height: number): Shelf {
    if (width > PAGE || height > PAGE) return { page: createPage(width, height), y: 0, height, used: 0 };
    const rounded = Math.ceil(height / 8) * 8;
    const open = this.#shelves.find((shelf) => shelf.height === rounded && shelf.used + width <= PAGE);
    if (open) return open;
    if (!this.#page || this.#usedHeight + rounded > PAGE) {
      this.#page = createPage(PAGE, PAGE);
      this.#usedHeight = 0;
    }
    const shelf = { page: this.#page, y: this.#usedHeight, height: rounded, used: 0 };
    this.#usedHeight += rounded;
    this.#shelves.push(shelf);
    return shelf;
  }
}
