// @vitest-environment happy-dom
import { readFileSync } from 'node:fs';
import * as ex from 'excalibur';
import {
  AttackComponent,
  combatOf,
  HealthComponent,
  HurtboxComponent,
  RigidBodyComponent,
  WallComponent,
} from 'excalibur-scabbard';
import { basePack, tallowPack } from 'excalibur-scabbard/packs';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { bodyOf, startOnFloor } from './rigid-support.js';
import { addAttacker, addTarget, collectWarnings, hpOf, SLASH, startGame } from './support.js';

const { Serializer } = ex;
const square = (width) => new ex.Line({ start: ex.vec(0, 0), end: ex.vec(width, 0), thickness: 0 });
const copyOf = (actor) => Serializer.actorFromJSON(Serializer.actorToJSON(actor));
const fromFile = (name) => Serializer.actorFromJSON(readFileSync(`tests/fixtures/serializer/${name}`, 'utf8'));
const ball = (x) => ({ shape: { kind: 'circle', radius: 5 }, offset: ex.vec(x, 0) });

beforeEach(() => {
  Serializer.init();
  Serializer.registerGraphic('default', square(8));
});
afterEach(() => Serializer.reset());

function addOgre(scene) {
  const health = { id: 'ogre', maxHp: 100, mass: Infinity, resistances: { flame: 1 } };
  const ogre = addTarget(scene, { x: 40, health, hurtbox: { boxes: { head: ball(0), tail: ball(300) } } });
  const attacks = { stench: { ...ball(0), baseDamage: 1, knockback: 5 } };
  ogre.addComponent(new AttackComponent({ team: 'enemy', attacks })).addComponent(new WallComponent());
  ogre.get(HealthComponent).applyStatus({ id: 'burn', durationTicks: 60, periodTicks: 10, baseDamage: 2 });
  Object.assign(ogre.get(HealthComponent), { maxHp: 120 }).setCurrentHp(70);
  ogre.get(HurtboxComponent).close('tail');
  ogre.get(AttackComponent).define('club', { ...ball(50), baseDamage: 7 });
  ogre.get(AttackComponent).open('club', { aim: Math.PI / 2 });
  return ogre;
}

test.each([
  ['that was just stored', (scene) => Serializer.actorToJSON(addOgre(scene))],
  ['from a file of version 1', () => readFileSync('tests/fixtures/serializer/ogre-1.json', 'utf8')],
])('an actor %s comes back with its options and its state, and fights on', async (_, store) => {
  const { scene, frames } = await startGame();
  const json = store(scene);
  scene.clear(false);
  const ogre = Serializer.actorFromJSON(json);
  scene.add(ogre);
  const victim = addTarget(scene, { team: 'player', x: 40, y: 50 });
  const attacks = { slash: { ...SLASH, knockback: 900 }, torch: { ...SLASH, tags: ['flame'] } };
  addAttacker(scene, attacks, { open: ['slash', 'torch'] });
  frames(10);
  expect(ogre.get(HealthComponent)).toMatchObject({ actorId: 'ogre', maxHp: 120, currentHp: 70 - 12 - 2 });
  expect(['head', 'tail'].map((name) => ogre.get(HurtboxComponent).isOpen(name))).toEqual([true, false]);
  expect([ogre.pos.x, hpOf(victim), combatOf(scene).world.stats.walls]).toEqual([40, 993, 1]);
  expect(ogre.get(AttackComponent).start('stench')).toBe(true);
});

test('registered graphics come back, and an actor stored in mid-attack shows its own', async () => {
  const warnings = collectWarnings();
  const { scene, frames } = await startGame();
  const animation = new ex.Animation({ frames: [{ graphic: square(20) }] });
  Serializer.registerGraphic('swing', animation);
  const dart = { ...ball(0), projectile: { speed: 1, lifeTicks: 1, graphic: square(3) } };
  const { actor, attacks } = addAttacker(
    scene,
    { slash: { ...SLASH, activeTicks: 9, animation }, dart },
    { graphic: square(8) },
  );
  attacks.start('slash');
  frames();
  // Excalibur does not know the animation by the name that it is shown under.
  vi.spyOn(ex.Logger.getInstance(), 'warn').mockImplementationOnce(() => undefined);
  const copy = copyOf(actor);
  scene.add(copy);
  expect(copy.graphics.current.width).toBe(8);
  copy.get(AttackComponent).start('slash');
  expect(copy.graphics.current.width).toBe(20);
  expect(warnings).toEqual([expect.stringContaining('registerGraphic')]);
});

