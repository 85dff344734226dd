import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

const HASH_BYTES = 8;

function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

export function digestOf(text: string): Uint8Array {
  return sha256(utf8ToBytes(text));
}

/** Sixteen hex digits that identify a JSON value, whatever the order of its keys. It is no signature. */
export function hashOf(value: unknown): string {
  return bytesToHex(digestOf(JSON.stringify(value, withSortedKeys)).subarray(0, HASH_BYTES));
}
