import { type TileGrid, UNREACHED } from './tile-grid.js';

/** For each tile, the fewest steps across edges from an origin. It spreads only as far as it is asked about. */
export class Flood {
  /** `UNREACHED` where it has not come yet. A tile that it has reached has all the nearer ones filled in too. */
  readonly steps: Int32Array;
  readonly #grid: TileGrid;
  readonly #queue: number[] = [];
  #done = 0;

  constructor(grid: TileGrid, origin: number) {
    this.#grid = grid;
    this.steps = new Int32Array(grid.columns * grid.rows).fill(UNREACHED);
    this.#visit(origin, 0);
  }

  /** Spreads until it is at the tile, and returns whether it ever is. */
  reaches(tile: number): boolean {
    if (this.#grid.isSolid(tile)) return false;
    while (this.steps[tile] === UNREACHED && this.#done < this.#queue.length) this.#spread();
    return this.steps[tile] !== UNREACHED;
  }

  /** Spreads as far as it can. */
  fill(): Int32Array {
    while (this.#done < this.#queue.length) this.#spread();
    return this.steps;
  }

  #spread(): void {
    const { columns } = this.#grid;
    const tile = this.#queue[this.#done++]!;
    const steps = this.steps[tile]! + 1;
    this.#visit(tile + 1, steps);
    this.#visit(tile - 1, steps);
    this.#visit(tile + columns, steps);
    this.#visit(tile - columns, steps);
  }

  #visit(tile: number, steps: number): void {
    if (this.steps[tile] !== UNREACHED || this.#grid.isSolid(tile)) return;
    this.steps[tile] = steps;
    this.#queue.push(tile);
  }
}
