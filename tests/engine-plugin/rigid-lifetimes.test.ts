// @vitest-environment happy-dom
import * as rapier from '@dimforge/rapier2d-compat';
import * as ex from 'excalibur';
import { CombatPlugin, combatOf, HealthComponent, RigidBodyComponent } from 'excalibur-scabbard/hits';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { addCrate, bodyOf, startOnFloor } from './rigid-support.js';
import { addAttacker, addTarget, collectWarnings, createEngine, SLASH, startGame, TICK_MS } from './support.js';

const near = (value) => expect.closeTo(value, 0);
const coded = (code, text = '') => expect.objectContaining({ code, message: expect.stringContaining(text) });

function link(scene, a, b) {
  const rope = rapier.JointData.rope(60, ex.vec(0, 0), ex.vec(0, 0));
  return combatOf(scene).rigidWorld.createImpulseJoint(rope, bodyOf(a), bodyOf(b), true);
}

/** A new body lands on the floor. */
function expectWorking({ scene, frames }) {
  const crate = addCrate(scene, { x: 500, y: 80 });
  frames(30);
  expect(crate.pos.y).toEqual(near(90));
}

describe('lifetimes', () => {
  test("a killed actor's body, collider and joint throw, and never stand for the next in their place", async () => {
    const game = await startOnFloor();
    const { scene, frames } = game;
    const [hook, crate] = [addCrate(scene, { rigid: { type: 'fixed' } }), addCrate(scene, { y: 50 })];
    const [body, collider, joint] = [bodyOf(crate), bodyOf(crate).collider(0), link(scene, hook, crate)];
    crate.kill();
    frames(2);
    link(scene, hook, addCrate(scene, { y: 50 }));
    expect([body, collider, joint].map((each) => each.isValid())).toEqual([false, false, false]);
    for (const use of [() => body.setLinvel(ex.vec(1, 0), true), () => collider.friction(), () => joint.anchor1()]) {
      expect(use).toThrow(coded('REMOVED'));
    }
    expect(() => bodyOf(crate)).toThrow(coded('NOT_READY'));
    expectWorking(game);
  });

  test.each([
    ['killed', (crate) => crate.kill()],
    ['removed at once', (crate) => crate.scene.world.remove(crate, false)],
    ['stripped of its component', (crate) => crate.removeComponent(RigidBodyComponent, true)],
  ])("an actor can be %s in a listener, and in one of Rapier's queries", async (_, end) => {
    const game = await startOnFloor();
    const { scene, frames } = game;
    const { rigidWorld } = combatOf(scene);
    const [struck, found] = [30, -200].map((x) => addCrate(scene, { x, y: 90, health: { maxHp: 1 } }));
    struck.get(HealthComponent).on('died', () => end(struck));
    addAttacker(scene, { slash: { ...SLASH, knockback: 100 } }, { y: 90, open: ['slash'] });
    frames(2);
    rigidWorld.intersectionsWithPoint(found.pos, (collider) => {
      end(collider.parent().userData);
      return true;
    });
    frames(2);
    expect(rigidWorld.bodies.len()).toBe(0);
    expectWorking(game);
  });

  test('what lay on a killed body falls, though it slept', async () => {
    const { scene, frames } = await startOnFloor();
    const [low, high] = [90, 70].map((y) => addCrate(scene, { y }));
    frames(200);
    expect(bodyOf(high).isSleeping()).toBe(true);
    low.kill();
    frames(30);
    expect(high.pos.y).toEqual(near(90));
  });

  test.each([0, 3])('an actor from a pool, added again after %i frames, has one new body', async (wait) => {
    const { scene, frames } = await startOnFloor();
    const crate = addCrate(scene);
    frames(5);
    crate.kill();
    frames(wait);
    scene.add(crate);
    crate.pos = ex.vec(200, 50);
    frames(60);
    expect([crate.pos.x, crate.pos.y, combatOf(scene).rigidWorld.bodies.len()]).toEqual([200, near(90), 1]);
  });

  test('a body that the game removes through Rapier is made again', async () => {
    const { scene, frames } = await startOnFloor();
    const crate = addCrate(scene);
    combatOf(scene).rigidWorld.removeRigidBody(bodyOf(crate));
    const other = addCrate(scene, { x: 50 });
    bodyOf(other);
    frames(60);
    expect([crate.pos.x, crate.pos.y, other.pos.x, other.pos.y]).toEqual([0, 90, 50, 90].map(near));
  });

  test.each([
    ['itself', (crate) => crate],
    ['a clone', (crate) => crate.clone()],
    ['a restored copy', (crate) => ex.Serializer.actorFromJSON(ex.Serializer.actorToJSON(crate))],
  ])("%s is Rapier's to move, and Excalibur's again once the component is removed", async (_, copy) => {
    ex.Serializer.init();
    onTestFinished(() => ex.Serializer.reset());
    const { scene, frames } = await startOnFloor();
    const original = addCrate(scene, { y: 80, collisionType: ex.CollisionType.Active, rigid: { density: 2 } });
    const crate = copy(original);
    if (crate !== original) original.kill();
    scene.add(crate);
    frames(30);
    expect([crate.pos.y, bodyOf(crate).mass(), crate.body.collisionType]).toEqual([
      near(90),
      near(800),
      ex.CollisionType.PreventCollision,
    ]);
    crate.removeComponent(RigidBodyComponent, true);
    crate.pos = ex.vec(0, 0);
    frames(60);
    expect([crate.pos.y, combatOf(scene).rigidWorld.bodies.len()]).toEqual([near(90), 0]);
  });

  test('each scene has its own world, which is freed with the scene', async () => {
    const { engine, scene, frames } = await startOnFloor();
    const level = new ex.Scene();
    const [left, crate] = [addCrate(scene), addCrate(level)];
    await engine.addScene('level', level).goToScene('level');
    frames(60);
    expect([left.pos.y, crate.pos.y > 200]).toEqual([0, true]);
    const [body, free] = [bodyOf(crate), vi.spyOn(combatOf(level).rigidWorld, 'free')];
    await engine.goToScene('root');
    engine.removeScene('level');
    frames(60);
    expect([free.mock.calls.length, body.isValid(), left.pos.y]).toEqual([1, false, near(90)]);
  });

  test('the plugin can be removed in a listener', async () => {
    const { engine, scabbard, scene, frames } = await startOnFloor();
    const crate = addCrate(scene, { x: 30, health: { maxHp: 1 } });
    const body = bodyOf(crate);
    crate.get(HealthComponent).on('died', () => engine.removePlugin(scabbard.name));
    addAttacker(scene, { slash: { ...SLASH, knockback: 100 } }, { open: ['slash'] });
    frames(3, 3 * TICK_MS);
    expect(() => body.translation()).toThrow(coded('REMOVED'));
  });

  test('a scene makes and steps no Rapier world until it has a rigid body', async () => {
    const { scene, frames } = await startOnFloor();
    const step = vi.spyOn(rapier.World.prototype, 'step');
    onTestFinished(() => step.mockRestore());
    addTarget(scene);
    frames(5);
    expect(step).toHaveBeenCalledTimes(0);
    addCrate(scene);
    frames(5);
    expect(step).toHaveBeenCalledTimes(5);
  });
});

