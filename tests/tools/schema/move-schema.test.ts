import { expect, it } from 'vitest';
import * as z from 'zod';
import { importAseprite } from '../../../engine-plugin/moves/aseprite.js';
import { moveJsonSchema } from '../../../tools/schema/move-schema.js';
import knight from '../../engine-plugin/moves/fixtures/knight-aseprite.json';
import file from '../../engine-plugin/moves/fixtures/moves-v1.json';

const schema = z.fromJSONSchema(JSON.parse(JSON.stringify(moveJsonSchema())));
const withFrame = (frame) => ({ ...file, attacks: { jab: { frames: [frame] } } });

it('accepts a file with a grid, and one from Aseprite', () => {
  const { sheet, attacks, sprites } = importAseprite(knight);
  expect(schema.safeParse(file).error).toBeUndefined();
  expect(schema.safeParse({ ...file, sheet, attacks, sprites }).error).toBeUndefined();
});

it("accepts a hurtbox's damage multiplier", () => {
  const hurtboxes = [{ shape: { kind: 'circle', radius: 4 }, damageMultiplier: 2 }];
  expect(schema.safeParse(withFrame({ ticks: 1, hurtboxes })).error).toBeUndefined();
});

it.each([
  ['another version', { ...file, version: 2 }],
  ['a frame with no ticks', withFrame({})],
  ['a misspelt field', withFrame({ ticks: 1, newwindow: true })],
  ['a box with no height', withFrame({ ticks: 1, boxes: [{ shape: { kind: 'box', width: 1 } }] })],
])('refuses %s', (_, wrong) => {
  expect(schema.safeParse(wrong).success).toBe(false);
});
