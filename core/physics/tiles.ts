/** A circle for each slot below `count`. A radius of 0 leaves the slot out. */
interface Circles {
  readonly count: number;
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly radius: Float64Array;
}

/** A rectangle of equal cells, with 1 for each that holds some wall, row by row. */
export interface Tiles {
  readonly x: number;
  readonly y: number;
  readonly columns: number;
  readonly rows: number;
  readonly tileWidth: number;
  readonly tileHeight: number;
  readonly solid: Uint8Array;
}

/** Marks each circle whose bounds touch a solid tile, and any that is too large to tell from its four corners. */
export function markNearTiles(tiles: Tiles, { count, x, y, radius }: Circles, marks: Int32Array): void {
  const { x: left, y: top, columns, rows, solid } = tiles;
  const columnsPerPixel = 1 / tiles.tileWidth;
  const rowsPerPixel = 1 / tiles.tileHeight;
  for (let slot = 0; slot < count; slot++) {
    const r = radius[slot]!;
    if (r === 0) continue;
    const minX = (x[slot]! - r - left) * columnsPerPixel;
    const maxX = (x[slot]! + r - left) * columnsPerPixel;
    const minY = (y[slot]! - r - top) * rowsPerPixel;
    const maxY = (y[slot]! + r - top) * rowsPerPixel;
    // A circle across the edge of the tiles is marked without a look at them.
    let mark = +(maxX >= 0) & +(maxY >= 0) & +(minX <= columns) & +(minY <= rows);
    if (minX >= 0 && minY >= 0 && maxX < columns && maxY < rows) {
      const isLarge = +((maxX | 0) - (minX | 0) > 1) | +((maxY | 0) - (minY | 0) > 1);
      const above = Math.imul(minY, columns);
      const below = Math.imul(maxY, columns);
      const corners =
        solid[above + (minX | 0)]! |
        solid[above + (maxX | 0)]! |
        solid[below + (minX | 0)]! |
        solid[below + (maxX | 0)]!;
      mark = isLarge | corners;
    }
    marks[slot]! |= mark;
  }
}