test("a subclass, a child, a pack's attack and the player of a run all come back", async () => {
  class Armour extends HealthComponent {}
  const { scene, scabbard, frames } = await startGame({ plugin: { packs: [basePack, tallowPack] } });
  const [id] = scabbard.registry.attacks.keys();
  const hero = addTarget(scene, { team: 'player', health: { fromRun: true } });
  hero.addComponent(new AttackComponent({ team: 'player', attacks: { lent: id } }));
  hero.addChild(new ex.Entity([new Armour({ maxHp: 5 })]));
  const [copy, hp] = [copyOf(hero), hpOf(hero)];
  hero.kill();
  scene.add(copy);
  frames();
  expect([copy.get(HealthComponent).isFromRun, hpOf(copy), copy.children[0].get(Armour).currentHp]).toEqual([
    true,
    hp,
    5,
  ]);
  expect(copy.get(AttackComponent).start('lent')).toBe(true);
});

test('a component in a scene can be taken back to what was stored', async () => {
  const { scene, frames } = await startGame();
  const ghoul = addTarget(scene, { x: 40 });
  const { attacks } = addAttacker(scene, { slash: SLASH }, { open: ['slash'] });
  const components = [ghoul.get(HealthComponent), ghoul.get(HurtboxComponent), attacks];
  const stored = components.map((component) => component.serialize());
  frames();
  ghoul.get(HurtboxComponent).close();
  for (const [i, component] of components.entries()) component.deserialize(stored[i]);
  expect(hpOf(ghoul)).toBe(1000);
  frames();
  expect(hpOf(ghoul)).toBe(988);
});

test('stored data is checked, and a component with no options cannot be added to an actor', () => {
  const health = new HealthComponent({ maxHp: 9 });
  const stored = health.serialize();
  expect(() => health.deserialize({ ...stored, options: { maxHp: -1 } })).toThrow('maxHp');
  expect(() => health.deserialize({ ...stored, state: { ...stored.state, hp: 'full' } })).toThrow('hp');
  expect(() => health.deserialize({ ...stored, version: 2 })).toThrow('newer version');
  expect(health.currentHp).toBe(9);
  for (const Component of [HealthComponent, HurtboxComponent, AttackComponent]) {
    expect(() => new ex.Actor().addComponent(new Component())).toThrow('setup is not valid');
  }
});

test.each([
  ['before', false],
  ['after', true],
])('an actor that is stored %s its first scene gets the statuses that it begins with once', async (_, hasFought) => {
  const { scene } = await startGame();
  const statuses = [{ id: 'tough', permanent: true, maxStacks: 9, add: { maxHp: 20 } }];
  const ogre = new ex.Actor().addComponent(new HealthComponent({ maxHp: 100, statuses }));
  if (hasFought) scene.add(ogre);
  const copy = copyOf(ogre);
  scene.add(copy);
  expect([hpOf(copy), copy.get(HealthComponent).statuses.stacksOf('tough')]).toEqual([120, 1]);
});

test('stats, resources, a barrier and cooldowns are stored', async () => {
  const { scene } = await startGame();
  const mage = addTarget(scene, { health: { stats: { luck: 1 }, resources: { mana: { max: 50 } } } });
  const bolt = { ...SLASH, costs: { mana: 20 }, cooldownTicks: 30 };
  mage.addComponent(new AttackComponent({ team: 'enemy', attacks: { bolt } }));
  mage.get(AttackComponent).fire('bolt');
  Object.assign(mage.get(HealthComponent), { barrier: 7 }).setStat('luck', 4);
  const copy = copyOf(mage);
  const health = copy.get(HealthComponent);
  expect([health.stat('luck'), health.resource('mana'), health.barrier]).toEqual([4, 30, 7]);
  expect(copy.get(AttackComponent).cooldown('bolt')).toBe(30);
});

test('they come back from a file of version 1, with a guard and a time scale', async () => {
  const { scene } = await startGame();
  const mage = fromFile('mage-1.json');
  scene.add(mage);
  const health = mage.get(HealthComponent);
  expect([health.stat('luck'), health.resource('mana')]).toEqual([4, 30]);
  expect(health).toMatchObject({ barrier: 7, isGuarding: true, timeScale: 0.5 });
  expect(mage.get(AttackComponent).cooldown('bolt')).toBe(30);
});

test("a rigid body from a file of version 1 falls on, and gives back the actor's own settings", async () => {
  // An earlier test's reset has undone what the import registered.
  Serializer.registerComponent(RigidBodyComponent);
  const { scene, frames } = await startOnFloor();
  const crate = fromFile('crate-1.json');
  scene.add(crate);
  const options = { type: 'dynamic', density: 2, friction: 0.25, restitution: 0.125, layer: 'world' };
  expect(crate.get(RigidBodyComponent).serialize().options).toMatchObject(options);
  frames(10);
  expect([crate.pos.x, crate.vel.y, bodyOf(crate).mass()]).toEqual([10, 200, 800].map((n) => expect.closeTo(n, 2)));
  crate.removeComponent(RigidBodyComponent, true);
  expect(crate.body).toMatchObject({ collisionType: ex.CollisionType.Active, enableFixedUpdateInterpolate: true });
  expect([...crate.tags]).toEqual([]);
});
