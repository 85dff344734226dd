import type { Point } from 'excalibur-scabbard';
import { candleSprite, SMALL_FLAME_FRAMES } from '../art/effects/marks.js';
import type { Candle, Layout } from '../art/rooms/layout.js';
import { paintProp, paintRoom, paintRoomSlowly } from '../art/rooms/room.js';
import { loopFrame, type Sprite } from '../art/sprite.js';
import { Bitmap } from '../paint/bitmap.js';
import { Cache } from '../paint/cache.js';
import { toCanvas } from '../paint/canvas.js';
import { noise } from '../paint/noise.js';
import { INK } from '../paint/palette.js';
import type { Brush } from './brush.js';
import { type Bounds, type Frame, isInView, lightAt } from './frame.js';

const CHUNK = 256;
/** How far the walls show beyond the tiles. */
const SURROUND = 96;
/** Of a room larger than this, the rest is painted only as it is seen. */
const PREPARED = 2048;
const PROP_VARIANTS = 4;

/** A pillar or an obstacle, at the middle of its near edge. */
export interface Prop extends Point {
  readonly sprite: Sprite;
  /** Its silhouette, which darkens it as the room around it is darkened. */
  readonly gloom: Sprite;
}

/** One room. Its floor and walls are painted in chunks, each once, ahead of time or when first seen. */
export class RoomView {
  readonly props: Prop[] = [];
  /** Where light comes from, besides the knight. */
  readonly lamps: Point[] = [];
  readonly #candles: Candle[] = [];
  readonly #chunks = new Cache<string, HTMLCanvasElement>();

  constructor(readonly layout: Layout) {
    const { theme, themeName, size } = layout;
    for (let row = 0; row < layout.rows; row++) {
      for (let column = 0; column < layout.columns; column++) {
        this.#candles.push(...layout.candles(column, row));
        const lamp = layout.lamp(column, row);
        if (lamp) this.lamps.push(lamp);
        const kind = layout.prop(column, row);
        if (!kind) continue;
        const luck = Math.floor(noise(column, row) * PROP_VARIANTS) / PROP_VARIANTS;
        const sprite = { key: `${kind} ${themeName} ${luck}`, paint: () => paintProp(theme, kind, luck) };
        const gloom = { key: `gloom ${sprite.key}`, paint: () => sprite.paint().recoloured(() => INK) };
        this.props.push({ sprite, gloom, x: (column + 0.5) * size, y: (row + 1) * size });
      }
    }
  }

  /** Paints the room ahead of time, a tile at each step. */
  *prepare(): Generator<unknown> {
    for (const [x, y] of this.#cornersIn({ left: -SURROUND, top: -SURROUND, right: PREPARED, bottom: PREPARED })) {
      if (this.#chunks.has(`${x},${y}`)) continue;
      const bitmap = new Bitmap(CHUNK, CHUNK, -x, -y);
      yield* paintRoomSlowly(this.layout, bitmap);
      this.#chunks.get(`${x},${y}`, () => toCanvas(bitmap));
    }
  }

  drawGround({ ctx }: Brush, { bounds }: Frame): void {
    for (const [x, y] of this.#cornersIn(bounds)) ctx.drawImage(this.#chunkAt(x, y), x, y);
  }

  drawCandles(brush: Brush, { bounds, now }: Frame): void {
    for (const { x, y, height } of this.#candles) {
      if (isInView(bounds, x, y, 24))
        brush.draw(candleSprite(height, loopFrame(now + Math.abs(x) * 5, 8, SMALL_FLAME_FRAMES)), x, y);
    }
  }

  /** A prop thins out while it would hide one of the fighters. */
  drawProp(brush: Brush, frame: Frame, prop: Prop, fighters: readonly Point[]): void {
    const { size } = this.layout;
    const top = prop.y - brush.atlas.cel(prop.sprite).originY;
    const hides = fighters.some(({ x, y }) => Math.abs(x - prop.x) < size * 0.55 && y < prop.y - size && y > top + 4);
    brush.draw(prop.sprite, prop.x, prop.y, { opacity: hides ? 0.55 : 1 });
    if (!hides) brush.draw(prop.gloom, prop.x, prop.y, { opacity: (1 - lightAt(frame, prop.x, prop.y)) * 0.4 });
  }

  #chunkAt(x: number, y: number): HTMLCanvasElement {
    return this.#chunks.get(`${x},${y}`, () => toCanvas(paintRoom(this.layout, x, y, CHUNK, CHUNK)));
  }

  *#cornersIn({ left, top, right, bottom }: Bounds): Generator<[number, number]> {
    const first = (edge: number) => Math.max(0, Math.floor((edge + SURROUND) / CHUNK)) * CHUNK - SURROUND;
    for (let y = first(top); y < Math.min(bottom, this.layout.height + SURROUND); y += CHUNK) {
      for (let x = first(left); x < Math.min(right, this.layout.width + SURROUND); x += CHUNK) yield [x, y];
    }
  }
}
