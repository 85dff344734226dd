// Cosmetic variety is a pure function of its inputs: it draws from no stream, and a redraw looks the same.

/** A fixed number from 0 to 1 for any three integers. */
export function noise(a: number, b = 0, c = 0): number {
  let h = Math.imul(a | 0, 0x27d4eb2d) ^ Math.imul((b | 0) + 0x9e37, 0x165667b1) ^ Math.imul((c | 0) + 77, 0x2c1b3c6d);
  h = Math.imul(h ^ (h >>> 15), 0x85ebca6b);
  h = Math.imul(h ^ (h >>> 13), 0xc2b2ae35);
  return ((h ^ (h >>> 16)) >>> 0) / 2 ** 32;
}

export const mix = (from: number, to: number, share: number): number => from + (to - from) * share;
export const clamp = (value: number, low = 0, high = 1): number => Math.max(low, Math.min(high, value));
export const easeOut = (share: number): number => 1 - (1 - clamp(share)) ** 3;
const smooth = (share: number) => share * share * (3 - 2 * share);
export const TURN = Math.PI * 2;

/** Smooth blotches from 0 to 1, about one unit wide. */
export function clouds(x: number, y: number, seed = 0): number {
  const left = Math.floor(x);
  const top = Math.floor(y);
  const across = smooth(x - left);
  const above = mix(noise(left, top, seed), noise(left + 1, top, seed), across);
  const below = mix(noise(left, top + 1, seed), noise(left + 1, top + 1, seed), across);
  return mix(above, below, smooth(y - top));
}

/** An integer for a name, to seed `noise` with. */
export function seedOf(text: string): number {
  let seed = 0;
  for (let i = 0; i < text.length; i++) seed = Math.floor(noise(seed, text.charCodeAt(i)) * 2 ** 31);
  return seed;
}

/** The item that a number from 0 to 1 falls on. */
export const pick = <T>(items: readonly T[], share: number): T =>
  items[clamp(Math.floor(share * items.length), 0, items.length - 1)]!;

const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

/** An ordered threshold from 0 to 1, for blending two tones without a third. */
export const dither = (x: number, y: number): number => (BAYER[(y & 3) * 4 + (x & 3)]! + 0.5) / 16;
