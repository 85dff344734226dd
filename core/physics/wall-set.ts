// All the walls of a world. To those who ask what is near, a solid tile is a wall like any other.
import type { WorkMeter } from '../foundation/work-meter.js';
import type { Bounds } from './bounds.js';
import { Pose } from './pose.js';
import type { Wall } from './wall.js';
import type { WallGrid } from './wall-grid.js';
import { WallIndex } from './wall-index.js';

export class WallSet {
  readonly singles = new Set<Wall>();
  grids: readonly WallGrid[] = [];
  /** Goes up whenever a wall or a tile comes or goes. */
  revision = 0;
  /** What `findInBox` last found. The poses of tiles are reused by the next search. */
  readonly found: Pose[] = [];
  readonly #tilePoses: Pose[] = [];
  readonly #world: { readonly work: WorkMeter };
  #index: WallIndex | undefined;
  #tests = 0;

  constructor(world: { readonly work: WorkMeter }) {
    this.#world = world;
  }

  /** The tick has looked at all the walls that it may. From here on, whatever would need a look stays where it is. */
  get isOverworked(): boolean {
    return this.#world.work.wallTests.isExceeded;
  }

  get isEmpty(): boolean {
    return this.singles.size === 0 && this.grids.length === 0;
  }

  /** The least thickness of any wall or tile. */
  get thinnest(): number {
    let half = this.singles.size === 0 ? Infinity : this.indexed().leastHalfThickness;
    for (const { tile } of this.grids) half = Math.min(half, tile.halfThickness);
    return 2 * half;
  }

  addWall(wall: Wall): Wall {
    this.singles.add(wall);
    this.revision++;
    this.#index = undefined;
    return wall;
  }

  removeWall(wall: Wall): void {
    this.revision++;
    if (this.singles.delete(wall)) this.#index = undefined;
  }

  addGrid(grid: WallGrid): WallGrid {
    this.grids = [...this.grids, grid];
    this.revision++;
    return grid;
  }

  removeGrid(grid: WallGrid): void {
    this.grids = this.grids.filter((other) => other !== grid);
    this.revision++;
  }

  clear(): void {
    this.singles.clear();
    this.grids = [];
    this.#index = undefined;
  }

  /** Lists the walls and tiles whose bounds touch a box, and returns how many. */
  findInBox(box: Bounds): number {
    const count = this.listInBox(box);
    this.#world.work.wallTests.spend(this.#tests);
    return count;
  }

  /** The same, for filling a cache. That must not count as a tick's work, since a restored fight may have to do it again. */
  listInBox(box: Bounds): number {
    let count = this.singles.size === 0 ? 0 : this.indexed().find(box, this.found);
    let tests = count;
    for (const { x, y, columns, rows, tileWidth, tileHeight, tile, solid } of this.grids) {
      const firstColumn = Math.min(columns, Math.max(0, (box.minX - x) / tileWidth)) | 0;
      const firstRow = Math.min(rows, Math.max(0, (box.minY - y) / tileHeight)) | 0;
      for (let row = firstRow; row < rows && y + row * tileHeight <= box.maxY; row++) {
        for (let column = firstColumn; column < columns && x + column * tileWidth <= box.maxX; column++) {
          tests++;
          if (solid[row * columns + column] === 0) continue;
          const pose = (this.#tilePoses[count] ??= new Pose());
          pose.geometry = tile;
          pose.x = x + (column + 0.5) * tileWidth;
          pose.y = y + (row + 0.5) * tileHeight;
          this.found[count++] = pose;
        }
      }
    }
    this.#tests = tests;
    return count;
  }

  /** Needs at least one single wall. */
  indexed(): WallIndex {
    return (this.#index ??= WallIndex.of(Array.from(this.singles, (wall) => wall.pose)));
  }
}
