// @vitest-environment happy-dom
// Why a hit did nothing, or did that much. Verdicts, costs, cooldowns and falloff are explained beside their own tests.
import { explainDamage } from 'excalibur-scabbard/core';
import { expect, test } from 'vitest';
import { forBoth, hp, shot, SWORD } from './support.js';

const status = (fields: object) => ({ id: 'effect', permanent: true, ...fields });

forBoth((start) => {
  test.each([
    ['hero', { add: { attack: 5 } }, ['base: 15']],
    ['hero', { multiply: { damage: 3 } }, ['base: 10', 'conditional: 10 × 3 = 30 (with damage × 3)']],
    ['foe', { add: { armour: 100 } }, ['base: 10', 'armour: 10 × 0.5 = 5']],
    ['foe', { add: { 'resistance.steel': 1 } }, ['base: 10', 'vulnerability: 10 × 0 = 0 (with resistances × 0)']],
    ['foe', { add: { vulnerability: 1 } }, ['base: 10', 'vulnerability: 10 × 2 = 20 (with vulnerability × 2)']],
  ])('the working shows %s %j', async (who, fields, steps) => {
    const { hero, foe, step } = await start();
    const sword = { ...SWORD, baseDamage: undefined, tags: ['steel'] };
    const both = { hero: hero({ stats: { attack: 10 }, attacks: { sword } }), foe: foe() };
    both[who].health.applyStatus(status(fields));
    both.hero.attacks.start('sword');
    step();
    expect(explainDamage(both.foe.taken[0]).steps).toEqual(steps);
  });

  test("the working shows a guard, and a trigger's share and stacks", async () => {
    const { hero, foe, step } = await start();
    const [knight, ghoul] = [hero(), foe()];
    const triggers = [{ on: 'hurt', do: [{ op: 'deal_damage', share: 0.5 }] }];
    ghoul.health.applyStatus(status({ maxStacks: 3, triggers }), { stacks: 3 });
    ghoul.health.guard({ arc: 7, damageMultiplier: 0.4 });
    knight.attacks.start('sword');
    step();
    expect([ghoul, knight].map(({ taken }) => explainDamage(taken[0]).steps)).toEqual([
      ['base: 10', 'vulnerability: 10 × 0.4 = 4 (with guard × 0.4)'],
      ['base: 2', 'skill: 2 × 3 = 6'],
    ]);
  });

  test('explainMiss names a silence', async () => {
    const { hero, foe } = await start();
    const mage = hero({ resources: { mana: { max: 9 } }, attacks: { spell: { ...SWORD, costs: { mana: 1 } } } });
    mage.health.applyStatus(status({ control: 'silence' }));
    expect(mage.attacks.explainMiss('spell', foe().party)).toMatchObject({ reason: 'closed', detail: 'silenced' });
  });

  test('explainMiss gives the team that a charm has put either party on', async () => {
    const { hero, foe, step } = await start();
    const [knight, ghoul] = [hero({ open: ['sword'] }), foe({ attacks: { sword: SWORD }, open: ['sword'] })];
    ghoul.health.applyStatus(status({ team: 'player' }));
    step();
    for (const miss of [
      knight.attacks.explainMiss('sword', ghoul.party),
      ghoul.attacks.explainMiss('sword', knight.party),
    ])
      expect(miss).toMatchObject({ reason: 'same_team', message: expect.stringContaining('both on the player team') });
  });

  test('explainMiss names the stagger after a parry, and then the parry', async () => {
    const { hero, foe, step } = await start();
    const [{ attacks }, ghoul] = [hero(), foe()];
    ghoul.health.guard({ arc: 7, parryTicks: 5, parryStaggerTicks: 10 });
    attacks.start('sword');
    const details = [2, 20].map((ticks) => (step(ticks), attacks.explainMiss('sword', ghoul.party).detail));
    expect(details).toEqual(['staggered', 'parried']);
  });

  test('explainMiss knows of friendly fire', async () => {
    const { combat, hero, step } = await start();
    const [knight, friend] = [hero({ open: ['sword'] }), hero({ x: 30 })];
    step();
    const reason = () => knight.attacks.explainMiss('sword', friend.party).reason;
    expect(reason()).toBe('same_team');
    combat.setHostile('player', 'player', true);
    expect(reason()).toBe('touching');
  });

  test.each([
    ['a shot', shot()],
    ['a blow', SWORD],
  ])('explainMiss says that %s from fire was absorbed, until one lands', async (_, attack) => {
    const { hero, foe, step } = await start();
    const [{ attacks }, ghoul] = [hero({ attacks: { attack } }), foe()];
    const shield = ghoul.health.intercept((hit) => hit.absorb());
    const outcome = () => {
      attacks.fire('attack');
      step(10);
      return [...hp(ghoul), attacks.explainMiss('attack', ghoul.party).detail];
    };
    expect(outcome()).toEqual([100, 'absorbed']);
    shield.close();
    expect(outcome()).toEqual([90, undefined]);
  });
});
