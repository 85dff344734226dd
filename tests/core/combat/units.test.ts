import { Combat, type CombatOptions, createRegistry, ScabbardError } from 'excalibur-scabbard/core';
import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import { describe, expect, onTestFinished, test } from 'vitest';
import type * as z from 'zod';
import { statusDefinition } from '../../../core/combat/status-definition.js';
import { statusSchema, triggerSchema } from '../../../core/rules/effect-schemas.js';
import { testPacks } from '../../support/packs.js';

const ORIGIN = { x: 0, y: 0 };
const DOT = { kind: 'circle', radius: 2 } as const;
const SLASH = { shape: { kind: 'box', width: 40, height: 10 }, offset: { x: 30, y: 0 }, baseDamage: 4 } as const;
const ARROW = { shape: DOT, baseDamage: 3, projectile: { speed: 600, lifeTicks: 30 } } as const;
const POISON = { id: 'poison', durationTicks: 100, periodTicks: 5, baseDamage: 1 };

/** A knight at the origin, and a bat in reach of its slash. */
async function startFight(options: CombatOptions = {}) {
  const errors: unknown[] = [];
  const combat = await Combat.create({ onListenerError: (error) => errors.push(error), ...options });
  onTestFinished(() => combat.dispose());
  combat.define('knight', { team: 'player', maxHp: 50, radius: 8, attacks: { slash: SLASH, arrow: ARROW } });
  combat.define('bat', { team: 'enemy', maxHp: 10, radius: 8 });
  const step = (ticks = 1) => {
    for (let i = 0; i < ticks; i++) combat.step();
    if (errors.length > 0) throw errors[0];
  };
  return { combat, step, knight: combat.spawn('knight', ORIGIN), bat: combat.spawn('bat', { x: 40, y: 0 }) };
}

function failureOf(work: () => unknown): string {
  try {
    work();
  } catch (error) {
    if (error instanceof ScabbardError) return `${error.code}: ${error.message}`;
    throw error;
  }
  return 'nothing was thrown';
}

test('shots can be removed, also in a loop over them and by an interceptor', async () => {
  const { combat, step, knight, bat } = await startFight();
  const { bodies } = combat.world.stats;
  for (let i = 0; i < 3; i++) knight.attacks.fire('arrow');
  for (const shot of combat.shots) shot.remove();
  step(10);
  expect([bat.health.currentHp, combat.world.stats.bodies]).toEqual([10, bodies]);

  for (const aim of [0, Math.PI]) knight.attacks.fire('arrow', { aim });
  combat.intercept(() => combat.shots.forEach((shot) => shot.remove()));
  step(5);
  expect([bat.health.currentHp, combat.shots, combat.world.stats.bodies]).toEqual([7, [], bodies]);
});

