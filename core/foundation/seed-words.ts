// The first four words of a text's SHA-256, from which a random stream starts. Every game needs them, and the library
// behind hash.ts would add 2 kB to its download. That one is faster on long text; a test holds that the two agree.
import { utf8ToBytes } from '@noble/hashes/utils.js';

/** The first 32 bits after the point of a prime's square or cube root, by Newton's method. */
function rootBits(prime: number, degree: 2 | 3): number {
  let root = prime;
  for (let i = 0; i < 40; i++) root = ((degree - 1) * root + prime / (degree === 2 ? root : root * root)) / degree;
  return ((root % 1) * 0x1_0000_0000) | 0;
}

const WHOLE_NUMBERS = Array.from({ length: 310 }, (_, i) => i + 2);
const PRIMES = WHOLE_NUMBERS.filter((n) => WHOLE_NUMBERS.find((divisor) => n % divisor === 0) === n);
const START = PRIMES.slice(0, 8).map((prime) => rootBits(prime, 2));
const ROUND_CONSTANTS = PRIMES.map((prime) => rootBits(prime, 3));

const rotate = (word: number, by: number) => (word >>> by) | (word << (32 - by));

function paddedBlocks(text: string): DataView {
  const bytes = utf8ToBytes(text);
  const padded = new Uint8Array(64 * Math.ceil((bytes.length + 9) / 64));
  padded.set(bytes);
  padded[bytes.length] = 0x80;
  const view = new DataView(padded.buffer);
  view.setBigUint64(padded.length - 8, BigInt(8 * bytes.length));
  return view;
}

/** Four signed 32-bit integers. */
export function seedWords(text: string): number[] {
  const blocks = paddedBlocks(text);
  const words = new Int32Array(64);
  let hash = START;
  for (let offset = 0; offset < blocks.byteLength; offset += 64) {
    let [a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0] = hash;
    for (let i = 0; i < 64; i++) {
      if (i < 16) words[i] = blocks.getInt32(offset + 4 * i);
      else {
        const [x, y] = [words[i - 15]!, words[i - 2]!];
        const mixed = (rotate(x, 7) ^ rotate(x, 18) ^ (x >>> 3)) + (rotate(y, 17) ^ rotate(y, 19) ^ (y >>> 10));
        words[i] = words[i - 16]! + words[i - 7]! + mixed;
      }
      const choice = (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + ((e & f) ^ (~e & g));
      const majority = (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
      const sum = h + choice + ROUND_CONSTANTS[i]! + words[i]!;
      [a, b, c, d, e, f, g, h] = [(sum + majority) | 0, a, b, c, (d + sum) | 0, e, f, g];
    }
    hash = [a, b, c, d, e, f, g, h].map((word, i) => (word + hash[i]!) | 0);
  }
  return hash.slice(0, 4);
}
