import { expect, test } from 'vitest';
import { assistedAim } from '../../../game/controller/input/aim-assist.js';

const ORIGIN = { x: 0, y: 0 };
const foeAt = (angle, distance) => ({ x: Math.cos(angle) * distance, y: Math.sin(angle) * distance });

test('a walker strikes at the foe ahead, and not at a nearer one behind', () => {
  expect(assistedAim(ORIGIN, 0, 'walking', [foeAt(3, 50), foeAt(0.5, 70)])).toBeCloseTo(0.5);
});

test("a walker turns round only for a foe at arm's length", () => {
  expect(assistedAim(ORIGIN, 0, 'walking', [foeAt(3, 30)])).toBeCloseTo(3);
  expect(assistedAim(ORIGIN, 0, 'walking', [foeAt(3, 80)])).toBeUndefined();
});

test('a stick that aims is turned only a little, also across the half turn', () => {
  expect(assistedAim(ORIGIN, 3.1, 'aiming', [foeAt(-3.1, 60)])).toBeCloseTo(-3.1);
  expect(assistedAim(ORIGIN, 0, 'aiming', [foeAt(0.6, 20)])).toBeUndefined();
});

test('a foe across the room is not aimed at', () => {
  expect(assistedAim(ORIGIN, 0, 'still', [foeAt(0, 300)])).toBeUndefined();
});
