// @vitest-environment happy-dom
import { explainDamage } from 'excalibur-scabbard/core';
import { expect, onTestFinished, test, vi } from 'vitest';
import { circle, forBoth, hp, shot, SWORD } from './support.js';

const BURN = { id: 'burn', durationTicks: 20, periodTicks: 10, baseDamage: 3, tags: ['flame'] };

forBoth((start) => {
  test('an interceptor sees who, what, where and which way', async () => {
    const { hero, foe, step } = await start();
    const knight = hero({ attacks: { sword: { ...SWORD, tags: ['steel'], data: { weight: 3 } } } });
    const ghoul = foe({ x: 0, y: 30, hurtbox: { boxes: { head: { shape: circle(8) } } } });
    const seen = [];
    ghoul.health.intercept(({ attack, attacker, target, hurtbox, tags, data, direction, isProjectile }) =>
      seen.push([
        attack,
        attacker === knight.party,
        target === ghoul.party,
        hurtbox,
        tags,
        data,
        isProjectile,
        direction.y,
      ]),
    );
    knight.attacks.start('sword', { aim: { x: 0, y: 1 } });
    step(3);
    expect(seen).toEqual([['sword', true, true, 'head', ['steel'], { weight: 3 }, false, 1]]);
  });

  test('the normal is that of the side that was touched, wherever along it', async () => {
    const { hero, foe, step } = await start();
    const slab = { shape: { kind: 'box', width: 200, height: 20 }, baseDamage: 1 };
    const knight = hero({ attacks: { slab } });
    const places = [
      [-95, -14],
      [95, -14],
      [104, 3],
      [0, 14],
    ];
    const seen = [];
    for (const [i, [x, y]] of places.entries()) {
      foe({ x, y, hurtbox: { shape: circle(5) } }).health.intercept(({ normal }) => (seen[i] = [normal.x, normal.y]));
    }
    knight.attacks.start('slab');
    step(3);
    expect(seen).toEqual([
      [0, -1],
      [0, -1],
      [1, 0],
      [0, 1],
    ]);
  });

  test('damage over time names its status, and the attack that inflicted it', async () => {
    const { hero, foe, step } = await start();
    const [knight, ghoul] = [hero({ attacks: { sword: { ...SWORD, inflicts: [{ status: BURN }] } } }), foe()];
    const [seen, heard] = [[], []];
    ghoul.health.intercept(({ attack, status }) => seen.push([attack, status]));
    ghoul.health.on('damaged', ({ cause, status }) => heard.push([cause, status]));
    knight.attacks.start('sword');
    step(15);
    expect(seen).toEqual([
      ['sword', undefined],
      ['sword', 'burn'],
    ]);
    expect(heard).toEqual(seen);
  });

  test('a misspelt cancel gives one warning as its attack starts, and one that is defined later gives none', async () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    onTestFinished(() => warn.mockRestore());
    const { hero, step } = await start();
    const jab = { frames: [{ ticks: 1, boxes: [{ shape: circle(5) }], cancels: ['cross', 'hok'] }] };
    const { attacks } = hero({ attacks: { jab, hook: SWORD } });
    attacks.define('cross', SWORD);
    for (let i = 0; i < 2; i++) {
      attacks.start('jab');
      step(3);
    }
    expect(warn.mock.calls).toEqual([[expect.stringContaining('"jab" cancels into "hok", which is not defined')]]);
  });

  test("the combat's run first, then the target's, in the order added, until one stops the hit", async () => {
    const { combat, hero, foe, step } = await start();
    const [knight, ghoul, order] = [hero(), foe(), []];
    ghoul.health.intercept(() => order.push('own 1'));
    const stopper = ghoul.health.intercept((hit) => hit.absorb());
    ghoul.health.intercept(() => order.push('own 2'));
    combat.intercept(() => order.push('all 1'));
    combat.intercept(() => order.push('all 2'));
    knight.attacks.start('sword');
    step(2);
    expect(order.splice(0)).toEqual(['all 1', 'all 2', 'own 1']);
    stopper.close();
    knight.attacks.start('sword');
    step(2);
    expect(order).toEqual(['all 1', 'all 2', 'own 1', 'own 2']);
  });

  test('scales multiply, and the working names each thing that changed the damage', async () => {
    const { combat, hero, foe, step } = await start();
    const knight = hero({ attacks: { sword: { ...SWORD, tags: ['flame'] } } });
    const hurtbox = { boxes: { head: { shape: circle(8), damageMultiplier: 2 } } };
    const ghoul = foe({ hurtbox, resistances: { flame: 0.5 }, stats: { vulnerability: 1.5 } });
    ghoul.health.barrier = 5;
    combat.intercept((hit) => hit.scale(3));
    ghoul.health.intercept((hit) => hit.scale(0.5));
    knight.attacks.start('sword');
    step();
    expect(hp(ghoul)).toEqual([82.5]);
    expect(explainDamage(ghoul.taken[0]).steps).toEqual([
      'base: 10',
      'vulnerability: 10 × 2.25 = 22.5 (with hurtbox × 2, interceptors × 1.5, vulnerability × 1.5, resistances × 0.5)',
      'barrier: 22.5 − 5 = 17.5',
    ]);
  });

  test('absorb stops damage, statuses and knockback, and the window does not ask again', async () => {
    const { hero, foe, step } = await start();
    const sword = { ...SWORD, activeTicks: 10, knockback: 500, inflicts: [{ status: BURN }] };
    const [knight, ghoul] = [hero({ attacks: { sword } }), foe()];
    let asked = 0;
    ghoul.health.intercept((hit) => (asked++, hit.absorb()));
    knight.attacks.start('sword');
    step(5);
    expect([asked, ...hp(ghoul), ghoul.health.x, ghoul.health.statuses.active]).toEqual([1, 100, 30, []]);
    expect(knight.attacks.explainMiss('sword', ghoul.party)).toMatchObject({
      reason: 'already_struck',
      detail: 'absorbed',
    });
  });

  test('ignore spends nothing, and is asked again on the next tick', async () => {
    const { hero, foe, step } = await start();
    const [knight, ghoul] = [hero({ attacks: { sword: { ...SWORD, activeTicks: 10, maxHits: 1 } } }), foe()];
    let asked = 0;
    ghoul.health.intercept((hit) => ++asked <= 3 && hit.ignore());
    knight.attacks.start('sword');
    step(3);
    expect(knight.attacks.explainMiss('sword', ghoul.party).detail).toBe('ignored');
    expect(hp(ghoul)).toEqual([100]);
    step(5);
    expect([asked, ...hp(ghoul)]).toEqual([4, 90]);
  });

  test.each([
    ['ignore', 90],
    ['absorb', 100],
  ])('after %s, whoever stands behind the target of a piercing shot has %d HP', async (verdict, left) => {
    const { hero, foe, step } = await start();
    const archer = hero({ attacks: { bow: shot({ speed: 6000 }, { maxHits: 3 }) } });
    const [front, back] = [foe(), foe({ x: 60 })];
    front.health.intercept((hit) => hit[verdict]());
    archer.attacks.start('bow');
    step(5);
    expect(hp(front, back)).toEqual([100, left]);
  });

  test("a reflected shot is its target's, who gets the credit and the hit event", async () => {
    const { hero, foe, step, events } = await start();
    const [knight, archer] = [hero({ x: 100 }), foe({ x: 0, attacks: { bow: shot() } })];
    const behind = hero({ x: 120 });
    const heard = [];
    knight.health.intercept((hit) => hit.reflect());
    archer.health.on('damaged', ({ attacker }) => heard.push(attacker === knight.party));
    knight.attacks.on('hit', ({ attack, target }) => heard.push(attack, target === archer.party));
    archer.attacks.on('hit', () => heard.push('the archer'));
    events.on('hit_dealt', ({ sourceId }) => heard.push(sourceId === knight.health.actorId));
    archer.attacks.start('bow');
    step(40);
    expect(hp(knight, behind, archer)).toEqual([100, 100, 90]);
    expect(heard).toEqual([true, 'bow', true, true]);
    expect(archer.attacks.explainMiss('bow', knight.party).detail).toBe('reflected');
  });

  test('reflect absorbs what does not fly', async () => {
    const { hero, foe, step } = await start();
    const [knight, ghoul] = [hero(), foe()];
    ghoul.health.intercept((hit) => hit.reflect());
    knight.attacks.start('sword');
    step(5);
    expect(hp(knight, ghoul)).toEqual([100, 100]);
  });

  test.each([60, 10])('a shot between two reflecting shields %d px apart comes to an end', async (x) => {
    const { combat, hero, foe, step, shots } = await start();
    const [archer, ghoul] = [hero({ attacks: { bow: shot() } }), foe({ x })];
    let reflections = 0;
    combat.intercept((hit) => (reflections++, hit.reflect()));
    archer.attacks.start('bow');
    step(120);
    expect([reflections, shots(), hp(archer, ghoul)]).toEqual([9, [], [100, 100]]);
  });

  test('damage from a status or from receiveDamage passes once, with no hurtbox or direction', async () => {
    const { foe, step } = await start();
    const [ghoul, seen] = [foe(), []];
    ghoul.health.intercept((hit) => {
      seen.push([hit.attack, hit.hurtbox, hit.direction.x, hit.direction.y, ...hit.tags]);
      hit.scale(2);
    });
    ghoul.health.receiveDamage({ baseDamage: 5 }, { cause: 'fall' });
    ghoul.health.applyStatus(BURN);
    step(30);
    const burn = ['burn', undefined, 0, 0, 'flame'];
    expect(seen).toEqual([['fall', undefined, 0, 0], burn, burn]);
    expect(hp(ghoul)).toEqual([78]);
  });

  test('receiveDamage says when an interceptor has stopped it', async () => {
    const { foe } = await start();
    const { health } = foe();
    health.intercept((hit) => hit.absorb());
    expect(explainDamage(health.receiveDamage({ baseDamage: 5 })).verdict).toBe(
      'No damage: an interceptor stopped it.',
    );
    expect(health.currentHp).toBe(100);
  });

  test('interceptors that answer damage with damage come to an end', async () => {
    const { hero, foe, step } = await start();
    const [knight, ghoul] = [hero({ maxHp: Infinity }), foe({ maxHp: Infinity })];
    knight.health.intercept(() => ghoul.health.receiveDamage({ baseDamage: 1 }));
    ghoul.health.intercept(() => knight.health.receiveDamage({ baseDamage: 1 }));
    knight.attacks.start('sword');
    step(2);
    expect(knight.taken.length).toBeGreaterThan(0);
    expect(knight.taken.length + ghoul.taken.length).toBeLessThan(10);
  });

  test('one that throws is reported and counts for nothing, and the tick finishes', async () => {
    const { hero, foe, step, errors } = await start();
    const [knight, first, second] = [hero(), foe(), foe({ x: 50 })];
    first.health.intercept((hit) => {
      hit.scale(5);
      hit.absorb();
      throw new Error('oops');
    });
    first.health.intercept((hit) => hit.scale(2));
    second.health.intercept((hit) => hit.scale(Number.NaN));
    knight.attacks.start('sword');
    step();
    expect(hp(first, second)).toEqual([80, 90]);
    expect(errors.splice(0).map(String).sort()).toEqual(['Error: oops', expect.stringMatching(/scale's factor.*NaN/)]);
  });

  test.each(['target', 'attacker', 'bystander'])('one that removes the %s does not break the tick', async (who) => {
    const { combat, hero, foe, step } = await start();
    const sword = { ...SWORD, knockback: 99, hitStunTicks: 5, hitStopTicks: 2, hitStopFor: 'pair' };
    const [attacker, target, bystander] = [hero({ attacks: { sword } }), foe(), foe({ x: 50 })];
    const leaver = { attacker, target, bystander }[who];
    combat.intercept(() => leaver.remove());
    attacker.attacks.start('sword');
    step();
    expect(hp(target, bystander)).toEqual([90, 90]);
    expect(leaver.party.isRemoved ?? leaver.party.isKilled).toBe(true);
    step(5);
  });
});
