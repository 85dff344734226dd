import { expect, test } from 'vitest';
import { ownRapier } from '../../support/own-rapier.js';
import { addAttack, addTarget, box, circle, newWorld, struckIn } from './support/worlds.js';

test('one WebAssembly memory serves all, and stays flat through worlds, spawns and ever new shapes', async () => {
  const { rapier, memories } = ownRapier();
  await Promise.all([1, 2, 3].map(() => newWorld({ rapier })));
  const [memory, ...others] = await memories();
  expect(others, 'worlds made at once share one instance').toEqual([]);

  async function churn(worlds, spawns) {
    let hits = 0;
    for (let made = 0; made < worlds; made++) {
      const world = await newWorld({ rapier });
      for (let i = 0; i < spawns; i++) {
        const bodies = [
          addTarget(world, 'a', 0, 0, box(5 + i / 64, 5)),
          addAttack(world, 0, 0, { shape: circle(1 + i / 64) }).body,
        ];
        hits += struckIn(world).length;
        for (const body of bodies) body.remove();
      }
      world.dispose();
    }
    return hits;
  }
  await churn(1, 600);
  const bytes = memory.buffer.byteLength;
  expect([await churn(1, 4000), await churn(30, 70)]).toEqual([4000, 2100]);
  expect(memory.buffer.byteLength).toBe(bytes);
});
