// @vitest-environment happy-dom
// Actors and components that are killed, pooled, added again or changed in play.
import * as ex from 'excalibur';
import { AttackComponent, HealthComponent, HurtboxComponent } from 'excalibur-scabbard';
import { expect, test } from 'vitest';
import { addAttacker, addTarget, hpOf, idsOf, SLASH, startGame } from './support.js';

const WAITS = [
  ['in the same frame', 0],
  ['a frame later', 1],
];

test.each(WAITS)('a pooled bullet that is added again %s has a new window, and did not fly back', async (_, wait) => {
  const { scene, frames } = await startGame();
  const [target] = [200, 100].map((x) => addTarget(scene, { x }));
  const options = { open: ['tip'], x: 200, radius: 2 };
  const { actor: bullet, hits } = addAttacker(scene, { tip: { baseDamage: 1, maxHits: 1 } }, options);
  for (const x of [0, 200, 200]) {
    frames();
    bullet.kill();
    frames(wait);
    bullet.pos = ex.vec(x, 0);
    scene.add(bullet);
  }
  expect(idsOf(hits)).toEqual([target.id, target.id]);
});

test.each(WAITS)('a pooled enemy that is added again %s is new to a trap that stayed open', async (_, wait) => {
  const { scene, frames } = await startGame();
  const ghoul = addTarget(scene, { x: 30 });
  addAttacker(scene, { trap: SLASH }, { open: ['trap'] });
  frames(2);
  ghoul.kill();
  frames(wait);
  scene.add(ghoul);
  frames(2);
  expect(hpOf(ghoul)).toBe(1000 - 2 * SLASH.baseDamage);
});

test('an attack that chains from its end stops with its actor', async () => {
  const { scene, frames } = await startGame();
  const { actor, attacks } = addAttacker(scene, { slash: { ...SLASH, recoveryTicks: 9 } });
  attacks.on('ended', () => attacks.start('slash'));
  attacks.start('slash');
  frames(12);
  expect(attacks.current?.name).toBe('slash');
  actor.kill();
  frames();
  expect(attacks.current).toBeUndefined();
});

test('an open trap does not hit the health that its actor gains later', async () => {
  const { scene, frames } = await startGame();
  const { actor, hits } = addAttacker(scene, { trap: SLASH }, { team: 'neutral', open: ['trap'], radius: 9 });
  frames();
  actor.addComponent(new HealthComponent({ maxHp: 50 })).addComponent(new HurtboxComponent({ team: 'enemy' }));
  frames();
  expect([hits.length, hpOf(actor)]).toEqual([0, 50]);
});

test('a bare entity can gain its collider after its hurtbox', async () => {
  const { scene, frames } = await startGame();
  const gnat = new ex.Entity([new HealthComponent({ maxHp: 50 }), new HurtboxComponent({ team: 'enemy' })]);
  scene.add(gnat);
  gnat.addComponent(new ex.ColliderComponent(new ex.CircleCollider({ radius: 5 })));
  addAttacker(scene, { slash: SLASH }, { open: ['slash'] });
  frames();
  expect(hpOf(gnat)).toBe(38);
});

test('define adds or replaces an attack for its next window, and a wrong one changes nothing', async () => {
  const { scene, frames } = await startGame();
  const ghoul = addTarget(scene, { x: 30 });
  const { actor, attacks } = addAttacker(scene, { slash: { ...SLASH, windupTicks: 1 } });
  const damageOf = (act) => {
    const before = hpOf(ghoul);
    act();
    frames(3);
    return before - hpOf(ghoul);
  };
  attacks.start('slash');
  expect(damageOf(() => attacks.define('slash', { ...SLASH, baseDamage: 20 }))).toBe(12);
  expect(() => attacks.define('slash', { baseDamage: -1 })).toThrow(/"slash".*\n.*baseDamage/);
  expect(() => attacks.define('slash', { inflicts: [{ status: 'burn' }] })).toThrow('no status "burn"');
  expect(damageOf(() => attacks.start('slash'))).toBe(20);

  attacks.define('aura', { ...SLASH, baseDamage: 1 });
  expect(damageOf(() => attacks.open('aura'))).toBe(1);
  expect(damageOf(() => attacks.define('aura', { ...SLASH, baseDamage: 2 }))).toBe(2);
  expect(actor.clone().get(AttackComponent).isOpen('aura')).toBe(true);
  attacks.define('aura', { ...SLASH, projectile: { speed: 1, lifeTicks: 1 } });
  expect(attacks.isOpen('aura')).toBe(false);
});
