// All the walls of a world. To those who ask what is near, a solid tile is a wall like any other.
import { Pose } from './pose.js';
import type { Wall } from './wall.js';
import type { WallGrid } from './wall-grid.js';
import { WallIndex } from './wall-index.js';

export class WallSet {
  readonly singles = new Set<Wall>();
  grids: readonly WallGrid[] = [];
  /** What `findInBox` last found. The poses of tiles are reused by the next search. */
  readonly found: Pose[] = [];
  readonly #tilePoses: Pose[] = [];
  #index: WallIndex | undefined;

  get isEmpty(): boolean {
    return this.singles.size === 0 && this.grids.length === 0;
  }

  addWall(wall: Wall): Wall {
    this.singles.add(wall);
    this.#index = undefined;
    return wall;
  }

  removeWall(wall: Wall): void {
    if (this.singles.delete(wall)) this.#index = undefined;
  }

  addGrid(grid: WallGrid): WallGrid {
    this.grids = [...this.grids, grid];
    return grid;
  }

  removeGrid(grid: WallGrid): void {
    this.grids = this.grids.filter((other) => other !== grid);
  }

  clear(): void {
    this.singles.clear();
    this.grids = [];
    this.#index = undefined;
  }

  /** Lists the walls and tiles whose bounds touch a box, and returns how many. */
  findInBox(minX: number, minY: number, maxX: number, maxY: number): number {
    this.#index ??= new WallIndex(Array.from(this.singles, (wall) => wall.pose));
    let count = this.#index.find(minX, minY, maxX, maxY, this.found);
    for (const { x, y, columns, rows, tileWidth, tileHeight, tile, solid } of this.grids) {
      const firstColumn = Math.max(0, Math.floor((minX - x) / tileWidth));
      const lastColumn = Math.min(columns - 1, Math.floor((maxX - x) / tileWidth));
      const lastRow = Math.min(rows - 1, Math.floor((maxY - y) / tileHeight));
      for (let row = Math.max(0, Math.floor((minY - y) / tileHeight)); row <= lastRow; row++) {
        for (let column = firstColumn; column <= lastColumn; column++) {
          if (solid[row * columns + column] === 0) continue;
          const pose = (this.#tilePoses[count] ??= new Pose());
          this.found[count++] = pose.set(tile, x + (column + 0.5) * tileWidth, y + (row + 0.5) * tileHeight, 0);
        }
      }
    }
    return count;
  }
}
