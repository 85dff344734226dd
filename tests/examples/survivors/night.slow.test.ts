import { expect, test } from 'vitest';
import { startNight } from './bot.js';

async function play(seed, options?) {
  const { combat, night, step } = await startNight(seed);
  let mostMonsters = 0;
  while (!night.outcome) {
    step(options);
    mostMonsters = Math.max(mostMonsters, night.horde.count);
  }
  const left = night.horde.all.length;
  combat.dispose();
  return { night, mostMonsters, left };
}

test('a bot that dodges and gathers sees the dawn, through thousands of monsters', async () => {
  const { night, mostMonsters, left } = await play(2);
  expect([night.outcome, left]).toEqual(['won', 0]);
  expect(mostMonsters).toBeGreaterThan(2000);
  expect(night.level).toBeGreaterThan(20);
});

test('a bot that stands still is overrun', async () => {
  const { night, left } = await play(2, { walks: false });
  expect([night.outcome, night.isDawn, night.horde.count]).toEqual(['lost', false, left]);
});
