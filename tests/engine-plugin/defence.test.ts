// @vitest-environment happy-dom
import { describe, expect, test } from 'vitest';
import { box, move, REACH, WAYS } from '../support/fighters.js';

const jab = (more = {}) => move([{ ticks: 2 }, { ticks: 2, boxes: REACH }, { ticks: 10 }], more);
const dart = (more = {}) => ({
  baseDamage: 10,
  shape: { kind: 'circle', radius: 2 },
  projectile: { speed: 600, lifeTicks: 30 },
  ...more,
});
const wait = (frame = {}) => move([{ ticks: 60, ...frame }]);
const BURN = { id: 'burn', durationTicks: 30, periodTicks: 10, baseDamage: 2 };

function countTicks(ring, isStill: () => boolean): number {
  const from = ring.tick;
  while (isStill() && ring.tick < from + 200) ring.step();
  return ring.tick - from;
}

describe.each(Object.entries(WAYS))('for %s', (_, start) => {
  describe('a guard', () => {
    test('lets chip damage through, and no status or stagger, and both sides hear of it', async () => {
      const ring = await start();
      const [hero, foe] = ring.pair({ attacks: { jab: jab({ inflicts: [{ status: BURN }], hitStunTicks: 20 }) } });
      const heard = [];
      foe.health.on('guarded', ({ attack, parried }) => heard.push([attack, parried]));
      foe.health.guard({ damageMultiplier: 0.2 });
      hero.attacks.start('jab');
      ring.step(4);
      expect([ring.log, heard]).toEqual([['3 jab guarded', '3 jab hit 2 chip'], [['jab', false]]]);
      expect([foe.health.statuses.active, foe.health.isStaggered, foe.health.isGuarding]).toEqual([[], false, true]);
    });

    test.each([
      ['from behind', {}, { facesLeft: false }, {}],
      ['outside its arc', {}, { y: 12 }, { arc: 0.5 }],
      ['that is unblockable', { unblockable: true }, {}, {}],
    ])('does not meet a hit %s', async (_name, attack, place, guard) => {
      const ring = await start();
      const [hero, foe] = ring.pair({ attacks: { jab: jab(attack) } }, place);
      foe.health.guard(guard);
      hero.attacks.start('jab');
      ring.step(4);
      expect(ring.log).toEqual(['3 jab hit 10']);
    });

    test('is pushed back by a launcher, and not lifted', async () => {
      const ring = await start();
      const [hero, foe] = ring.pair({ attacks: { jab: jab({ launch: { x: 60, y: -600 } }) } });
      foe.health.guard();
      hero.attacks.start('jab');
      ring.step(4);
      expect(foe.at()).toEqual({ x: expect.closeTo(31), y: expect.closeTo(0) });
    });

    test('comes down with lowerGuard, an attack of its own, a stagger or death', async () => {
      const ring = await start();
      const [hero, foe] = ring.pair(
        { attacks: { jab: jab({ unblockable: true, stagger: 1 }) } },
        { attacks: { jab: jab() } },
      );
      const { health } = foe;
      const ways = [
        () => health.lowerGuard(),
        () => foe.attacks.start('jab') && foe.attacks.cancel(),
        () => hero.attacks.start('jab') && ring.step(3),
        () => health.receiveDamage({ sourceId: 'pit', baseDamage: 5000 }),
      ];
      for (const lower of ways) {
        expect([health.guard(), health.isGuarding]).toEqual([true, true]);
        lower();
        expect(health.isGuarding).toBe(false);
      }
      expect(health.guard()).toBe(false);
    });

    test('cannot be raised during an attack, so holding the button does not make a move safe', async () => {
      const ring = await start();
      const [hero] = ring.pair({ attacks: { jab: jab() } });
      hero.attacks.start('jab');
      expect(countTicks(ring, () => !hero.health.guard())).toBe(14);
    });

    test('in block stun stays up, and its owner cannot attack', async () => {
      const ring = await start();
      const [hero, foe] = ring.pair({ attacks: { jab: jab({ blockStunTicks: 6 }) } }, { attacks: { jab: jab() } });
      foe.health.guard();
      hero.attacks.start('jab');
      ring.step(3);
      expect(foe.health.guard()).toBe(true);
      expect(countTicks(ring, () => !foe.attacks.start('jab'))).toBe(6);
    });
  });

  describe('a parry', () => {
    test.each([
      [3, ['3 jab guarded parried', '3 jab ended cancelled']],
      [2, ['3 jab guarded', '3 jab hit 0 chip']],
    ])('of %i ticks, against a hit on the third, gives %j, though guard is called on each', async (parryTicks, log) => {
      const ring = await start();
      const [hero, foe] = ring.pair({ attacks: { jab: jab() } });
      hero.attacks.start('jab');
      for (let i = 0; i < 4; i++, ring.step()) foe.health.guard({ parryTicks });
      expect(ring.log).toEqual(log);
    });

    test('staggers the attacker', async () => {
      const ring = await start();
      const [hero, foe] = ring.pair({ attacks: { jab: jab() } });
      foe.health.guard({ parryTicks: 5, parryStaggerTicks: 25 });
      hero.attacks.start('jab');
      ring.step(3);
      expect(countTicks(ring, () => !hero.attacks.start('jab'))).toBe(25);
    });

    test.each([
      [true, 990],
      [false, 1000],
    ])('with reflects: %s leaves the shooter %i HP, and not staggered', async (reflects, hp) => {
      const ring = await start();
      const [hero, foe] = ring.pair({ attacks: { dart: dart() } }, { x: 100 });
      foe.health.guard({ parryTicks: 20, parryStaggerTicks: 100, reflects });
      hero.attacks.start('dart');
      ring.step(30);
      expect([hero.health.currentHp, hero.health.isStaggered, foe.health.currentHp]).toEqual([hp, false, 1000]);
    });
  });

  describe('a stagger', () => {
    test.each([
      [5, undefined, []],
      [6, undefined, [{ ticks: 9 }]],
      [6, true, []],
    ])('of %i against a poise of 5, with superArmour: %s, sends %j', async (stagger, superArmour, expected) => {
      const ring = await start();
      const [hero, foe] = ring.pair(
        { attacks: { jab: jab({ stagger, hitStunTicks: 9, knockback: 60 }) } },
        { poise: 5, attacks: { wait: wait({ superArmour }) } },
      );
      const heard = [];
      foe.health.on('staggered', ({ ticks }) => heard.push({ ticks }));
      foe.attacks.start('wait');
      hero.attacks.start('jab');
      ring.step(4);
      expect([heard, foe.health.currentHp]).toEqual([expected, 990]);
      expect([foe.attacks.current === undefined, foe.at().x > 30]).toEqual([expected.length > 0, !superArmour]);
    });

    test('lasts its ticks after hit-stop, so the frame advantage is the same with and without', async () => {
      const ring = await start();
      const stops = [{}, { hitStopTicks: 6 }, { hitStopTicks: 6, hitStopFor: 'pair' }];
      const advantages = stops.map((stop, row) => {
        const y = 100 * row;
        const [hero, foe] = ring.pair({ y, attacks: { jab: jab({ hitStunTicks: 15, ...stop }) } }, { y });
        hero.attacks.start('jab');
        countTicks(ring, () => hero.attacks.current !== undefined);
        return countTicks(ring, () => foe.health.isStaggered);
      });
      expect(advantages).toEqual([4, 4, 4]);
    });

    test('in a trade lets both hits land', async () => {
      const ring = await start();
      const attacks = { jab: jab({ hitStunTicks: 5 }) };
      const both = ring.pair({ attacks }, { attacks });
      for (const each of both) each.attacks.start('jab');
      ring.step(3);
      for (const { health } of both) expect([health.currentHp, health.isStaggered]).toEqual([990, true]);
    });
  });

  describe('a clash', () => {
    test.each([
      [2, 1, [1000, 990]],
      [1, 2, [990, 1000]],
      [1, 1, [1000, 1000]],
      [1, undefined, [990, 990]],
    ])('of priorities %s and %s leaves %j HP', async (first, second, hps) => {
      const ring = await start();
      const both = ring.pair(
        { attacks: { jab: jab({ priority: first }) } },
        { attacks: { jab: jab({ priority: second }) } },
      );
      for (const each of both) each.attacks.start('jab');
      ring.step(5);
      expect(both.map(({ health }) => health.currentHp)).toEqual(hps);
      const clashes = ring.log.filter((line) => line.includes('clashed'));
      expect(clashes.length).toBe(second === undefined ? 0 : 2);
      expect(clashes.filter((line) => line.endsWith('cancelled')).length).toBe(hps.filter((hp) => hp === 1000).length);
    });

    test('lets a blade cut a shot down', async () => {
      const ring = await start();
      const swat = move([{ ticks: 30, boxes: REACH }], { priority: 2 });
      const [hero, foe] = ring.pair({ attacks: { swat } }, { x: 150, attacks: { dart: dart({ priority: 1 }) } });
      hero.attacks.start('swat');
      foe.attacks.start('dart');
      ring.step(25);
      expect([hero.health.currentHp, hero.attacks.current.name]).toEqual([1000, 'swat']);
      expect(ring.log).toContainEqual(expect.stringMatching('dart clashed cancelled'));
    });
  });

  describe('hit-stop for two', () => {
    test('holds the two in place while a third walks on, and they keep their velocity', async () => {
      const ring = await start();
      const [hero, foe] = ring.pair({ attacks: { jab: jab({ hitStopTicks: 6, hitStopFor: 'pair' }) } });
      const all = [hero, foe, ring.add({ team: 'enemy', y: 100 })];
      for (const each of all) each.walk(60);
      hero.attacks.start('jab');
      ring.step(3);
      expect(all.map(({ health }) => health.isFrozen)).toEqual([true, true, false]);
      expect([countTicks(ring, () => hero.health.isFrozen), ring.combat.isFrozen]).toEqual([6, false]);
      ring.step(2);
      expect(all.map((each) => each.at().x)).toEqual([5, 35, 11].map((x) => expect.closeTo(x)));
    });

    test('from a shot holds only its target', async () => {
      const ring = await start();
      const [hero, foe] = ring.pair({ attacks: { dart: dart({ hitStopTicks: 9, hitStopFor: 'pair' }) } });
      hero.attacks.start('dart');
      ring.step(5);
      expect([hero.health.isFrozen, foe.health.isFrozen]).toEqual([false, true]);
    });
  });

  test('timeScale slows its attacks and its stagger, and leaves its walk to the game', async () => {
    const ring = await start();
    const [hero, foe] = ring.pair({ attacks: { jab: jab({ hitStunTicks: 10 }) } });
    hero.health.timeScale = foe.health.timeScale = 0.5;
    hero.walk(6);
    hero.attacks.start('jab');
    ring.step(5);
    expect([ring.log, hero.at().x]).toEqual([['5 jab hit 10'], expect.closeTo(0.5)]);
    expect(countTicks(ring, () => foe.health.isStaggered)).toBeOneOf([19, 20]);
  });

  test.each([
    [undefined, 990],
    [0, 1000],
  ])('a body with contactMargin: %s, a quarter of a pixel away, leaves %i HP', async (contactMargin, hp) => {
    const ring = await start();
    const [hero, foe] = ring.pair({ attacks: { body: { baseDamage: 10, contactMargin } } }, { x: 20.25 });
    hero.attacks.open('body');
    ring.step(2);
    expect(foe.health.currentHp).toBe(hp);
  });

  test('upright mirrors an attack with no frames that is aimed left', async () => {
    const ring = await start();
    const [hero, high] = ring.pair(
      { attacks: { cut: { baseDamage: 10, ...box(30, -30), upright: true } } },
      { x: -30, y: -30 },
    );
    hero.attacks.start('cut', { aim: Math.PI });
    ring.step();
    expect(high.health.currentHp).toBe(990);
  });
});
