// Typed arrays that grow. Their lengths are capacity only: no result may depend on one.

type Column = Float64Array<ArrayBuffer> | Int32Array<ArrayBuffer> | Uint8Array<ArrayBuffer>;

/** Small, since spare room counts against the memory of each unit of a horde. */
export const GROWTH = 1.25;

/** The same column if it holds `length` values, or else a roomier copy. */
export function withRoom<C extends Column>(column: C, length: number): C {
  if (column.length >= length) return column;
  const roomier = new (column.constructor as new (length: number) => C)(
    Math.max(length, Math.ceil(GROWTH * column.length)),
  );
  roomier.set(column);
  return roomier;
}
