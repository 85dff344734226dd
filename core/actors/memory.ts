import * as z from 'zod';
import { copyJson } from '../foundation/copy-json.js';
import type { Json } from '../foundation/vocabulary.js';

/** An actor's custom state. It is saved with the run, so it must be plain JSON. */
export type Memory = Record<string, Json>;

const MAX_DEPTH = 32;

function isScalar(value: unknown): boolean {
  return Number.isFinite(value) || typeof value === 'string' || typeof value === 'boolean' || value === null;
}

function isJson(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return isScalar(value);
  return depth < MAX_DEPTH && Object.values(value).every((child) => isJson(child, depth + 1));
}

/** What JSON would make of it. Most memories are a few numbers, and a crowd has thousands. */
export function copyMemory(memory: Memory): Memory {
  return Object.values(memory).every(isScalar) ? { ...memory } : copyJson(memory);
}

// Not `z.json()`: one recursive part makes zod check the whole of a saved crowd several times more slowly.
export const savedMemory = z.custom<Memory>(
  (value) => typeof value === 'object' && value !== null && !Array.isArray(value) && isJson(value, 0),
  `Expected an object of plain JSON, at most ${MAX_DEPTH} levels deep`,
);
