import { Combat } from 'excalibur-scabbard/core';
import { expect, it, onTestFinished } from 'vitest';
import { byName, check, number } from '../../../core/foundation/options.js';

const read = (value) => check(byName(number()), value, 'The table');

it('a table keeps every name, even one that all objects inherit', () => {
  const table = JSON.parse('{ "constructor": 1, "prototype": 2, "__proto__": 3, "fire": 4 }');
  expect(Object.entries(read(table))).toEqual(Object.entries(table));
});

it('a table lists each mistake under its name', () => {
  expect(() => read({ fire: 'hot', ice: 1, prototype: null })).toThrow(
    'The table is not valid:\n  fire: Expected a number (found "hot")\n  prototype: Expected a number (found null)',
  );
});

it.each([[[1]], [new Map([['fire', 1]])], [null], ['fire']])('%o is no table', (value) => {
  expect(() => read(value)).toThrow('Expected an object, not a list or a Map');
});

it('an attack named "prototype" can be started', async () => {
  const combat = await Combat.create();
  onTestFinished(() => combat.dispose());
  const prototype = { shape: { kind: 'circle', radius: 9 }, baseDamage: 2 };
  combat.define('robot', { team: 'enemy', maxHp: 10, radius: 8, attacks: { prototype } });
  expect(combat.spawn('robot', { x: 0, y: 0 }).attacks.start('prototype')).toBe(true);
});
