// One part of the input over many ticks. A value is stored as its change from the tick before, so that a held stick
// and a steady sweep of the mouse both become runs of one byte, which deflate shrinks to almost nothing.
import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';

/** Deflate expands about a thousandfold at most, so a false column is caught within a few hundred kilobytes. */
const BYTES_PER_PUSH = 256;

/** @param range Every value is a whole number below this, which is at most 256. */
export function encodeColumn(values: Uint8Array, range: number): string {
  const changes = values.map((value, i) => (value - (values[i - 1] ?? 0) + range) % range);
  // oxlint-disable-next-line no-undef -- Node, pages and workers all have it.
  return btoa(strFromU8(deflateSync(changes), true));
}

function inflateExactly(packed: Uint8Array, length: number): Uint8Array {
  const bytes = new Uint8Array(length);
  let filled = 0;
  const inflater = new Inflate((chunk) => {
    if (filled + chunk.length > length) throw new Error(`it holds more than ${length} ticks`);
    bytes.set(chunk, filled);
    filled += chunk.length;
  });
  for (let at = 0; at < packed.length; at += BYTES_PER_PUSH) {
    inflater.push(packed.subarray(at, at + BYTES_PER_PUSH), at + BYTES_PER_PUSH >= packed.length);
  }
  if (filled < length) throw new Error(`it holds ${filled} of ${length} ticks`);
  return bytes;
}

/** Throws unless the text holds exactly so many values. */
export function decodeColumn(text: string, range: number, length: number): Uint8Array {
  // oxlint-disable-next-line no-undef -- Node, pages and workers all have it.
  const values = inflateExactly(strToU8(atob(text), true), length);
  for (let i = 0, value = 0; i < length; i++) values[i] = value = (value + values[i]!) % range;
  return values;
}
