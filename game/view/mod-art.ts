// The pictures that mods bring. Each is a row of square frames.
import { Bitmap } from './paint/bitmap.js';
import { Cache } from './paint/cache.js';
import { type Colour, RGBA } from './paint/palette.js';

export interface ModPicture {
  readonly url: string;
  readonly frames: number;
  /** The frames in Tallow's own colours, which can flash and crumble, each standing on the middle of its bottom edge. */
  paint(): Bitmap[];
}

/** By the asset's id. */
export type ModArt = ReadonlyMap<string, ModPicture>;

const HALF_CLEAR = 128;

function nearestColour(red: number, green: number, blue: number): Colour {
  const distances = RGBA.map(([r, g, b, alpha]) =>
    alpha ? 3 * (r! - red) ** 2 + 4 * (g! - green) ** 2 + 2 * (b! - blue) ** 2 : Infinity,
  );
  return distances.indexOf(Math.min(...distances));
}

export function framesOf({ width, height: side, data }: Pick<ImageData, 'width' | 'height' | 'data'>): Bitmap[] {
  const colours = new Cache<number, Colour>();
  return Array.from({ length: width / side }, (_, frame) => {
    const bitmap = new Bitmap(side, side, side >> 1, side);
    for (let i = 0; i < side * side; i++) {
      const at = (Math.floor(i / side) * width + frame * side + (i % side)) * 4;
      const [red = 0, green = 0, blue = 0, alpha = 0] = data.subarray(at, at + 4);
      if (alpha >= HALF_CLEAR)
        bitmap.pixels[i] = colours.get((red << 16) | (green << 8) | blue, () => nearestColour(red, green, blue));
    }
    return bitmap;
  });
}

async function load(url: string): Promise<ModPicture> {
  const image = Object.assign(new Image(), { src: url });
  await image.decode();
  const { width, height } = image;
  const paint = () => {
    const context = new OffscreenCanvas(width, height).getContext('2d')!;
    context.drawImage(image, 0, 0);
    return framesOf(context.getImageData(0, 0, width, height));
  };
  return { url, frames: width / height, paint };
}

/** @param urls By the asset's id. They were checked when their mod was added. */
export async function loadModArt(urls: ReadonlyMap<string, string>): Promise<ModArt> {
  return new Map(await Promise.all([...urls].map(async ([id, url]) => [id, await load(url)] as const)));
}
