import { firstWhere } from '../foundation/maths.js';
import type { Point } from '../foundation/vocabulary.js';
import { clearanceOf } from './clearance.js';
import { type ArenaConfig, BOSS_START, PLAYER_START } from './schemas/stage.js';
import { Flood } from '../physics/paths/flood.js';
import { TileGrid, UNREACHED } from '../physics/paths/tile-grid.js';

/** A place, and the radius that fits there. */
interface Spot extends Point {
  readonly radius: number;
}

interface TileList {
  readonly length: number;
  at(index: number): number;
}

/** An arena's tiles, with a ring of wall around them, and how much space there is on each. */
export class Room extends TileGrid {
  readonly config: ArenaConfig;
  readonly playerStart: Point;
  /** The centre of the `B`, even if the player cannot walk there. */
  readonly bossStart: Point | undefined;
  /** Who stands where as a fight begins, in reading order. */
  readonly props: readonly (Point & { readonly enemy: string })[];
  readonly #fromStart: Int32Array;
  /** By tile, the radius in tiles that fits there; `UNREACHED` where the player cannot walk. */
  readonly #clearance: Float64Array;
  readonly #sortedClearances: readonly Float64Array[];
  #fitting: { readonly reach: number; readonly tiles: TileList } | undefined;
  #widestSpot: Spot | undefined;

  constructor(config: ArenaConfig) {
    const columns = config.tiles[0]!.length + 2;
    const solid = new Uint8Array(columns * (config.tiles.length + 2)).fill(1);
    let [start, boss] = [0, UNREACHED];
    const props: [tile: number, enemy: string][] = [];
    for (const [row, line] of config.tiles.entries()) {
      for (let column = 0; column < line.length; column++) {
        const tile = (row + 1) * columns + column + 1;
        const mark = line[column]!;
        solid[tile] = config.solid.includes(mark) ? 1 : 0;
        if (mark === PLAYER_START) start = tile;
        if (mark === BOSS_START) boss = tile;
        if (config.props?.[mark]) props.push([tile, config.props[mark]]);
      }
    }
    super(solid, columns, config.tileSize);
    this.config = config;
    this.#fromStart = new Flood(this, start).fill();
    this.playerStart = this.centreOf(start);
    this.bossStart = boss === UNREACHED ? undefined : this.centreOf(boss);
    this.props = props.map(([tile, enemy]) => ({ ...this.centreOf(tile), enemy }));
    this.#clearance = clearanceOf(solid, this.columns).map((clearance, tile) =>
      this.#fromStart[tile] === UNREACHED ? UNREACHED : clearance,
    );
    this.#sortedClearances = Array.from({ length: this.rows }, (_, row) =>
      this.#clearance.slice(row * this.columns, (row + 1) * this.columns).sort(),
    );
  }

  /** Where the largest body fits: at the centre of a tile, or of a square of tiles. */
  get widestSpot(): Spot {
    return (this.#widestSpot ??= this.#findWidestSpot());
  }

  /** The radius that fits at a tile's centre. It is below 0 where the player cannot walk. */
  clearanceAt(tile: number): number {
    return this.#clearance[tile]! * this.tileSize;
  }

  centreOfSquare(topLeft: number, side: number): Point {
    const { x, y } = this.centreOf(topLeft);
    const shift = ((side - 1) / 2) * this.tileSize;
    return { x: x + shift, y: y + shift };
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

  #findWidestSpot(): Spot {
    let widest = { ...this.playerStart, radius: this.tileSize / 2 };
    for (let tile = 0; tile < this.#clearance.length; tile++) {
      const clearance = this.clearanceAt(tile);
      if (clearance < 0) continue;
      if (clearance > widest.radius) widest = { ...this.centreOf(tile), radius: clearance };
      const side = this.squareAt(tile);
      const radius = (side * this.tileSize) / 2;
      if (radius > widest.radius) widest = { ...this.centreOfSquare(tile, side), radius };
    }
    return widest;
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
