// @vitest-environment happy-dom
// Whatever a listener does, in whatever order, nothing throws and nothing is left behind.
import * as ex from 'excalibur';
import { AttackComponent, combatOf, HealthComponent, HurtboxComponent, teleport } from 'excalibur-scabbard';
import { expect, test } from 'vitest';
import { collectWarnings, SLASH, startGame } from './support.js';

const ATTACKS = {
  slash: { ...SLASH, windupTicks: 1, activeTicks: 3, arc: 2, knockback: 200, hitStopTicks: 1, stopsAtWalls: true },
  arrow: { shape: { kind: 'circle', radius: 3 }, baseDamage: 9, projectile: { speed: 600, lifeTicks: 4 } },
  thorns: { baseDamage: 4, repeatTicks: 2, inflicts: [{ status: { id: 'burn', durationTicks: 40, baseDamage: 9 } }] },
};
const TEAMS = ['player', 'enemy', 'neutral'];

test.each([1, 2])('listeners that meddle at random, seed %i', async (seed) => {
  const { engine, scene, frames } = await startGame(seed % 2 ? {} : { fixedUpdateFps: 30 });
  collectWarnings();
  const random = new ex.Random(seed);
  const somewhere = () => ex.vec(random.floating(0, 70), random.floating(0, 70));
  const heard = new Set();
  let budget = 0;
  const listenTo = (emitter, ...events) => {
    for (const event of events) emitter.on(event, () => heard.add(event) && meddle());
    return emitter;
  };
  const parts = [
    () => listenTo(new HealthComponent({ maxHp: 40 }), 'damaged', 'died'),
    () => new HurtboxComponent({ team: random.pickOne(TEAMS) }),
    () => {
      const attacks = new AttackComponent({ team: random.pickOne(TEAMS), attacks: ATTACKS, open: ['thorns'] });
      return listenTo(attacks, 'hit', 'released', 'launched', 'ended');
    },
  ];
  const actors = Array.from({ length: 6 }, () => new ex.Actor({ pos: somewhere(), radius: 14 }));
  for (const actor of actors) scene.add(parts.reduce((whole, part) => whole.addComponent(part()), actor));
  const deeds = [
    (actor) => actor.scene && actor.kill(),
    (actor) => scene.add(actor),
    (actor) => scene.add(actor),
    (actor) => teleport(actor, somewhere()),
    (actor) => (actor.scale = ex.vec(random.pickOne([-1, 0, 1, 2]), 1)),
    (actor) => actor.addComponent(random.pickOne(parts)(), true),
    (actor) => actor.removeComponent(random.pickOne([HealthComponent, HurtboxComponent, AttackComponent]), true),
    (actor) => actor.get(HealthComponent)?.setCurrentHp(40),
    (actor) => actor.scene && actor.get(HealthComponent)?.receiveDamage({ baseDamage: 15 }),
    (actor) => actor.get(HurtboxComponent)?.[random.pickOne(['open', 'open', 'close'])](),
    (actor) => actor.get(AttackComponent)?.start('slash'),
    (actor) => actor.get(AttackComponent)?.start('arrow', { aim: somewhere() }),
    (actor) => actor.get(AttackComponent)?.cancel(),
    (actor) => actor.get(AttackComponent)?.[random.pickOne(['open', 'close'])]('thorns'),
    (actor) => actor.get(AttackComponent)?.explainMiss('slash', random.pickOne(actors)),
    (actor) => Object.assign(actor.get(AttackComponent) ?? {}, { team: random.pickOne(TEAMS) }),
  ];
  function meddle() {
    if (budget-- > 0) random.pickOne(deeds)(random.pickOne(actors));
  }
  listenTo(combatOf(scene), 'pretick', 'posttick');

  for (let frame = 0; frame < 120; frame++) {
    budget = 12;
    meddle();
    frames(1, random.pickOne([7, 17, 50]));
  }
  expect([...heard]).toEqual(expect.arrayContaining(['hit', 'damaged', 'launched', 'ended']));
  budget = 0;
  scene.clear();
  frames(4, 50);
  const { world } = combatOf(scene);
  expect(world.stats.bodies).toBe(0);

  combatOf(scene).on(seed % 2 ? 'pretick' : 'posttick', () => engine.removePlugin('scabbard'));
  frames(4, 50);
  expect(world.isDisposed).toBe(true);
});
