import type { Box } from './shape.js';

interface TileLayout {
  readonly columns: number;
  readonly rows: number;
  readonly tileWidth: number;
  readonly tileHeight: number;
}

/**
 * Solid tiles as few boxes, measured from the top-left corner. Rows come first, so that a floor has no seam for a
 * sliding box to catch on.
 * @param isSolid Takes a tile's index, row by row.
 */
export function mergeTiles(layout: TileLayout, isSolid: (index: number) => boolean): Box[] {
  const { columns, rows, tileWidth, tileHeight } = layout;
  const runs: { left: number; right: number; top: number; bottom: number }[] = [];
  const lastAt = new Map<number, (typeof runs)[number]>();
  for (let row = 0; row < rows; row++) {
    for (let right = 0; right < columns; right++) {
      const left = right;
      while (right < columns && isSolid(row * columns + right)) right++;
      if (right === left) continue;
      const above = lastAt.get(left);
      if (above?.right === right && above.bottom === row) above.bottom++;
      else lastAt.set(left, runs[runs.push({ left, right, top: row, bottom: row + 1 }) - 1]!);
    }
  }
  return runs.map(({ left, right, top, bottom }) => ({
    shape: { kind: 'box', width: (right - left) * tileWidth, height: (bottom - top) * tileHeight },
    offset: { x: ((left + right) * tileWidth) / 2, y: ((top + bottom) * tileHeight) / 2 },
  }));
}
