import { Combat } from 'excalibur-scabbard/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const NAMES = ['a', 'b'];
const box = (x: number) => ({ shape: { kind: 'box', width: 24, height: 30 }, offset: { x, y: -3 } });
const upTo = (max: number, min = 0) => fc.integer({ min, max });
const sometimes = <T>(value: fc.Arbitrary<T>) => fc.oneof({ arbitrary: fc.constant(undefined), weight: 3 }, value);

const frame = fc.record({
  ticks: upTo(4, 1),
  boxes: fc.constantFrom([], [box(20)], [box(10), box(40)]),
  newWindow: fc.boolean(),
  cancels: fc.subarray(NAMES),
  cancelsOn: fc.constantFrom(undefined, 'hit', 'block', 'contact'),
  hurtboxes: sometimes(fc.constantFrom([], [{ ...box(12), damageMultiplier: 2 }])),
  invulnerable: sometimes(fc.constant(true)),
  superArmour: sometimes(fc.constant(true)),
  move: sometimes(fc.constant({ x: 30, y: 0 })),
  signal: sometimes(fc.constant('step')),
  hold: sometimes(fc.record({ fullTicks: upTo(7, 1), multiplier: fc.constant(2) })),
});
const feel = {
  baseDamage: fc.constant(3),
  hitStunTicks: sometimes(upTo(6)),
  blockStunTicks: upTo(4),
  hitStopTicks: upTo(3),
  hitStopFor: fc.constantFrom('all', 'pair'),
  priority: sometimes(upTo(1)),
  maxHits: sometimes(fc.constant(1)),
  launch: sometimes(fc.constant({ x: 10, y: -5 })),
};
const melee = fc.record({ ...feel, frames: fc.array(frame, { minLength: 1, maxLength: 4 }) });
const dart = fc.record({
  ...feel,
  frames: fc.constant([
    { ticks: 1, hold: { fullTicks: 3, multiplier: 2 } },
    { ticks: 2, launches: true },
  ]),
  shape: fc.constant({ kind: 'circle', radius: 3 }),
  projectile: fc.constant({ speed: 200, lifeTicks: 20 }),
});

const ACTIONS = {
  start: ({ attacks }) => attacks.start('a'),
  queue: ({ attacks }) => attacks.queue('b'),
  shoot: ({ attacks }) => attacks.queue('dart'),
  release: ({ attacks }) => attacks.release(),
  guard: ({ health }) => health.guard({ parryTicks: 4, parryStaggerTicks: 5, reflects: true, damageMultiplier: 0.5 }),
  lower: ({ health }) => health.lowerGuard(),
  slow: ({ health }) => (health.timeScale = health.timeScale === 1 ? 0.7 : 1),
};
const action = fc.option(fc.constantFrom(...Object.keys(ACTIONS), 'release'), { freq: 2 });

test('frames, charges, the buffer, guards, staggers and hit-stop go on the same from JSON, on every tick', async () => {
  const seen = new Set<string>();
  const createFight = async (attacks, attackSpeed: number) => {
    const combat = await Combat.create();
    const log: string[] = [];
    const units = (['player', 'enemy'] as const).map((team, seat) => {
      combat.define(team, { team, maxHp: 1000, hurtbox: box(0), upright: true, stats: { attackSpeed }, attacks });
      const unit = combat.spawn(team, { x: 36 * seat, y: 0, facing: Math.PI * seat });
      for (const event of ['hit', 'guarded', 'clashed', 'signal', 'released', 'ended'] as const) {
        unit.attacks.on(event, ({ attack, parried, result }) => {
          seen.add(parried ? 'parried' : event);
          log.push([combat.tick, seat, attack, event, parried, result?.finalDamage].join());
        });
      }
      return unit;
    });
    return { combat, units, log };
  };
  const property = fc.asyncProperty(
    fc.record({ a: melee, b: melee, dart }),
    fc.constantFrom(1, 0.6, 2.5),
    fc.array(fc.tuple(action, action), { minLength: 40, maxLength: 40 }),
    async (attacks, attackSpeed, script) => {
      const [plain, restored] = [await createFight(attacks, attackSpeed), await createFight(attacks, attackSpeed)];
      for (const actions of script) {
        for (const { units } of [plain, restored]) actions.forEach((name, seat) => name && ACTIONS[name](units[seat]));
        restored.combat.restore(JSON.parse(JSON.stringify(restored.combat.snapshot())));
        for (const { combat } of [plain, restored]) combat.step();
        expect(JSON.stringify(restored.combat.snapshot())).toBe(JSON.stringify(plain.combat.snapshot()));
      }
      expect(restored.log).toEqual(plain.log);
      for (const { combat } of [plain, restored]) combat.dispose();
    },
  );
  await fc.assert(property, { seed: 16, numRuns: 400 });
  expect([...seen]).toEqual(expect.arrayContaining(['hit', 'guarded', 'parried', 'clashed', 'signal']));
});
