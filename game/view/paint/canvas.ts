import type { Bitmap } from './bitmap.js';

export function toCanvas(bitmap: Bitmap): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  canvas.width = bitmap.width;
  canvas.height = bitmap.height;
  canvas.getContext('2d')!.putImageData(new ImageData(bitmap.toRgba(), bitmap.width), 0, 0);
  return canvas;
}
