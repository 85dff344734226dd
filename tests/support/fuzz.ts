// Seeded damage to messages, and a measure of what a process holds on to.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

export function randomBytes(random, length: number): Uint8Array {
  return Uint8Array.from({ length }, () => random.randiRange(0, 255));
}

/** Bytes in the heap and in buffers, after all garbage is gone. */
export function memoryInUse(): number {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  collect();
  collect();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}
