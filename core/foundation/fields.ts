// The kinds of field that every schema is made of. All are bounded, so no accepted pack can overflow a run.
import * as z from 'zod';
import { AN_ID, ID_PATTERN, MAX_AMOUNT, MAX_TICKS } from './vocabulary.js';

const MAX_LENGTH = 10_000;

export const idField = z.string().max(64).regex(ID_PATTERN, `Expected ${AN_ID}`);
export const ownIdField = idField.describe("Unique among its kind in all packs, so give a mod's ids a prefix.");
export const nameField = z.string().min(1).max(120).describe('The name that players see.');
export const textField = z.string().max(4000).describe('Text that players see.');
export const tagsField = z.array(idField).max(16).default([]);

export const ticksField = z.int().min(0).max(MAX_TICKS);
/** Hit points, damage, armour. */
export const amountField = z.number().min(0).max(MAX_AMOUNT);
export const ratioField = z.number().min(0).max(1);
export const multiplierField = z.number().min(0).max(1000);
/** Pixels, or pixels per second. */
export const distanceField = z.number().min(0).max(MAX_LENGTH);
/** The extent of a shape, in pixels. */
export const sizeField = z.number().min(0.5).max(MAX_LENGTH);
export const offsetField = z.number().min(-MAX_LENGTH).max(MAX_LENGTH);
export const angleField = z.number().min(-100).max(100);

/** The id of another definition. The registry finds these by their metadata and checks that each exists. */
export function reference(kind: string, description: string) {
  return idField.meta({ references: kind, description });
}
