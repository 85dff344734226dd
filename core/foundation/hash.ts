import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

const HASH_BYTES = 8;

/** Whether `JSON.stringify` would write it, and all within it, as it would write the sorted copy. */
function isSorted(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return true;
  if (Array.isArray(value)) return value.every(isSorted);
  let last = '';
  for (const key in value) {
    if (key < last || !isSorted((value as Record<string, unknown>)[key])) return false;
    last = key;
  }
  return Object.getPrototypeOf(value) === Object.prototype;
}

/** Copying first is several times quicker than giving `JSON.stringify` a replacer, and most of a crowd needs no copy. */
function withSortedKeys(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withSortedKeys);
  if (isSorted(value)) return value;
  const fields = value as Record<string, unknown>;
  // On an ordinary object, assigning to "__proto__" would make no field.
  const sorted: Record<string, unknown> = Object.hasOwn(fields, '__proto__') ? Object.create(null) : {};
  for (const key of Object.keys(fields).sort()) sorted[key] = withSortedKeys(fields[key]);
  return sorted;
}

function digestOf(text: string): Uint8Array {
  return sha256(utf8ToBytes(text));
}

/** Sixteen hex digits that identify a JSON value, whatever the order of its keys. It is no signature. */
export function hashOf(value: unknown): string {
  return bytesToHex(digestOf(JSON.stringify(withSortedKeys(value))).subarray(0, HASH_BYTES));
}
