import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';

/** The first four words of a text's SHA-256, as signed 32-bit integers. A random stream starts from them. */
export function seedWords(text: string): number[] {
  const digest = new DataView(sha256(utf8ToBytes(text)).buffer);
  return [0, 4, 8, 12].map((offset) => digest.getInt32(offset));
}
