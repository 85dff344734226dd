// The benchmark is fair only if every contender does the same work. Nothing here is timed.
import { expect, test } from 'vitest';
import { CONTENDERS } from '../../../tools/bench/horde/contenders.js';
import { Horde, VARIANTS } from '../../../tools/bench/horde/horde.js';
import { race } from '../../../tools/bench/horde/race.js';

test.each(VARIANTS)('every contender lands about as many hits as Scabbard in the %s horde', async (variant) => {
  const [ours, ...peers] = await race(new Horde(60, variant), CONTENDERS, 80);
  expect(ours).toMatchObject({ contender: { id: 'scabbard' }, inWalls: 0 });
  expect(ours.hits).toBeGreaterThan(50);
  for (const { contender, hits } of peers) expect(Math.abs(hits / ours.hits - 1), contender.name).toBeLessThan(0.15);
});

test('a horde of 1,000 keeps its spacing as it closes in', async () => {
  const [{ spacing, inWalls }] = await race(new Horde(1000, 'crowd'), CONTENDERS.slice(0, 1), 600);
  expect(spacing).toBeGreaterThan(13.5);
  expect(inWalls).toBe(0);
});
