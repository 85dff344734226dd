// @vitest-environment happy-dom
import * as ex from 'excalibur';
import { combatOf, HealthComponent } from 'excalibur-scabbard';
import { expect, test } from 'vitest';
import { ownRapier } from '../support/own-rapier.js';
import { addCrate, bodyOf, startOnFloor } from './rigid-support.js';
import { addAttacker } from './support.js';

const PAGE = 65_536;
const WAVE = 50;

test('10,000 bodies, added and killed in and out of listeners, leave WebAssembly memory bounded', async () => {
  const { rapier, memories } = ownRapier();
  const { scene, frames } = await startOnFloor({ plugin: { rapier } });
  const [memory] = await memories();
  const { rigidWorld } = combatOf(scene);
  const blast = { shape: { kind: 'circle', radius: 2000 }, baseDamage: 1, knockback: 100 };
  const { attacks } = addAttacker(scene, { blast });
  const rope = rapier.JointData.rope(30, ex.vec(0, 0), ex.vec(0, 0));
  const handles = [];
  const add = (options) => {
    const crate = addCrate(scene, options);
    handles.push(bodyOf(crate).handle);
    return crate;
  };
  // Touching and jointed crates die of a hit. Each leaves a splinter, which the game kills itself.
  const wave = () => {
    const splinters = [];
    const crates = Array.from({ length: WAVE }, (_, i) => add({ x: 20 * i, y: 90, health: { maxHp: 1 } }));
    for (const [i, crate] of crates.entries()) {
      if (i > 0) rigidWorld.createImpulseJoint(rope, bodyOf(crates[i - 1]), bodyOf(crate), true);
      crate.get(HealthComponent).on('died', () => {
        crate.kill();
        splinters.push(add({ pos: crate.pos.clone(), radius: 10 }));
      });
    }
    attacks.start('blast');
    frames(2);
    for (const splinter of splinters) splinter.kill();
    frames(2);
  };
  for (let i = 0; i < 10; i++) wave();
  const before = memory.buffer.byteLength;
  handles.length = 0;
  for (let i = 0; i < 100; i++) wave();
  expect(new Set(handles).size).toBe(10_000);
  expect([rigidWorld.bodies, rigidWorld.colliders, rigidWorld.impulseJoints].map((set) => set.len())).toEqual([
    0, 1, 0,
  ]);
  // Memory grows in pages. A leak of 20 bytes for each body would be three of them.
  expect(memory.buffer.byteLength - before).toBeLessThanOrEqual(2 * PAGE);
});
