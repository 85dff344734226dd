import { expect, onTestFinished, test } from 'vitest';
import { spells, statuses, tuning } from '../../../examples/survivors/data/index.js';
import { FEAST } from '../../../examples/survivors/model/night.js';
import cells from '../../../examples/survivors/view/sheet.json';
import { startNight } from './bot.js';

async function standWith(...upgrades) {
  const game = await startNight(1);
  onTestFinished(() => game.combat.dispose());
  for (const upgrade of upgrades) game.night.choose(upgrade);
  const wait = (ticks) => Array.from({ length: ticks }, () => game.step({ walks: false })).flat();
  return { ...game, wait };
}

test.each(Object.keys(spells))('%s kills by itself at its first level, and gets the credit', async (spell) => {
  const { night, wait } = await standWith(spell);
  night.hero.health.setInvulnerable(2000);
  wait(900);
  expect(night.kills.get(spell)).toBeGreaterThan(3);
});

test('a gem comes from within the magnet, and no spell breaks one that lies beyond it', async () => {
  const { combat, night, wait } = await standWith('frost', 'moon');
  const [near, far] = [-1, 1].map((side) => combat.spawn('gem', { x: tuning.hero.magnet + 2 * side, y: 0 }));
  night.hero.attacks.fire('frost');
  wait(60);
  expect([near.isRemoved, far.isRemoved, night.xp]).toEqual([true, false, 1]);
  night.choose('magnet');
  wait(60);
  expect(night.xp).toBe(2);
});

test('upgrades stack, the spells stop at four, and a feast is left when all are full', async () => {
  const { night } = await standWith('spark');
  night.xp = 1e9;
  night.tick({ x: 0, y: 0 });
  for (let picks = 0; night.offer[0] !== FEAST; picks++) {
    expect([picks < 100, new Set(night.offer).size]).toEqual([true, night.offer.length]);
    night.choose(night.offer[0]);
  }
  const full = statuses.filter(({ id, maxStacks }) => night.stacksOf(id) === maxStacks);
  expect(full).toHaveLength(statuses.length - Object.keys(spells).length + tuning.levels.mostSpells);
  expect([night.hero.health.currentHp, night.hero.health.stat('damage')]).toEqual([190, 2]);
});

test('every monster and every upgrade has a picture', () => {
  const needed = [...Object.keys(tuning.monsters), ...Object.keys(spells), ...statuses.map(({ id }) => `${id}Icon`)];
  expect(Object.keys(cells)).toEqual(expect.arrayContaining(needed));
});