describe('mistakes', () => {
  const engineWith = (options) => createEngine({ plugins: [new CombatPlugin(options)] });

  test('a CombatPlugin that is given Rapier moves bodies', async () => {
    const engine = engineWith({ rapier });
    const crate = addCrate(engine.currentScene, { vel: ex.vec(60, 0) });
    await engine.start();
    engine.clock.run(60, TICK_MS);
    expect(crate.pos.x).toEqual(near(60));
  });

  test('with no Rapier, adding a body throws and the game goes on', async () => {
    const engine = engineWith({});
    await engine.start();
    const scene = engine.currentScene;
    const unavailable = coded('PHYSICS_UNAVAILABLE', 'new CombatPlugin({ rapier })');
    expect(() => addCrate(scene)).toThrow(unavailable);
    expect(() => combatOf(scene).rigidWorld).toThrow(unavailable);
    addTarget(scene, { x: 30 });
    const { hits } = addAttacker(scene, { slash: SLASH }, { open: ['slash'] });
    engine.clock.run(2, TICK_MS);
    expect(hits).toHaveLength(1);
  });

  test('with no Rapier, a body that was added before the start rejects it', async () => {
    const engine = engineWith({});
    const start = async () => {
      addCrate(engine.currentScene);
      await engine.start();
    };
    await expect(start()).rejects.toEqual(coded('PHYSICS_UNAVAILABLE'));
  });

  test('every wrong option is named', () => {
    expect(() => new RigidBodyComponent({ type: 'static', density: 0, bounciness: 1 })).toThrow(
      /(?=.*kinematic)(?=.*density)(?=.*bounciness)/s,
    );
  });

  test.each(['pos', 'vel', 'acc'])('a %s of NaN is a warning, and spoils no other body', async (field) => {
    const game = await startOnFloor();
    const warnings = collectWarnings();
    const [crate, above] = [90, 70].map((y) => addCrate(game.scene, { y }));
    game.frames(200);
    crate[field].x = NaN;
    game.frames(5);
    expect(warnings).toContainEqual(expect.stringContaining('not valid for its rigid body'));
    expect([crate.pos.x, above.pos.y]).toEqual([0, 70].map(near));
    expectWorking(game);
  });

  test('an actor with no collider is a warning', async () => {
    const { scene, frames } = await startGame();
    const warnings = collectWarnings();
    scene.add(new ex.Actor({ name: 'ghost' }).addComponent(new RigidBodyComponent()));
    frames();
    expect(warnings).toEqual([expect.stringContaining('"ghost" has a RigidBodyComponent but no collider')]);
  });
});
