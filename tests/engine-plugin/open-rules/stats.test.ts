// @vitest-environment happy-dom
import { explainDamage } from 'excalibur-scabbard/core';
import { expect, test } from 'vitest';
import { circle, forBoth, hp, SWORD } from './support.js';

const upgrade = (fields: object) => ({ id: 'upgrade', permanent: true, maxStacks: 9, ...fields });
const on = (event: string, ...opcodes: object[]) => upgrade({ triggers: [{ on: event, do: opcodes }] });
const MAGE = {
  resources: { mana: { max: 50, regen: 60, delayTicks: 10 } },
  attacks: { sword: SWORD, spell: { ...SWORD, costs: { mana: 30 } }, slow: { ...SWORD, cooldownTicks: 20 } },
};

forBoth((start) => {
  test('statuses add to a stat and then multiply it, by the stack, until they are removed', async () => {
    const { hero } = await start();
    const { health } = hero({ stats: { luck: 2 } });
    health.applyStatus(upgrade({ id: 'double', multiply: { luck: 2 } }), { stacks: 2 });
    health.applyStatus(upgrade({ add: { luck: 1 } }), { stacks: 3 });
    expect(health.stat('luck')).toBe(20);
    health.statuses.remove('double', 1);
    health.setStat('luck', 7);
    expect(health.stat('luck')).toBe(20);
    health.statuses.clear();
    expect(health.stat('luck')).toBe(7);
  });

  test.each([
    ['hero', { add: { attack: 5 } }, 15],
    ['hero', { multiply: { damage: 3 } }, 30],
    ['foe', { add: { armour: 100 } }, 5],
    ['foe', { add: { 'resistance.steel': 0.75 } }, 2.5],
    ['foe', { add: { vulnerability: 1 } }, 20],
  ])('on the %s, %j makes a hit of 10 do %d', async (who, fields, damage) => {
    const { hero, foe, step } = await start();
    const sword = { ...SWORD, baseDamage: undefined, tags: ['steel'] };
    const both = { hero: hero({ stats: { attack: 10 }, attacks: { sword } }), foe: foe() };
    both[who].health.applyStatus(upgrade(fields));
    both.hero.attacks.start('sword');
    step();
    expect(hp(both.foe)).toEqual([100 - damage]);
  });

  test('more maximum HP heals by as much, and losing it never kills', async () => {
    const { health } = (await start()).hero();
    health.setCurrentHp(50);
    health.applyStatus(upgrade({ add: { maxHp: 20 } }), { stacks: 3 });
    expect([health.currentHp, health.maxHp]).toEqual([110, 160]);
    health.statuses.remove('upgrade');
    expect([health.currentHp, health.maxHp]).toEqual([100, 100]);
    health.applyStatus(upgrade({ add: { maxHp: -500 } }));
    expect([health.currentHp, health.maxHp]).toEqual([1, 1]);
  });

  test('a change of attack speed counts from the next tick of an attack that is under way', async () => {
    const { hero, foe, step } = await start();
    const [knight, ghoul] = [hero({ attacks: { sword: { ...SWORD, windupTicks: 20 } } }), foe()];
    knight.attacks.start('sword');
    step(10);
    knight.health.applyStatus(upgrade({ multiply: { attackSpeed: 2 } }));
    step(5);
    expect(hp(ghoul)).toEqual([100]);
    step();
    expect(hp(ghoul)).toEqual([90]);
  });

  test('a cost is paid in full or not at all, and the resource refills after its delay', async () => {
    const { hero, foe, step } = await start();
    const [{ health, attacks }, ghoul] = [hero(MAGE), foe()];
    expect(attacks.start('spell')).toBe(true);
    step(10);
    expect([attacks.start('spell'), attacks.fire('spell'), health.resource('mana')]).toEqual([false, false, 20]);
    expect(attacks.explainMiss('spell', ghoul.party)).toMatchObject({ reason: 'closed', detail: 'cost' });
    step(10);
    expect([attacks.start('spell'), health.resource('mana')]).toEqual([true, 0]);
    health.applyStatus(upgrade({ add: { 'mana.max': 10 }, multiply: { 'mana.regen': 10 } }));
    step(20);
    expect(health.resource('mana')).toBe(60);
  });

  test('a cooldown holds one attack for exactly its ticks', async () => {
    const { hero, foe, step } = await start();
    const [{ attacks }, ghoul] = [hero(MAGE), foe()];
    attacks.fire('slow');
    step(19);
    expect([attacks.cooldown('slow'), attacks.start('slow'), attacks.fire('slow')]).toEqual([1, false, false]);
    expect(attacks.explainMiss('slow', ghoul.party).detail).toBe('cooldown');
    expect(attacks.fire('sword')).toBe(true);
    step();
    expect([attacks.cooldown('slow'), attacks.start('slow')]).toEqual([0, true]);
  });

  test.each([
    ['stun', { sword: false, fired: false, spell: false, speed: 0 }],
    ['root', { sword: true, fired: true, spell: true, speed: 0 }],
    ['silence', { sword: true, fired: true, spell: false, speed: 1 }],
  ])('under a %s: %j', async (control, allowed) => {
    const { health, attacks } = (await start()).hero(MAGE);
    health.applyStatus({ id: control, control, durationTicks: 5 });
    const [sword, fired, spell] = [attacks.start('sword'), attacks.fire('sword'), attacks.fire('spell')];
    expect({ sword, fired, spell, speed: health.statuses.speedMultiplier }).toEqual(allowed);
  });

  test('a stun cuts an attack short and holds what is open by hand, and explainMiss says so', async () => {
    const { hero, foe, step } = await start();
    const attacks = { sword: { ...SWORD, windupTicks: 3 }, aura: { ...SWORD, baseDamage: 1 } };
    const [knight, ghoul] = [hero({ attacks, open: ['aura'] }), foe()];
    knight.attacks.start('sword');
    knight.health.applyStatus({ id: 'stun', control: 'stun', durationTicks: 10 });
    step(9);
    expect(knight.attacks.explainMiss('aura', ghoul.party)).toMatchObject({ reason: 'closed', detail: 'stunned' });
    step();
    expect(hp(ghoul)).toEqual([100]);
    step(9);
    expect(hp(ghoul)).toEqual([99]);
  });

  test('a status heals over time, by the stack', async () => {
    const { hero, step } = await start();
    const knight = hero();
    knight.health.setCurrentHp(10);
    knight.health.applyStatus({ id: 'mend', durationTicks: 30, periodTicks: 10, heal: 4, maxStacks: 2 }, { stacks: 2 });
    step(60);
    expect(hp(knight)).toEqual([34]);
  });

  test('it begins with its statuses, and death ends only the timed ones', async () => {
    const { hero, step } = await start({ statuses: [{ id: 'haste', durationTicks: 99 }] });
    const { health } = hero({ statuses: ['haste', upgrade({ add: { maxHp: 20 } })] });
    const held = () => health.statuses.active.map(({ status, ticksLeft }) => [status.id, ticksLeft]);
    step(9);
    expect([health.currentHp, ...held()]).toEqual([120, ['haste', 90], ['upgrade', Infinity]]);
    health.receiveDamage({ baseDamage: 500 });
    expect(held()).toEqual([['upgrade', Infinity]]);
  });

  test('a barrier takes damage first, and hpLost leaves out both it and overkill', async () => {
    const { health } = (await start()).foe();
    health.barrier = 30;
    const hit = (baseDamage: number) => health.receiveDamage({ baseDamage });
    expect(hit(20)).toMatchObject({ hpLost: 0, barrierLost: 20 });
    expect(hit(105)).toMatchObject({ hpLost: 95, barrierLost: 10, isLethal: false });
    expect(hit(50)).toMatchObject({ hpLost: 5, finalDamage: 50, isLethal: true });
  });

  test('wholeDamage rounds a hit, to at least 1, and shows that in the working', async () => {
    const { health } = (await start()).foe({ wholeDamage: true });
    const results = [0.2, 2.5, 0].map((baseDamage) => health.receiveDamage({ baseDamage }));
    expect(results.map(({ hpLost }) => hpLost)).toEqual([1, 3, 0]);
    expect(explainDamage(results[0]).steps[1]).toBe('vulnerability: 0.2 × 5 = 1 (with rounding × 5)');
  });

  test('thorns against thorns come to an end', async () => {
    const { hero, foe, step } = await start();
    const spiny = { maxHp: Infinity, statuses: [on('hurt', { op: 'deal_damage', share: 2 })] };
    const [knight, ghoul] = [hero(spiny), foe(spiny)];
    knight.attacks.start('sword');
    step(5);
    expect([ghoul, knight].map(({ taken }) => taken.map(({ finalDamage }) => finalDamage))).toEqual([
      [10, 40, 160],
      [20, 80],
    ]);
  });

  test("a trigger's cooldown and conditions hold", async () => {
    const { hero, foe, step } = await start();
    const trigger = { on: 'hit', when: { cooldownTicks: 10, tag: 'steel' }, do: [{ op: 'add_barrier', amount: 1 }] };
    const attacks = { sword: { ...SWORD, baseDamage: 1, repeatTicks: 2, tags: ['steel'] }, club: SWORD };
    const { health, attacks: own } = hero({ attacks, open: ['club'], statuses: [upgrade({ triggers: [trigger] })] });
    foe();
    step(5);
    expect(health.barrier).toBe(0);
    own.open('sword');
    step(25);
    expect(health.barrier).toBe(3);
  });

  test('a kill by damage over time sets off the trigger of whoever inflicted it', async () => {
    const { hero, foe, step } = await start();
    const poison = { id: 'poison', durationTicks: 20, periodTicks: 10, baseDamage: 90 };
    const knight = hero({
      attacks: { sword: { ...SWORD, inflicts: [{ status: poison }] } },
      resources: { souls: { max: 9 } },
      statuses: [on('kill', { op: 'add_resource', resource: 'souls', amount: 2 })],
    });
    foe();
    knight.health.setResource('souls', 0);
    knight.attacks.start('sword');
    step(20);
    expect(knight.health.resource('souls')).toBe(2);
  });

  test("a timed status's death trigger fires before death ends it", async () => {
    const { hero, foe, step } = await start();
    const burst = { op: 'burst', at: 'player', radius: 40, baseDamage: 25 };
    const fuse = { id: 'fuse', durationTicks: 99, triggers: [{ on: 'death', do: [burst] }] };
    const [knight, bomb, other] = [hero(), foe({ maxHp: 5, statuses: [fuse] }), foe({ y: 30 })];
    knight.attacks.start('sword');
    step();
    expect([...hp(knight, other), bomb.health.statuses.active]).toEqual([75, 100, []]);
  });

  test("a game's opcode gets the parties, the hit and its parameters, and its damage keeps the credit", async () => {
    const echo = ({ target, result, stacks, params, strike }) =>
      strike(target, { baseDamage: result.hpLost * params.share * stacks });
    const { hero, foe, step } = await start({ opcodes: { echo } });
    const [knight, ghoul, credits] = [hero(), foe(), []];
    knight.health.applyStatus(on('hit', { op: 'call', name: 'echo', params: { share: 0.25 } }), { stacks: 2 });
    ghoul.health.on('damaged', ({ cause, attacker }) => credits.push(attacker === knight.party && cause));
    knight.attacks.start('sword');
    step();
    expect(ghoul.taken.map(({ hpLost }) => hpLost)).toEqual([10, 5, 2.5, 1.25, 0.625]);
    expect(credits).toEqual(['sword', ...Array(4).fill('upgrade')]);
  });

  test('an opcode that removes its target and throws is reported, and the tick finishes', async () => {
    const banish = () => {
      first.remove();
      throw new Error('oops');
    };
    const { hero, foe, step, errors } = await start({ opcodes: { banish } });
    const nova = { shape: circle(60), baseDamage: 10, knockback: 50, hitStunTicks: 5 };
    const statuses = [on('hit', { op: 'call', name: 'banish' })];
    hero({ attacks: { nova }, open: ['nova'], statuses });
    const [first, second] = [foe(), foe({ x: 50 })];
    step();
    expect([hp(first, second), errors.splice(0).map(String)]).toEqual([
      [90, 90],
      ['Error: oops', 'Error: oops'],
    ]);
  });

  test('a misspelt stat, resource, status or opcode is an error that names the allowed ones', async () => {
    const { hero } = await start({ opcodes: { echo() {} }, statuses: [upgrade({})] });
    const { health, attacks } = hero({ ...MAGE, stats: { luck: 1 } });
    const [stat, resource] = [/"lick".*luck/s, /"manna".*mana/s];
    for (const [mistake, message] of [
      [() => health.stat('lick'), stat],
      [() => health.setStat('lick', 1), stat],
      [() => health.applyStatus(upgrade({ add: { lick: 1 } })), stat],
      [() => health.applyStatus(upgrade({ multiply: { lick: 1 } })), stat],
      [() => hero({ statuses: [upgrade({ add: { lick: 1 } })] }), stat],
      [() => health.resource('manna'), resource],
      [() => health.setResource('manna', 1), resource],
      [() => health.applyStatus(on('hit', { op: 'add_resource', resource: 'manna', amount: 1 })), resource],
      [() => (attacks.define('hex', { ...SWORD, costs: { manna: 1 } }), attacks.start('hex')), resource],
      [() => hero({ statuses: ['upgarde'] }), /"upgarde".*upgrade/s],
      [() => health.applyStatus(on('hit', { op: 'call', name: 'eco' })), /"eco".*echo/s],
      [() => health.applyStatus(on('hit', { op: 'hael' })), /"deal_damage".*"heal"/s],
    ])
      expect(mistake).toThrow(message);
    expect(health.statuses.active).toEqual([]);
  });

  test('a misspelt stat that an attack inflicts is reported once, and the tick finishes', async () => {
    const { hero, foe, step, errors } = await start();
    const sword = { ...SWORD, inflicts: [{ status: upgrade({ add: { armor: -5 } }) }] };
    hero({ attacks: { sword }, open: ['sword'] });
    const foes = [foe(), foe({ x: 50 })];
    step();
    expect([hp(...foes), errors.splice(0).map(String)]).toEqual([
      [90, 90],
      [expect.stringMatching(/"armor".*armour/s)],
    ]);
  });
});
