// @vitest-environment happy-dom
import { explainDamage } from 'excalibur-scabbard/core';
import { expect, test } from 'vitest';
import { circle, forBoth, hp, shot, SWORD } from './support.js';

const BLAST = { shape: circle(100), baseDamage: 40 };
const BEAM = { shape: { kind: 'box', width: 200, height: 2 }, offset: { x: 100, y: 0 }, baseDamage: 10 };
const wall = (x: number) => ({ x, y: 0, shape: { kind: 'box', width: 20, height: 2000 } });

forBoth((start) => {
  test('fire works in the middle of another attack, from any place, and leaves that attack alone', async () => {
    const { hero, foe, step } = await start();
    const knight = hero({ attacks: { slow: { ...SWORD, windupTicks: 20 }, sword: SWORD, bow: shot() } });
    const [near, below, far] = [foe(), foe({ x: 300, y: 30 }), foe({ x: 500, y: -100 })];
    knight.attacks.start('slow');
    knight.attacks.fire('sword', { from: { x: 300, y: 0 }, aim: Math.PI / 2, multiplier: 2 });
    knight.attacks.fire('bow', { from: { x: 500, y: 0 }, aim: { x: 0, y: -1 }, multiplier: 3 });
    step(25);
    expect(hp(near, below, far)).toEqual([90, 80, 70]);
    expect(explainDamage(far.taken[0]).steps[1]).toBe('skill: 10 × 3 = 30 (with multiplier × 3)');
  });

  test.each([BLAST, shot({}, { baseDamage: 40 })])(
    'the dead can fire as they leave, and keep the credit',
    async (last) => {
      const { hero, foe, step, events } = await start();
      const [bomb, knight, sources] = [foe({ x: 0, attacks: { last } }), hero({ x: 50 }), []];
      events.on('hit_taken', ({ sourceId, cause }) => sources.push(sourceId, cause));
      bomb.health.on('died', () => (bomb.attacks.fire('last'), bomb.remove()));
      bomb.health.applyStatus({ id: 'stone', permanent: true, control: 'stun' });
      bomb.health.receiveDamage({ baseDamage: 100 });
      step(10);
      expect([hp(knight), sources]).toEqual([[60], [bomb.health.actorId, 'last']]);
    },
  );

  test('falloff lessens damage with distance, down to its least share', async () => {
    const { hero, foe, step } = await start();
    const mage = hero({ x: -500, attacks: { blast: { ...BLAST, falloff: { range: 80, min: 0.25 } } } });
    const foes = [0, 40, 80, 100].map((x) => foe({ x }));
    mage.attacks.fire('blast', { from: { x: 0, y: 0 } });
    step(3);
    expect(hp(...foes)).toEqual([60, 75, 90, 90]);
    expect(explainDamage(foes[1].taken[0]).steps[1]).toBe('skill: 40 × 0.625 = 25 (with falloff × 0.625)');
  });

  test('a beam that is aimed anew sweeps all that lies between, as one window', async () => {
    const { hero, foe, step } = await start();
    const { attacks } = hero({ attacks: { beam: BEAM } });
    const foes = [foe({ x: 100 }), foe({ x: 100, y: 100 }), foe({ x: 0, y: 100 }), foe({ x: -100, y: -100 })];
    for (const aim of [0, Math.PI / 2, 0]) {
      attacks.open('beam', { aim });
      step(2);
    }
    expect(hp(...foes)).toEqual([90, 90, 90, 100]);
  });

  test('a beam with stopsAtWalls hits only what is before the wall', async () => {
    const { combat, hero, foe, step } = await start();
    combat.world.addWall(wall(100));
    const mage = hero({ attacks: { beam: { ...BEAM, stopsAtWalls: true } }, open: ['beam'] });
    const [before, behind] = [foe({ x: 60 }), foe({ x: 150 })];
    step(2);
    expect(hp(before, behind)).toEqual([90, 100]);
    expect(mage.attacks.explainMiss('beam', behind.party).reason).toBe('behind_wall');
  });

  test.each([
    [0, 100],
    [12, 90],
  ])('a shot with the turn rate %d leaves a foe to the side with %d HP', async (turnRate, left) => {
    const { hero, foe, step } = await start();
    const [mage, ghoul, dead] = [
      hero({ attacks: { bow: shot({ turnRate }) } }),
      foe({ x: 100, y: 120 }),
      foe({ y: -40 }),
    ];
    dead.health.setCurrentHp(0);
    mage.attacks.start('bow');
    step(40);
    expect(hp(ghoul)).toEqual([left]);
  });

  test('a homing shot that pierces goes on to a foe that it has not hit', async () => {
    const { hero, foe, step } = await start();
    const mage = hero({ attacks: { bow: shot({ turnRate: 20, lifeTicks: 60 }, { maxHits: 2 }) } });
    const foes = [foe({ x: 60 }), foe({ x: 200, y: 150 })];
    mage.attacks.start('bow');
    step(60);
    expect(hp(...foes)).toEqual([90, 90]);
  });

  test.each([
    [900, true],
    [1400, false],
  ])('whether a homing shot turns toward a foe %d px away is %s', async (y, turns) => {
    const { hero, foe, step, shots } = await start();
    foe({ y });
    hero({ attacks: { bow: shot({ turnRate: 5 }) } }).attacks.start('bow');
    step(10);
    expect(shots()[0].y > 0).toBe(turns);
  });

  test('a shot bounces as often as it may, and each wall gives its normal', async () => {
    const { combat, hero, step, shots } = await start();
    for (const x of [60, -60]) combat.world.addWall(wall(x));
    const [{ attacks }, walls] = [hero({ attacks: { bow: shot({ bounces: 2, lifeTicks: 200 }) } }), []];
    attacks.on('blocked', ({ point, normal }) => walls.push([Math.round(point.x), Math.round(point.y), normal.x]));
    attacks.start('bow', { aim: { x: 1, y: 1 } });
    step(60);
    expect(walls).toEqual([
      [48, 48, -1],
      [-48, 144, 1],
      [48, 240, -1],
    ]);
    expect(shots()).toEqual([]);
  });

  test('a shot that is fired into a corner comes back out', async () => {
    const { combat, hero, foe, step } = await start();
    combat.world.addWall(wall(60));
    combat.world.addWall({ x: 0, y: 60, shape: { kind: 'box', width: 2000, height: 20 } });
    const ghoul = foe({ x: -50, y: -50 });
    hero({ attacks: { bow: shot({ bounces: 2, lifeTicks: 60 }) } }).attacks.start('bow', { aim: { x: 1, y: 1 } });
    step(60);
    expect(hp(ghoul)).toEqual([90]);
  });

  test.each([
    [{ chains: 2 }, [90, 90, 90, 100]],
    [{ chains: 9 }, [90, 90, 90, 90]],
    [{ chains: 9, chainRange: 75 }, [90, 90, 100, 100]],
    [{ chains: 9, speed: 9000, turnRate: 30 }, [90, 90, 90, 90]],
  ])('with %j, a shot jumps from foe to foe: %j', async (flight, left) => {
    const { hero, foe, step, shots } = await start();
    const foes = [foe({ x: 60 }), foe({ x: 60, y: 70 }), foe({ x: 140, y: 70 }), foe({ x: 140, y: 200 })];
    hero({ attacks: { bolt: shot(flight) } }).attacks.start('bolt');
    step(60);
    expect([hp(...foes), shots()]).toEqual([left, []]);
  });

  test('a lobbed shot goes over one foe and comes down on another', async () => {
    const { hero, foe, step } = await start();
    const foes = [foe({ x: 100 }), foe({ x: 200 })];
    const { attacks } = hero({ attacks: { lob: shot({ speed: 200 * Math.SQRT2, gravity: 400, lifeTicks: 90 }) } });
    attacks.start('lob', { aim: { x: 1, y: -1 } });
    step(90);
    expect(hp(...foes)).toEqual([100, 90]);
  });

  test('explainMiss says that a projectile hits only in flight, and why it cannot be launched', async () => {
    const { hero, foe, step } = await start();
    const [{ attacks }, ghoul] = [hero({ attacks: { bow: shot({}, { cooldownTicks: 9 }) } }), foe({ y: 99 })];
    expect(attacks.explainMiss('bow', ghoul.party).message).toMatch(/"bow" is a projectile/);
    attacks.start('bow');
    step(2);
    expect(attacks.explainMiss('bow', ghoul.party)).toMatchObject({ reason: 'closed', detail: 'cooldown' });
  });

  test("summons fight for their summoner's team, up to their limit, and stand where they are fired", async () => {
    const { combat, hero, foe, step } = await start();
    const bite = { shape: circle(12), baseDamage: 10 };
    combat.define('wolf', { team: 'enemy', maxHp: 5, radius: 4, attacks: { bite }, open: ['bite'] });
    const mage = hero({ attacks: { call: { summons: [{ kind: 'wolf', count: 2, distance: 15, limit: 3 }] } } });
    const [ghoul, places] = [foe(), []];
    mage.attacks.on('summoned', ({ unit }) => places.push([unit.team, Math.round(unit.x), Math.round(unit.y)]));
    mage.attacks.start('call');
    step(3);
    mage.attacks.fire('call', { from: { x: 0, y: 200 } });
    expect(places).toEqual([
      ['player', 15, 0],
      ['player', -15, 0],
      ['player', 15, 200],
    ]);
    expect(hp(mage, ghoul)).toEqual([100, 90]);
    mage.attacks.define('call', { summons: [{ kind: 'wulf' }] });
    expect(() => mage.attacks.start('call')).toThrow(/"wulf".*wolf/s);
  });
});
