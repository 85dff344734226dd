import { clamp } from '../foundation/maths.js';
import type { Point } from '../foundation/vocabulary.js';

export const UNREACHED = -1;

/** Square tiles, each solid or not. The border must be solid, so that no walk needs a bounds check. A tile is an index. */
export class TileGrid {
  readonly columns: number;
  readonly rows: number;
  readonly tileSize: number;
  readonly #solid: Uint8Array;
  readonly #shift: number;

  /** @param shift Where the first tile inside the border begins, in pixels on both axes. */
  constructor(solid: Uint8Array, columns: number, tileSize: number, shift = 0) {
    this.columns = columns;
    this.rows = solid.length / columns;
    this.tileSize = tileSize;
    this.#solid = solid;
    this.#shift = shift;
  }

  isSolid(tile: number): boolean {
    return this.#solid[tile] !== 0;
  }

  /** A point outside falls on the ring of wall. */
  tileAt({ x, y }: Point): number {
    const size = this.tileSize;
    const column = clamp(Math.floor((x - this.#shift) / size) + 1, 0, this.columns - 1);
    return clamp(Math.floor((y - this.#shift) / size) + 1, 0, this.rows - 1) * this.columns + column;
  }

  centreOf(tile: number): Point {
    const size = this.tileSize;
    const [column, row] = [tile % this.columns, Math.floor(tile / this.columns)];
    return { x: (column - 0.5) * size + this.#shift, y: (row - 0.5) * size + this.#shift };
  }

  /** For every tile, the fewest steps across edges from the origin. */
  stepsFrom(origin: number): Int32Array {
    const steps = new Int32Array(this.#solid.length).fill(UNREACHED);
    if (this.isSolid(origin)) return steps;
    const sides = [1, -1, this.columns, -this.columns];
    const queue = [origin];
    steps[origin] = 0;
    for (const tile of queue) {
      for (const side of sides) {
        const next = tile + side;
        if (this.isSolid(next) || steps[next] !== UNREACHED) continue;
        steps[next] = steps[tile]! + 1;
        queue.push(next);
      }
    }
    return steps;
  }

  /** Whether the line between two tiles' centres touches only floor. Through a corner, both sides must be. */
  isLineClear(from: number, to: number): boolean {
    const dx = (to % this.columns) - (from % this.columns);
    const dy = Math.floor(to / this.columns) - Math.floor(from / this.columns);
    const [stepX, stepY] = [Math.sign(dx), Math.sign(dy) * this.columns];
    const [spanX, spanY] = [Math.abs(dx), Math.abs(dy)];
    let lead = spanX - spanY;
    for (let tile = from; tile !== to; ) {
      const goesAcross = lead >= 0;
      const goesDown = lead <= 0;
      if (goesAcross && goesDown && (this.isSolid(tile + stepX) || this.isSolid(tile + stepY))) return false;
      tile += (goesAcross ? stepX : 0) + (goesDown ? stepY : 0);
      lead += (goesDown ? 2 * spanX : 0) - (goesAcross ? 2 * spanY : 0);
      if (this.isSolid(tile)) return false;
    }
    return true;
  }
}
