import { clamp, firstWhere } from '../foundation/maths.js';
import type { Point } from '../foundation/vocabulary.js';
import { clearanceOf } from './clearance.js';
import { type ArenaConfig, BOSS_START, PLAYER_START } from './schemas/stage.js';

export const UNREACHED = -1;

interface TileList {
  readonly length: number;
  at(index: number): number;
}

/** An arena's tiles, with a ring of wall around them so that no walk needs a bounds check. A tile is an index. */
export class Room {
  readonly config: ArenaConfig;
  readonly columns: number;
  readonly rows: number;
  readonly playerStart: Point;
  readonly bossStart: Point | undefined;
  readonly #solid: Uint8Array;
  readonly #fromStart: Int32Array;
  /** By tile, the radius in tiles that fits there; `UNREACHED` where the player cannot walk. */
  readonly #clearance: Float64Array;
  readonly #sortedClearances: readonly Float64Array[];
  #fitting: { readonly reach: number; readonly tiles: TileList } | undefined;

  constructor(config: ArenaConfig) {
    this.config = config;
    this.columns = config.tiles[0]!.length + 2;
    this.rows = config.tiles.length + 2;
    this.#solid = new Uint8Array(this.columns * this.rows).fill(1);
    let [start, boss] = [0, UNREACHED];
    for (const [row, line] of config.tiles.entries()) {
      for (let column = 0; column < line.length; column++) {
        const tile = (row + 1) * this.columns + column + 1;
        const mark = line[column]!;
        this.#solid[tile] = config.solid.includes(mark) ? 1 : 0;
        if (mark === PLAYER_START) start = tile;
        if (mark === BOSS_START) boss = tile;
      }
    }
    this.#fromStart = this.stepsFrom(start);
    this.playerStart = this.centreOf(start);
    this.bossStart = boss !== UNREACHED && this.#fromStart[boss] !== UNREACHED ? this.centreOf(boss) : undefined;
    this.#clearance = clearanceOf(this.#solid, this.columns).map((clearance, tile) =>
      this.#fromStart[tile] === UNREACHED ? UNREACHED : clearance,
    );
    this.#sortedClearances = Array.from({ length: this.rows }, (_, row) =>
      this.#clearance.slice(row * this.columns, (row + 1) * this.columns).sort(),
    );
  }

  isSolid(tile: number): boolean {
    return this.#solid[tile] !== 0;
  }

  /** Whether the player could walk there. */
  isOpen(point: Point): boolean {
    return this.#fromStart[this.tileAt(point)] !== UNREACHED;
  }

  /** Whether a body of this radius has room on the open tile at a point. */
  fits(point: Point, radius: number): boolean {
    return this.#clearance[this.tileAt(point)]! >= radius / this.config.tileSize;
  }

  /** The open tiles with room for a body of this radius, in order; if there are none, all of them. */
  tilesFitting(radius: number): TileList {
    const reach = radius / this.config.tileSize;
    if (this.#fitting?.reach !== reach) {
      const roomy = this.#tilesWithClearance(reach);
      this.#fitting = { reach, tiles: roomy.length > 0 ? roomy : this.#tilesWithClearance(0) };
    }
    return this.#fitting.tiles;
  }

  /** Whether a point lies within the ring of wall. */
  contains({ x, y }: Point): boolean {
    const size = this.config.tileSize;
    return x >= -size && y >= -size && x <= (this.columns - 1) * size && y <= (this.rows - 1) * size;
  }

  /** A point outside falls on the ring of wall. */
  tileAt({ x, y }: Point): number {
    const size = this.config.tileSize;
    const column = clamp(Math.floor(x / size) + 1, 0, this.columns - 1);
    return clamp(Math.floor(y / size) + 1, 0, this.rows - 1) * this.columns + column;
  }

  centreOf(tile: number): Point {
    const size = this.config.tileSize;
    return { x: ((tile % this.columns) - 0.5) * size, y: (Math.floor(tile / this.columns) - 0.5) * size };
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

  /** Only counted by row, since thousands of sizes cannot each have a list of a large room's tiles. */
  #tilesWithClearance(reach: number): TileList {
    const ends: number[] = [];
    for (const row of this.#sortedClearances) {
      ends.push((ends.at(-1) ?? 0) + row.length - firstWhere(row.length, (i) => row[i]! >= reach));
    }
    const at = (index: number) => {
      const row = firstWhere(ends.length, (i) => ends[i]! > index);
      let tile = row * this.columns - 1;
      for (let seen = ends[row - 1] ?? 0; seen <= index; ) if (this.#clearance[++tile]! >= reach) seen++;
      return tile;
    };
    return { length: ends.at(-1)!, at };
  }
}
