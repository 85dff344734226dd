import { CLEAR, type Colour, RGBA } from './palette.js';

/** Palette pixels around an origin, which for anything that stands is between its feet. */
export class Bitmap {
  readonly pixels: Uint8Array;

  constructor(
    readonly width: number,
    readonly height: number,
    readonly originX = 0,
    readonly originY = 0,
  ) {
    this.pixels = new Uint8Array(width * height);
  }

  get(x: number, y: number): Colour {
    return this.pixels[this.#indexOf(x, y)] ?? CLEAR;
  }

  set(x: number, y: number, colour: Colour): void {
    const index = this.#indexOf(x, y);
    if (index >= 0) this.pixels[index] = colour;
  }

  /** Visits every pixel that is not clear. */
  each(visit: (x: number, y: number, colour: Colour) => void): void {
    const { pixels, width, originX, originY } = this;
    for (let i = 0; i < pixels.length; i++) {
      if (pixels[i]) visit((i % width) - originX, Math.floor(i / width) - originY, pixels[i]!);
    }
  }

  /** Lays another bitmap over this one, with its origin at the given place. */
  paste(source: Bitmap, atX = 0, atY = 0, mirrored = false): this {
    source.each((x, y, colour) => this.set(atX + (mirrored ? -1 - x : x), atY + y, colour));
    return this;
  }

  /** An empty bitmap of the same size and origin, with a margin all round. */
  blank(margin = 0): Bitmap {
    return new Bitmap(this.width + margin * 2, this.height + margin * 2, this.originX + margin, this.originY + margin);
  }

  recoloured(change: (colour: Colour, x: number, y: number) => Colour): Bitmap {
    const copy = this.blank();
    this.each((x, y, colour) => copy.set(x, y, change(colour, x, y)));
    return copy;
  }

  /** Without its clear margins. */
  trimmed(): Bitmap {
    let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
    this.each((x, y) => {
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = Math.max(bottom, y);
    });
    return left > right ? new Bitmap(1, 1) : new Bitmap(right - left + 1, bottom - top + 1, -left, -top).paste(this);
  }

  toRgba(): Uint8ClampedArray<ArrayBuffer> {
    const colours = new Uint32Array(Uint8Array.from(RGBA.flat()).buffer);
    const words = new Uint32Array(this.pixels.length);
    for (let i = 0; i < words.length; i++) words[i] = colours[this.pixels[i]!]!;
    return new Uint8ClampedArray(words.buffer);
  }

  #indexOf(x: number, y: number): number {
    const column = Math.floor(x) + this.originX;
    const row = Math.floor(y) + this.originY;
    return column < 0 || row < 0 || column >= this.width || row >= this.height ? -1 : row * this.width + column;
  }
}
