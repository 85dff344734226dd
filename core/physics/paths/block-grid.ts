// A room as a body that is wider than a tile sees it. A cell is a square block of tiles, and has the index of its top
// left tile. It is solid if any of its tiles is, so a path over open cells is wide enough all the way.
import type { Point } from '../../foundation/vocabulary.js';
import { TileGrid, UNREACHED } from './tile-grid.js';

/** The sides of blocks, in tiles. Each costs a grid and its flow fields, so large bodies are rounded up to a few. */
const SIDES = [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128, 256, 512];

/** The side of the blocks for a body this many tiles across. Nothing if it is wider than any room. */
export function blockSideFor(tilesAcross: number): number | undefined {
  return SIDES.find((side) => side >= tilesAcross);
}

export class BlockGrid extends TileGrid {
  readonly #room: TileGrid;
  readonly #side: number;
  /** By tile of the room: the open cell whose centre is the fewest steps away over the floor. */
  readonly #nearest: Int32Array;

  constructor(room: TileGrid, side: number) {
    const solid = new Uint8Array(room.columns * room.rows).map((_, tile) => +(room.squareAt(tile) < side));
    super(solid, room.columns, room.tileSize, ((side - 1) / 2) * room.tileSize);
    this.#room = room;
    this.#side = side;
    this.#nearest = this.#findNearestCells();
  }

  /** `UNREACHED` if no open cell can be walked to from that tile. */
  cellNearestTo(tile: number): number {
    return this.#nearest[tile]!;
  }

  /** The cell that a body is in. A circle can stand where its square cannot, and then it is the open cell beside it. */
  cellOf(body: Point): number {
    const own = this.tileAt(body);
    if (!this.isSolid(own)) return own;
    const nearest = this.cellNearestTo(this.#room.tileAt(body));
    if (nearest === UNREACHED) return UNREACHED;
    const { x, y } = this.centreOf(nearest);
    return Math.max(Math.abs(x - body.x), Math.abs(y - body.y)) <= this.#side * this.tileSize ? nearest : UNREACHED;
  }

  #findNearestCells(): Int32Array {
    const { columns, rows } = this;
    const nearest = new Int32Array(columns * rows).fill(UNREACHED);
    const queue: number[] = [];
    const claim = (tile: number, cell: number) => {
      if (nearest[tile] !== UNREACHED || this.#room.isSolid(tile)) return;
      nearest[tile] = cell;
      queue.push(tile);
    };
    // A block with an even side has four middle tiles.
    const low = (this.#side - 1) >> 1;
    const high = this.#side >> 1;
    const middles = [low, high].flatMap((row) => [row * columns + low, row * columns + high]);
    for (let cell = 0; cell < nearest.length; cell++) {
      if (!this.isSolid(cell)) for (const middle of middles) claim(cell + middle, cell);
    }
    const neighbours = [1, -1, columns, -columns];
    for (const tile of queue) for (const step of neighbours) claim(tile + step, nearest[tile]!);
    return nearest;
  }
}
