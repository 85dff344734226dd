// @vitest-environment happy-dom
import * as ex from 'excalibur';
import { AttackComponent, combatOf, HealthComponent, HurtboxComponent } from 'excalibur-scabbard';
import { expect, test, vi } from 'vitest';
import { addAttacker, addTarget, hpOf, idsOf, SLASH, startGame } from './support.js';

const DOT = { kind: 'circle', radius: 0.01 };
const isHittableAt = (scene, { x, y }) => combatOf(scene).world.overlap({ x, y, shape: DOT, team: 'enemy' }).length > 0;

test('flipHorizontal mirrors an open attack without sweeping it through what lies between', async () => {
  const { scene, frames } = await startGame();
  const [, , behind] = [ex.vec(0, 0), ex.vec(0, -60), ex.vec(-60, 0)].map((pos) => addTarget(scene, { pos }));
  const tip = { shape: { kind: 'circle', radius: 4 }, offset: ex.vec(60, 0), baseDamage: 1 };
  const { actor, hits } = addAttacker(scene, { tip }, { open: ['tip'] });
  frames();
  actor.graphics.flipHorizontal = true;
  frames();
  expect(idsOf(hits)).toEqual([behind.id]);
});

test("a parent's flipHorizontal leaves a child's boxes where the child is drawn, and a negative scale mirrors both", async () => {
  const { scene, frames } = await startGame();
  const [left, right] = [-50, 50].map((x) => addTarget(scene, { x }));
  const { actor: sword, attacks, hits } = addAttacker(scene, { slash: SLASH }, { x: 10 });
  const knight = new ex.Actor().addChild(sword);
  scene.add(knight);
  knight.graphics.flipHorizontal = true;
  attacks.start('slash');
  frames();
  knight.scale.x = -1;
  attacks.start('slash');
  frames();
  expect(idsOf(hits)).toEqual(idsOf([right, left]));
});

test('a blade that turns past 0 is swept the short way round', async () => {
  const { scene, frames } = await startGame();
  const [ahead] = [50, -50].map((x) => addTarget(scene, { x }));
  const { actor, hits } = addAttacker(scene, { slash: SLASH }, { open: ['slash'], rotation: -1.3 });
  frames();
  actor.rotation = 1.3;
  frames();
  expect(idsOf(hits)).toEqual([ahead.id]);
});

const notch = [ex.vec(0, 0), ex.vec(40, 0), ex.vec(40, 40), ex.vec(20, 10), ex.vec(0, 40)];

test.each([
  ['an anchored box', () => ({ width: 30, height: 10, anchor: ex.vec(0, 1) }), [29, -9], [-2, -5]],
  ['a mirrored box', () => ({ width: 30, height: 10, anchor: ex.vec(0, 1), scale: ex.vec(-1, 1) }), [-29, -9], [2, -5]],
  ['a scaled circle', () => ({ radius: 10, scale: ex.vec(2, 2) }), [19, 0], [21, 0]],
  ['an offset circle', () => ({ collider: ex.Colliders.Circle(5, ex.vec(20, 0)) }), [24, 0], [0, 0]],
  ['a capsule', () => ({ collider: ex.Colliders.Capsule(20, 60) }), [0, 29], [9, 29]],
  ['a concave polygon', () => ({ collider: ex.Colliders.Polygon(notch, ex.vec(5, 0), true) }), [7, 30], [25, 20]],
  ['an edge', () => ({ collider: ex.Colliders.Edge(ex.vec(0, 0), ex.vec(30, 30)) }), [20, 20], [20, 18]],
])(
  'a hurtbox takes %s from the collider, and like the collider it is not flipped',
  async (_, make, inside, outside) => {
    const { scene, frames } = await startGame();
    const actor = new ex.Actor(make());
    scene.add(actor);
    frames();
    actor.graphics.flipHorizontal = true;
    actor.addComponent(new HealthComponent({ maxHp: 1 })).addComponent(new HurtboxComponent({ team: 'enemy' }));
    frames();
    expect([inside, outside].map(([x, y]) => isHittableAt(scene, { x, y }))).toEqual([true, false]);
  },
);

test('a hurtbox keeps up with a new collider, and with growing from nothing', async () => {
  const { scene, frames } = await startGame();
  const ghoul = addTarget(scene, { scale: ex.vec(0, 0) });
  frames();
  expect(isHittableAt(scene, ex.vec(0, 0))).toBe(false);
  ghoul.scale = ex.vec(1, 1);
  frames();
  expect([0, 40].map((x) => isHittableAt(scene, ex.vec(x, 0)))).toEqual([true, false]);
  ghoul.collider.useCircleCollider(50);
  frames();
  expect(isHittableAt(scene, ex.vec(40, 0))).toBe(true);
});

test("named boxes open and close, and a child's box hurts its parent, once a window", async () => {
  const { scene, frames } = await startGame();
  const ball = (x) => ({ shape: { kind: 'circle', radius: 5 }, offset: ex.vec(x, 0) });
  const boss = addTarget(scene, { hurtbox: { boxes: { head: ball(20), tail: ball(200) } } });
  const { attacks } = addAttacker(scene, { slash: SLASH });
  const slash = () => {
    attacks.start('slash');
    frames();
    return 1000 - hpOf(boss);
  };
  boss.get(HurtboxComponent).close('head');
  expect(slash()).toBe(0);
  const claw = new ex.Actor({ x: 50, radius: 5 }).addComponent(new HurtboxComponent({ team: 'enemy' }));
  boss.addChild(claw);
  expect(slash()).toBe(12);
  boss.get(HurtboxComponent).open();
  expect(slash()).toBe(24);
});

test('a bare entity can be hit, and removing its components frees what they held', async () => {
  const { scene, frames } = await startGame();
  const entity = new ex.Entity([
    new HealthComponent({ maxHp: 20 }),
    new HurtboxComponent({ team: 'enemy', shape: { kind: 'circle', radius: 5 } }),
  ]);
  scene.add(entity);
  const { actor } = addAttacker(scene, { slash: SLASH }, { open: ['slash'] });
  frames();
  expect(hpOf(entity)).toBe(8);
  entity.removeComponent(HurtboxComponent);
  actor.removeComponent(AttackComponent);
  frames();
  expect(combatOf(scene).world.stats).toMatchObject({ bodies: 0, hurtboxes: 0, hitboxes: 0 });
});

test('the overlay outlines what is in view, in a colour for each layer, and only when asked', async () => {
  const { engine, scene, scabbard, frames } = await startGame();
  addTarget(scene, { x: 300, y: 100 });
  addTarget(scene, { x: 5000 });
  addAttacker(scene, { slash: SLASH }, { open: ['slash'], x: 100, y: 100 });
  const drawLine = vi.spyOn(engine.graphicsContext, 'drawLine');
  frames();
  expect(drawLine).not.toHaveBeenCalled();
  scabbard.showBoxes = true;
  frames();
  const lines = drawLine.mock.calls;
  expect(new Set(lines.map(([{ x }]) => x))).toEqual(new Set([100, 164, 290, 310]));
  expect(new Set(lines.map(([, , colour]) => colour.toHex())).size).toBe(2);
});
