// The darkness and the knight's light as one ready-made picture, for machines on which Excalibur's lighting is slow.
import { Color, type ExcaliburGraphicsContext } from 'excalibur';
import type { Theme } from '../art/rooms/theme.js';
import { Cache } from '../paint/cache.js';
import type { Frame } from './frame.js';
import { DARKNESS, FIRELIGHT_STRENGTH, flicker } from './lights.js';

const SIZE = 512;

function paintVeil({ gloom, firelight }: Theme): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width: SIZE, height: SIZE });
  const pen = canvas.getContext('2d')!;
  const wash = (hex: string, stops: readonly (readonly [at: number, opacity: number])[]) => {
    const { r, g, b } = Color.fromHex(hex);
    const gradient = pen.createRadialGradient(SIZE / 2, SIZE / 2, 0, SIZE / 2, SIZE / 2, SIZE / 2);
    for (const [at, opacity] of stops) gradient.addColorStop(at, `rgba(${r},${g},${b},${opacity})`);
    pen.fillStyle = gradient;
    pen.fillRect(0, 0, SIZE, SIZE);
  };
  wash(gloom, [
    [0, 0],
    [0.6, DARKNESS * 0.4],
    [1, DARKNESS],
  ]);
  wash(firelight, [
    [0, FIRELIGHT_STRENGTH],
    [0.5, FIRELIGHT_STRENGTH * 0.4],
    [1, 0],
  ]);
  return canvas;
}

export class Veil {
  readonly #pictures = new Cache<string, HTMLCanvasElement>();

  draw(ctx: ExcaliburGraphicsContext, frame: Frame): void {
    const { flame, bounds, layout } = frame;
    const picture = this.#pictures.get(layout.theme.gloom + layout.theme.firelight, () => paintVeil(layout.theme));
    const radius = Math.round(flame.radius * flicker(frame, 0));
    const [left, top, side] = [Math.round(flame.x) - radius, Math.round(flame.y) - radius, radius * 2];
    ctx.drawImage(picture, 0, 0, SIZE, SIZE, left, top, side, side);
    // The picture's corner is plain darkness, and is stretched over the rest of the screen.
    const dark = (x: number, y: number, right: number, bottom: number) => {
      if (right > x && bottom > y) ctx.drawImage(picture, 1, 1, 1, 1, x, y, right - x, bottom - y);
    };
    dark(bounds.left, bounds.top, bounds.right, top);
    dark(bounds.left, top + side, bounds.right, bounds.bottom);
    dark(bounds.left, top, left, top + side);
    dark(left + side, top, bounds.right, top + side);
  }
}