describe('a unit', () => {
  test('keeps its velocity, is slowed by statuses, and stops at a wall', async () => {
    const { combat, step, bat } = await startFight();
    combat.world.addWall({ x: 150, y: 0, shape: { kind: 'box', width: 20, height: 200 } });
    bat.setVelocity(60, 0);
    step(10);
    expect([bat.x, bat.previousX]).toEqual([50, 49]);
    bat.health.applyStatus({ id: 'slow', durationTicks: 10, modifiers: { speed: -0.5 } });
    step(20);
    expect(bat.x).toBe(65);
    step(100);
    expect(bat.x).toBeCloseTo(132, 1);
    expect(bat.vx).toBe(60);
  });

  test('attacks the way it faces, unless it is given an aim', async () => {
    const { step, knight, bat } = await startFight();
    knight.face(Math.PI);
    knight.attacks.start('slash');
    expect(knight.attacks.explainMiss('slash', bat).reason).toBe('apart');
    step();
    expect(bat.health.currentHp).toBe(10);
    knight.attacks.start('slash', { aim: { x: 1, y: 0 } });
    step();
    expect(bat.health.currentHp).toBe(6);
  });

  test('reports hits with units, and stays when it is dead', async () => {
    const { combat, step, knight, bat } = await startFight();
    const log: unknown[] = [];
    knight.attacks.on('hit', ({ attack, target }) => log.push(['hit', attack, target?.id]));
    bat.health.on('died', ({ attacker, sourceId, cause }) => log.push(['died', attacker?.id, sourceId, cause]));
    bat.health.setCurrentHp(3);
    knight.attacks.start('arrow');
    step(10);
    expect(log).toEqual([
      ['died', knight.id, 'knight#1', 'arrow'],
      ['hit', 'arrow', bat.id],
    ]);
    expect(combat.units('bat').map(({ id }) => id)).toEqual([bat.id]);
  });

  test('can be removed, and another spawned, by a listener', async () => {
    const { combat, step, knight, bat } = await startFight();
    bat.health.on('damaged', () => {
      bat.remove();
      combat.spawn('bat', { x: 40, y: 0 });
    });
    knight.attacks.open('slash');
    step(3);
    expect(combat.units('bat').map(({ id, health }) => [id, health.currentHp])).toEqual([[3, 6]]);
  });

  test('can only be read once it is removed, while its shots fly on', async () => {
    const { combat, step, knight, bat } = await startFight();
    knight.attacks.start('arrow');
    step();
    knight.remove();
    knight.remove();
    step(5);
    expect([knight.isRemoved, knight.x, knight.health.currentHp, bat.health.currentHp]).toEqual([true, 0, 50, 7]);
    expect(combat.unit(knight.id)).toBeUndefined();
    const changes = [
      () => knight.setVelocity(1, 0),
      () => knight.setPosition(1, 0),
      () => knight.face(1),
      () => knight.attacks.start('slash'),
      () => knight.attacks.open('slash'),
      () => knight.health.receiveDamage({ baseDamage: 1 }),
      () => knight.health.applyStatus(POISON),
      () => knight.health.setCurrentHp(1),
      () => knight.health.push(1, 0),
    ];
    for (const change of changes) expect(failureOf(change)).toMatch(/^REMOVED: The unit knight#1/);
  });

  test("changes its own attack with define, and not its kind's", async () => {
    const { combat, step, knight, bat } = await startFight();
    const other = combat.spawn('knight', { x: 80, y: 0, facing: Math.PI });
    knight.attacks.define('slash', { ...SLASH, baseDamage: 1 });
    for (const { attacks } of [knight, other]) attacks.start('slash');
    step();
    expect(bat.health.currentHp).toBe(5);
  });

  test('with the fastest shot that is allowed does not break the tick', async () => {
    const { step, knight, bat } = await startFight();
    knight.attacks.define('arrow', { ...ARROW, projectile: { speed: 1e9, lifeTicks: 30 } });
    knight.attacks.start('arrow');
    step(30);
    expect(bat.health.currentHp).toBe(7);
  });
});

describe("a pack's attack", () => {
  const registry = createRegistry(
    testPacks({
      projectiles: [{ id: 'bolt', radius: 2, speed: 600, lifeTicks: 30, skillMultiplier: 0.5 }],
      attacks: [{ id: 'crossbow', activeTicks: 1, projectiles: [{ projectile: 'bolt' }] }],
    }),
  );

  test.each([
    ['slash', 10],
    ['crossbow', 5],
    [{ ...registry.attacks.get('slash')!, baseDamage: 3 }, 3],
    [{ ...registry.attacks.get('crossbow')!, baseDamage: 3 }, 1.5],
    [{ id: 'slash', baseDamage: 2 }, 2],
  ])('takes the starting attack stat, or its own baseDamage (%#)', async (attack, damage) => {
    const { combat, step, knight, bat } = await startFight({ registry });
    knight.attacks.define('move', attack);
    knight.attacks.start('move');
    step();
    combat.restore(JSON.parse(JSON.stringify(combat.snapshot())));
    step(20);
    expect(10 - bat.health.currentHp).toBe(damage);
  });

  test('needs a registry that has it', async () => {
    const [without, known] = [await startFight(), await startFight({ registry })];
    expect(failureOf(() => without.knight.attacks.define('move', 'slash'))).toMatch(/^UNKNOWN_ID.*registry/);
    expect(failureOf(() => known.knight.attacks.define('move', 'slush'))).toMatch(/^UNKNOWN_ID.*slush/);
  });
});

describe('a restore', () => {
  test('revives the handles of the dead and the removed, with their listeners', async () => {
    const { combat, step, knight, bat } = await startFight();
    let deaths = 0;
    bat.health.on('died', () => {
      deaths++;
      bat.remove();
    });
    bat.health.setCurrentHp(4);
    knight.attacks.start('slash');
    const saved = combat.snapshot();
    step();
    combat.restore(saved);
    expect(combat.unit(bat.id)).toBe(bat);
    expect([bat.isRemoved, bat.health.currentHp, knight.attacks.current?.name]).toEqual([false, 4, 'slash']);
    step();
    expect([deaths, bat.isRemoved]).toEqual([2, true]);
  });

  test('ends the handle of a later unit, even once its id is used again', async () => {
    const { combat } = await startFight();
    const saved = combat.snapshot();
    const later = combat.spawn('bat', { x: 90, y: 0 });
    combat.restore(saved);
    const heir = combat.spawn('bat', { x: 70, y: 0 });
    expect([heir.id, later.isRemoved]).toEqual([later.id, true]);
    for (const use of [() => later.x, () => later.health.currentHp, () => later.setVelocity(1, 0)]) {
      expect(failureOf(use)).toMatch(/^REMOVED/);
    }
    later.remove();
    expect(combat.unit(heir.id)?.x).toBe(70);
  });

  test.each([
    ['tick', -1, /^INVALID_SNAPSHOT.*tick/s],
    ['rng', {}, /^INVALID_SNAPSHOT.*rng/s],
    ['extra', 1, /^INVALID_SNAPSHOT.*extra/s],
    ['nextUnitId', 2, /^INVALID_SNAPSHOT.*nextUnitId/s],
    ['units.1.x', 1e30, /^INVALID_SNAPSHOT.*units\[1\]\.x/s],
    ['units.1.hp', 11, /^INVALID_SNAPSHOT.*unit 2.*maxHp/],
    ['units.1.kind', 'wolf', /^UNKNOWN_ID.*wolf/],
    ['units.1.closed', ['head'], /^UNKNOWN_ID.*head/],
    ['units.1.statuses.0.id', 'plague', /^UNKNOWN_ID.*plague/],
    ['units.0.attacks.open.0.attack.name', 'kick', /^UNKNOWN_ID.*kick/],
    ['units.0.attacks.open.0.struck', [[9, null]], /^INVALID_SNAPSHOT.*"slash"/],
    ['shots.0.window.attack.volley', 4, /^INVALID_SNAPSHOT.*"arrow"/],
    ['shots.0.window.attack', { kind: 'knight', name: 'slash' }, /^INVALID_SNAPSHOT.*"arrow"/],
    ['shots.0.window.attack', { given: { baseDamage: -1 } }, /^INVALID_SNAPSHOT.*baseDamage/s],
  ])('with a wrong %s names the cause and changes nothing', async (path, value, failure) => {
    const { combat, step, knight, bat } = await startFight({ statuses: [POISON] });
    bat.health.applyStatus('poison');
    knight.attacks.open('slash');
    knight.attacks.start('arrow');
    step();
    const [saved, keys] = [combat.snapshot(), path.split('.')];
    const parent = keys.slice(0, -1).reduce<object>((object, key) => Reflect.get(object, key), saved);
    Reflect.set(parent, keys.at(-1)!, value);
    const later = combat.spawn('bat', { x: 0, y: 90 });
    const hash = combat.snapshotHash();
    expect(failureOf(() => combat.restore(saved))).toMatch(failure);
    expect([combat.snapshotHash(), later.y]).toEqual([hash, 90]);
  });

  test('is refused to a listener, as a step and a snapshot are', async () => {
    const { combat, step, knight } = await startFight();
    const saved = combat.snapshot();
    const calls = [() => combat.restore(saved), () => combat.snapshot(), () => combat.step()];
    const failures: string[] = [];
    knight.attacks.on('hit', () => failures.push(...calls.map(failureOf)));
    knight.attacks.start('slash');
    step();
    expect(failures.map((failure) => failure.split(' cannot')[0])).toEqual(
      ['restore', 'snapshot', 'step'].map((call) => `NOT_READY: ${call}`),
    );
  });
});

describe('a mistake', () => {
  test.each([
    [{ seed: 0.5 }, 'seed'],
    [{ sede: 1 }, 'sede'],
    [{ statuses: [{ id: 'burn' }] }, 'durationTicks'],
    [{ balance: { knockback: { decay: 1 } } }, 'knockback.decay'],
    [{ registry: {} }, 'createRegistry'],
  ])('in the options %j is named', async (options, cause) => {
    const message = expect.stringContaining(cause);
    await expect(Combat.create(options as CombatOptions)).rejects.toMatchObject({ code: 'INVALID_ARGUMENT', message });
  });

  test.each([
    [{ team: 'wolves' }, 'team'],
    [{ maxHp: 0 }, 'maxHp'],
    [{ radius: Number.NaN }, 'radius'],
    [{ mass: 1e-30 }, 'mass'],
    [{ hurtbox: {} }, 'a shape or boxes'],
    [{ attacks: { bite: { damage: 1 } } }, 'damage'],
    [{ radius: undefined, attacks: { bite: { baseDamage: 1 } } }, 'a shape for "bite"'],
    [{ attacks: { bite: { inflicts: [{ status: 'rabies' }] } } }, 'rabies'],
    [{ attacks: { arrow: ARROW }, open: ['arrow'] }, 'projectile'],
    [{ open: ['bite'] }, 'bite'],
    [{ attacks: { bite: { staminaCost: 5 } } }, 'costs for "bite", not staminaCost'],
  ])('in the kind %j is named, and the old kind stays', async (wrong, cause) => {
    const { combat } = await startFight();
    expect(failureOf(() => combat.define('bat', { team: 'enemy', maxHp: 99, radius: 8, ...wrong }))).toContain(cause);
    expect(combat.spawn('bat', ORIGIN).health.maxHp).toBe(10);
  });

  test('in a call is named, and changes nothing', async () => {
    const { combat, knight } = await startFight();
    const hash = combat.snapshotHash();
    const calls = [
      [() => combat.spawn('wolf', ORIGIN), 'wolf'],
      [() => combat.spawn('bat', { x: Number.NaN, y: 0 }), 'NaN'],
      [() => combat.units('wolf'), 'wolf'],
      [() => knight.setVelocity(5, Infinity), 'vy'],
      [() => knight.setPosition(5, Number.NaN), 'NaN'],
      [() => knight.attacks.start('kick'), 'kick'],
      [() => knight.attacks.start('slash', { aim: Number.NaN }), 'aim'],
      [() => knight.attacks.define('slash', { baseDamage: -1 }), 'baseDamage'],
      [() => knight.health.applyStatus('plague'), 'plague'],
    ] as const;
    for (const [call, cause] of calls) expect(failureOf(call)).toContain(cause);
    expect(combat.snapshotHash()).toBe(hash);
  });

  test('of using a combat after dispose is named', async () => {
    const { combat, bat } = await startFight();
    combat.dispose();
    expect(bat.isRemoved).toBe(true);
    for (const call of [() => combat.step(), () => combat.snapshot(), () => combat.spawn('bat', ORIGIN)]) {
      expect(failureOf(call)).toMatch(/^DISPOSED/);
    }
  });
});

describe('a status in code and in a pack', () => {
  const least = { id: 'burn', durationTicks: 1 };
  const numbers = [
    -1e10,
    -1e9,
    -1.5,
    -1,
    0,
    0.5,
    1,
    64,
    65,
    100,
    101,
    1000,
    1001,
    1e4,
    1e6,
    1e7,
    1e9,
    1e10,
    Infinity,
    Number.NaN,
  ];
  const values = [...numbers, undefined, null, true, 'ok', 'stun', 'player', 'Not an id', ['ok'], ['Not an id'], {}];
  const { shape } = statusSchema as unknown as z.ZodObject;
  const read = (given: object) => [v.safeParse(statusDefinition, given), statusSchema.safeParse(given)] as const;
  const differs = (given: object) => {
    const [inCode, inPack] = read(given);
    return inCode.success !== inPack.success || (inCode.success && !isDeepStrictEqual(inCode.output, inPack.data));
  };

  test('has the same fields and defaults', () => {
    const [{ issues }] = read({ ...least, other: 1 });
    expect(issues![0].message.split('Allowed: ')[1]!.split(', ')).toEqual(Object.keys(shape));
    for (const given of [least, { id: 'might', permanent: true }]) {
      expect(v.parse(statusDefinition, given)).toEqual(statusSchema.parse(given));
    }
  });

  test('allows the same values', () => {
    const changes = values.flatMap((value) => [
      ...Object.keys(shape).map((field) => ({ [field]: value })),
      ...['speed', 'vulnerability', 'damage', 'other'].map((name) => ({ modifiers: { [name]: value } })),
      ...['add', 'multiply'].map((field) => ({ [field]: { armour: value } })),
      { permanent: value, durationTicks: undefined },
    ]);
    expect(changes.filter((change) => differs({ ...least, ...change }))).toEqual([]);
  });

  test('allows the same triggers and opcodes', () => {
    const needs: Record<string, object> = {
      burst: { radius: 1 },
      projectile: { projectile: 'dart' },
      restore_stamina: { amount: 1 },
      apply_status: { status: 'burn' },
      add_modifier: { amount: 1, durationTicks: 1 },
      add_barrier: { amount: 1 },
      add_resource: { resource: 'mana', amount: 1 },
      summon: { enemy: 'imp', limit: 1 },
      call: { name: 'own' },
    };
    const { on, when, do: opcodes } = triggerSchema.shape;
    const heal = { op: 'heal' };
    const triggers = [
      ...on.options.map((event) => ({ on: event, do: [heal] })),
      ...Object.keys(when.unwrap().shape).flatMap((field) =>
        values.map((value) => ({ on: 'hit', when: { [field]: value }, do: [heal] })),
      ),
      ...opcodes.element.options.flatMap(({ shape: fields }) => {
        const sound = { op: fields.op.value, ...needs[fields.op.value] };
        expect(statusSchema.safeParse({ ...least, triggers: [{ on: 'hit', do: [sound] }] }).error).toBeUndefined();
        return Object.keys(fields).flatMap((field) =>
          values.map((value) => ({ on: 'hit', do: [{ ...sound, [field]: value }] })),
        );
      }),
    ];
    expect(triggers.filter((trigger) => differs({ ...least, triggers: [trigger] }))).toEqual([]);
  });
});
