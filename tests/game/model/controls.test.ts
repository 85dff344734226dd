import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CONTROLS, controlOf, DEFAULT_BINDINGS, keyName, promptCode, rebind } from '../../../game/model/controls.js';

test('a key that is in use changes places with the one it replaces', () => {
  const { dodge, heal } = rebind(DEFAULT_BINDINGS, 'dodge', 0, 'KeyE');
  expect([dodge[0], heal[0]]).toEqual(['KeyE', 'Space']);
});

test('after any rebinding, no key does two things', () => {
  const codes = fc.constantFrom('KeyW', 'KeyJ', 'KeyZ', 'Space', 'Mouse0', 'Mouse1');
  const changes = fc.array(fc.tuple(fc.constantFrom(...CONTROLS), fc.constantFrom(0, 1), codes));
  fc.assert(
    fc.property(changes, (list) => {
      const bindings = list.reduce((each, change) => rebind(each, ...change), DEFAULT_BINDINGS);
      const bound = Object.values(bindings).flat().filter(Boolean);
      expect(new Set(bound).size).toBe(bound.length);
    }),
    { seed: 1 },
  );
});

test('the right Shift does what the left one does, until it is given something else', () => {
  expect(controlOf(DEFAULT_BINDINGS, 'ShiftRight')).toBe('block');
  const bindings = rebind(DEFAULT_BINDINGS, 'heal', 1, 'ShiftRight');
  expect(['ShiftLeft', 'ShiftRight'].map((code) => controlOf(bindings, code))).toEqual(['block', 'heal']);
});

test('prompts name a mouse button only to someone who holds a mouse', () => {
  expect(promptCode(DEFAULT_BINDINGS, 'attack', 'mouse')).toBe('Mouse0');
  expect(promptCode(DEFAULT_BINDINGS, 'attack', 'keyboard')).toBe('KeyJ');
  expect(promptCode(DEFAULT_BINDINGS, 'up', 'keyboard')).toBe('KeyW');
});

test('a key is named by what is printed on it', () => {
  expect(['KeyW', 'Digit3', 'ShiftRight', 'Mouse2'].map((code) => keyName(code))).toEqual([
    'W',
    '3',
    'Shift Right',
    'Right click',
  ]);
  expect(keyName('KeyW', new Map([['KeyW', 'z']]))).toBe('Z');
});
