// @vitest-environment happy-dom
import * as ex from 'excalibur';
import { HealthComponent, servicesOf, WallComponent } from 'excalibur-scabbard';
import { basePack } from 'excalibur-scabbard/packs';
import { expect, test } from 'vitest';
import { BURN, cardsPack } from './packs.js';
import { addAttacker, addTarget, hpOf, SLASH, startGame } from './support.js';

test('armour and resistances by tag bear on a hit and on receiveDamage alike', async () => {
  const { scene, frames } = await startGame();
  const ghoul = addTarget(scene, { x: 40, health: { armour: 100, resistances: { flame: 0.5, frost: -1 } } });
  addAttacker(scene, { slash: { ...SLASH, tags: ['flame'] } }, { open: ['slash'] });
  frames();
  expect(hpOf(ghoul)).toBe(997);
  expect(ghoul.get(HealthComponent).receiveDamage({ baseDamage: 12, tags: ['frost'] }).finalDamage).toBe(12);
});

test('contact damage waits out the grace after a hit, and lands as soon as that is over', async () => {
  const { engine, scene, frames } = await startGame();
  addTarget(scene, { x: 40, health: { invulnerabilityTicks: 14 } });
  addAttacker(scene, { touch: { ...SLASH, repeatTicks: 10 } }, { open: ['touch'] });
  const ticks = [];
  servicesOf(engine).events.on('hit_dealt', ({ tick }) => ticks.push(tick));
  frames(30);
  expect(ticks).toEqual([1, 15, 29]);
});

test.each([
  ['an id from the packs', 'burn'],
  ['a definition', BURN],
])('a status given by %s burns, by an attack or by hand, and gives no grace', async (_, status) => {
  const { scene, frames } = await startGame({ plugin: { packs: [basePack, cardsPack] } });
  const [struck, cursed] = [40, 400].map((x) => addTarget(scene, { x, health: { invulnerabilityTicks: 5 } }));
  addAttacker(scene, { torch: { ...SLASH, inflicts: [{ status, stacks: 2 }] } }, { open: ['torch'] });
  const health = cursed.get(HealthComponent);
  health.applyStatus(status);
  frames(10);
  expect([health.statuses.stacksOf('burn'), health.isInvulnerable]).toEqual([1, false]);
  frames(30);
  expect([hpOf(struck), hpOf(cursed), health.statuses.active]).toEqual([1000 - 12 - 12, 1000 - 6, []]);
});

test('the dead take no more and heal no more until they are brought back', async () => {
  const { scene } = await startGame();
  const health = addTarget(scene, { health: { maxHp: 10 } }).get(HealthComponent);
  let deaths = 0;
  const subscription = health.on('died', () => deaths++);
  health.receiveDamage({ baseDamage: 10 });
  expect([health.receiveDamage({ baseDamage: 1 }).rejected, health.heal(5), deaths]).toEqual(['dead', 0, 1]);
  health.setCurrentHp(4);
  health.maxHp = 20;
  expect([health.currentHp, health.heal(100)]).toEqual([4, 16]);
  subscription.close();
  health.receiveDamage({ baseDamage: 20 });
  expect([health.isAlive, deaths]).toEqual([false, 1]);
});

async function knock({ fps = 60, wall, ...target } = {}) {
  const { scene, frames } = await startGame();
  const ghoul = addTarget(scene, { x: 40, ...target });
  // As most games do.
  ghoul.onPreUpdate = () => ghoul.vel.setTo(0, 0);
  if (wall) scene.add(wall);
  addAttacker(scene, { slash: { ...SLASH, knockback: 600 } }, { open: ['slash'] });
  frames(fps * 0.75, 1000 / fps);
  return ghoul.pos.x - 40;
}

test('knockback carries as far at any frame rate, and less far with more mass', async () => {
  for (const fps of [20, 60, 144]) expect(await knock({ fps })).toBeCloseTo(55.4, 0);
  expect(await knock({ health: { mass: 2 } })).toBeCloseTo(27.5, 0);
  expect(await knock({ health: { mass: Infinity } })).toBe(0);
  expect(await knock({ collisionType: ex.CollisionType.Fixed })).toBe(0);
});

test("knockback stops at Scabbard's walls and at Excalibur's", async () => {
  const wall = () => new ex.Actor({ x: 80, width: 20, height: 200, collisionType: ex.CollisionType.Fixed });
  expect(await knock({ wall: wall().addComponent(new WallComponent()) })).toBeLessThan(30);
  expect(await knock({ wall: wall(), collisionType: ex.CollisionType.Active })).toBeCloseTo(20, 0);
});
