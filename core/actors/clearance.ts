// How far each tile's centre is from the nearest wall, in time linear in the room's size. It is a distance transform
// (Felzenszwalb and Huttenlocher), to the edges of solid tiles in place of their centres. Squared distances are
// multiples of a quarter, so they are exact.

/** In each column: the squared distance to the nearest solid tile above or below. */
function squaredAlongColumns(solid: Uint8Array, columns: number): Float64Array {
  const steps = new Float64Array(solid.length);
  for (let tile = columns; tile < solid.length; tile++) steps[tile] = solid[tile] ? 0 : steps[tile - columns]! + 1;
  for (let tile = solid.length - columns - 1; tile >= 0; tile--) {
    steps[tile] = Math.min(steps[tile]!, steps[tile + columns]! + 1);
  }
  return steps.map((count) => Math.max(0, count - 0.5) * Math.max(0, count - 0.5));
}

/** Lowers each value of a row to the least of (distance to an edge)² + the lower value beside that edge. */
function spreadAlongRow(row: Float64Array): void {
  // Edge e lies between the tiles e and e + 1. Each gives a parabola, and `lowest` is their lower envelope.
  const heights = row.subarray(1).map((right, edge) => Math.min(row[edge]!, right));
  const crossing = (a: number, b: number) => (heights[b]! - heights[a]!) / (2 * (b - a)) + (a + b + 1) / 2;
  const lowest = [{ edge: 0, from: -Infinity }];
  for (let edge = 1; edge < heights.length; edge++) {
    while (crossing(lowest.at(-1)!.edge, edge) <= lowest.at(-1)!.from) lowest.pop();
    lowest.push({ edge, from: crossing(lowest.at(-1)!.edge, edge) });
  }
  for (let column = 0, i = 0; column < row.length; column++) {
    while ((lowest[i + 1]?.from ?? Infinity) < column) i++;
    const { edge } = lowest[i]!;
    const across = column - edge - 0.5;
    row[column] = Math.min(row[column]!, across * across + heights[edge]!);
  }
}

/** By tile, the radius in tiles of the largest circle at its centre that is clear of walls. The border must be solid. */
export function clearanceOf(solid: Uint8Array, columns: number): Float64Array {
  const squared = squaredAlongColumns(solid, columns);
  for (let start = 0; start < solid.length; start += columns) spreadAlongRow(squared.subarray(start, start + columns));
  return squared.map(Math.sqrt);
}
