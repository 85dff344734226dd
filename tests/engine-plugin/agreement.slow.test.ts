// @vitest-environment happy-dom
// Our boxes and walls against Excalibur's own colliders, and against what it really draws.
import * as ex from 'excalibur';
import { AttackComponent, combatOf, HealthComponent, HurtboxComponent, Layer, WallComponent } from 'excalibur-scabbard';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addAttacker, addTarget, collectWarnings, SLASH, startGame } from './support.js';

/** Shapes are compared as lists of discs: a corner is a disc with no radius. */
function discsOf(scene, layer) {
  const outlines = combatOf(scene).world.outlines();
  return outlines.flatMap(({ shape, x, y, rotation, layer: its }) => {
    const { points, width = shape.length ?? 0, height = 0, radius = 0 } = shape;
    const corners = points ?? ex.BoundingBox.fromDimension(width, height).getPoints();
    const place = (point) => ({ at: ex.vec(point.x, point.y).rotate(rotation).add(ex.vec(x, y)), radius });
    return its === layer ? corners.map(place) : [];
  });
}

function discsOfCollider(collider) {
  if (collider instanceof ex.CompositeCollider) return collider.getColliders().flatMap(discsOfCollider);
  if (collider instanceof ex.CircleCollider) return [{ at: collider.center, radius: collider.radius }];
  const isEdge = collider instanceof ex.EdgeCollider;
  const points = isEdge ? [collider.asLine().begin, collider.asLine().end] : collider.getTransformedPoints();
  return points.map((at) => ({ at, radius: 0 }));
}

const cornersAt = (points) => points.map((at) => ({ at, radius: 0 }));

/** The most by which two shapes differ in how far they reach, over 24 directions. */
function gapBetween(ours, theirs) {
  const reach = (discs, way) => Math.max(...discs.map(({ at, radius }) => at.dot(way) + radius));
  const ways = Array.from({ length: 24 }, (_, i) => ex.Vector.fromAngle((i * Math.PI) / 12));
  return Math.max(...ways.map((way) => Math.abs(reach(ours, way) - reach(theirs, way))));
}

function extentOf(discs) {
  const along = (axis) => discs.flatMap(({ at, radius }) => [at[axis] - radius, at[axis] + radius]);
  return ['x', 'y'].flatMap((axis) =>
    [Math.min(...along(axis)), Math.max(...along(axis))].map((n) => Math.round(n) + 0),
  );
}

/** Keeps the transform that Excalibur builds as it draws, which the stand-in canvas would lose. */
function traceDrawing({ graphicsContext: ctx }) {
  const stack = [ex.AffineMatrix.identity()];
  Object.assign(ctx, {
    save: () => stack.push(stack.at(-1).clone()),
    restore: () => stack.pop(),
    translate: (x, y) => stack.at(-1).translate(x, y),
    scale: (x, y) => stack.at(-1).scale(x, y),
    rotate: (angle) => stack.at(-1).rotate(angle),
    multiply: (matrix) => stack.push(stack.pop().multiply(matrix)),
  });
  /** A graphic that notes where its pixels were last drawn. */
  class Picture extends ex.Graphic {
    _drawImage() {
      this.drawn = stack.at(-1).clone();
    }
    clone() {
      return this;
    }
  }
  return { Picture, transformNow: () => stack.at(-1).clone() };
}

const between = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((n) => n / 100);
const vector = (part) => fc.tuple(part, part).map(([x, y]) => ex.vec(x, y));
const sign = fc.constantFrom(1, -1);
const scale = fc
  .tuple(between(0.5, 3), fc.option(between(0.5, 3), { freq: 2 }), sign, sign)
  .map(([x, y, signX, signY]) => ex.vec(x * signX, (y ?? x) * signY));
const pose = fc.record({ pos: vector(between(-99, 99)), rotation: fc.oneof(fc.constant(0), between(0, 6)), scale });
const poses = fc.array(pose, { minLength: 1, maxLength: 3 });
const flips = fc.record({ flipHorizontal: fc.boolean(), flipVertical: fc.boolean() });
const [anchor, offset] = [vector(between(0, 1)), fc.oneof(fc.constant(ex.vec(0, 0)), vector(between(-30, 30)))];

/** Adds an entity under its ancestors, and returns a function that poses them all. */
function addFamily(scene, entity, generations) {
  const chain = [entity];
  while (chain.length < generations) chain.push(new ex.Actor().addChild(chain.at(-1)));
  scene.add(chain.at(-1));
  const setPoses = (list) =>
    chain.forEach((each, i) => Object.assign(each.get(ex.TransformComponent), list.at(i % list.length)));
  return { root: chain.at(-1), setPoses };
}

const outline = (...xy) => xy.flatMap((x, i) => (i % 2 ? [] : ex.vec(x, xy[i + 1])));
const COLLIDERS = {
  box: (at, anchor) => ex.Colliders.Box(30, 12, anchor, at),
  circle: (at) => ex.Colliders.Circle(9, at),
  triangle: (at) => ex.Colliders.Polygon(outline(-5, -9, 25, 0, 0, 14), at),
  concave: (at) => ex.Colliders.Polygon(outline(0, 0, 40, 0, 40, 40, 20, 10, 0, 30), at, true),
  capsule: (at) => ex.Colliders.Capsule(10, 30, at),
  edge: (at) => new ex.EdgeCollider({ begin: ex.vec(-4, 3), end: ex.vec(20, 15), offset: at }),
};

test('boxes and walls that are taken from a collider are where Excalibur has it, also after it has moved', async () => {
  const { scene, frames } = await startGame();
  const kind = fc.constantFrom(...Object.keys(COLLIDERS));
  const scenario = fc.record({ kind, anchor, offset, flips, first: poses, second: poses });
  const property = fc.property(scenario, ({ kind, anchor, offset, flips, first, second }) => {
    const actor = new ex.Actor({ collider: COLLIDERS[kind](offset.clone(), anchor), anchor });
    actor.addComponent(new HealthComponent({ maxHp: 1 })).addComponent(new HurtboxComponent({ team: 'enemy' }));
    actor.addComponent(new AttackComponent({ team: 'enemy', attacks: { touch: { baseDamage: 1 } }, open: ['touch'] }));
    Object.assign(actor.addComponent(new WallComponent()).graphics, flips);
    const { root, setPoses } = addFamily(scene, actor, first.length);
    const gaps = [first, second].map((list) => {
      setPoses(list);
      frames();
      const theirs = discsOfCollider(actor.collider.get());
      return [Layer.enemy_hurtbox, Layer.world, Layer.enemy_hitbox].map((layer) =>
        gapBetween(discsOf(scene, layer), theirs),
      );
    });
    root.kill();
    frames(3);
    for (const [hurtbox, wall, hitbox] of gaps) {
      // A line is 0.01 px thick before it is scaled, and a hitbox has half a pixel of skin.
      expect(Math.max(hurtbox, wall)).toBeLessThan(kind === 'edge' ? 0.3 : 0.001);
      expect(hitbox).toBeLessThan(0.8);
    }
  });
  fc.assert(property, { seed: 17, numRuns: 150 });
});

test("a box of one's own, and a muzzle, stay on the pixels that they were fitted to", async () => {
  const { engine, scene, frames } = await startGame();
  const { Picture, transformNow } = traceDrawing(engine);
  const pixels = outline(3, 2, 30, 6, 9, 19);
  const scenario = fc.record({ anchor, offset, zoom: fc.constantFrom(1, 2), poses, flips, isPerGraphic: fc.boolean() });
  const property = fc.property(scenario, ({ anchor, offset, zoom, poses, flips, isPerGraphic }) => {
    const picture = new Picture({ width: 32, height: 20, scale: ex.vec(zoom, zoom) });
    const actor = new ex.Actor(isPerGraphic ? {} : { anchor, offset });
    let own;
    Object.assign(actor.graphics, { forceOnScreen: true, onPreDraw: () => (own = transformNow()) });
    actor.graphics.use(picture, isPerGraphic ? { anchor, offset } : undefined);
    const { root, setPoses } = addFamily(scene, actor, poses.length);
    setPoses(poses);
    frames();
    const points = pixels.map((pixel) => own.inverse().multiply(picture.drawn.multiply(pixel)));
    const shape = { kind: 'polygon', points };
    const dart = { shape, offset: points[1], baseDamage: 1, projectile: { speed: 0, lifeTicks: 1 } };
    const attacks = new AttackComponent({ team: 'enemy', attacks: { jab: { shape }, dart }, open: ['jab'] });
    actor.addComponent(new HealthComponent({ maxHp: 1 })).addComponent(new HurtboxComponent({ team: 'enemy', shape }));
    actor.addComponent(attacks);
    frames();
    Object.assign(actor.graphics, flips);
    frames();

    const drawn = pixels.map((pixel) => picture.drawn.multiply(pixel));
    const gaps = [Layer.enemy_hurtbox, Layer.enemy_hitbox].map((layer) =>
      gapBetween(discsOf(scene, layer), cornersAt(drawn)),
    );
    attacks.on('launched', ({ projectile }) => gaps.push(projectile.pos.distance(drawn[1])));
    attacks.start('dart');
    frames();
    root.kill();
    frames(3);
    expect(gaps.map((gap) => gap < 0.001)).toEqual([true, true, true]);
  });
  fc.assert(property, { seed: 17, numRuns: 150 });
});

test("a TileMap's walls are where it draws its tiles, with or without colliders of their own", async () => {
  const { engine, scene, frames } = await startGame();
  const { transformNow } = traceDrawing(engine);
  const scenario = fc.record({ poses, hasCollider: fc.boolean(), isLate: fc.boolean(), offset });
  const property = fc.property(scenario, ({ poses, hasCollider, isLate, offset }) => {
    const map = new ex.TileMap({ rows: 3, columns: 4, tileWidth: 16, tileHeight: 8 });
    const tile = Object.assign(map.getTile(3, 2), { isSolid: true });
    const points = hasCollider ? outline(0, 8, 16, 0, 16, 8) : outline(0, 0, 16, 0, 16, 8, 0, 8);
    if (hasCollider) tile.addCollider(ex.Colliders.Polygon([...points], offset.clone()));
    let drawn;
    map.on('predraw', () => (drawn = transformNow()));
    map.get(ex.GraphicsComponent).forceOnScreen = true;
    const { root, setPoses } = addFamily(scene, map, poses.length);
    setPoses(poses);
    if (isLate) frames();
    map.addComponent(new WallComponent());
    frames(2);
    const origin = ex.vec(48, 16).add(hasCollider ? offset : ex.Vector.Zero);
    const gap = gapBetween(discsOf(scene, Layer.world), cornersAt(points.map((at) => drawn.multiply(at.add(origin)))));
    root.kill();
    frames(3);
    expect(gap).toBeLessThan(0.001);
  });
  fc.assert(property, { seed: 17, numRuns: 60 });
});

test("a box collider's offset is not scaled", async () => {
  const { scene, frames } = await startGame();
  const actor = new ex.Actor({ x: 200, scale: ex.vec(3, 3) });
  actor.collider.use(ex.Colliders.Box(16, 16, ex.Vector.Half, ex.vec(20, 8)));
  scene.add(
    actor.addComponent(new HealthComponent({ maxHp: 1 })).addComponent(new HurtboxComponent({ team: 'enemy' })),
  );
  frames();
  expect(extentOf(discsOf(scene, Layer.enemy_hurtbox))).toEqual([196, 244, -16, 32]);
});

const ring = Array.from({ length: 100 }, (_, i) =>
  ex.Vector.fromAngle((i * Math.PI) / 50)
    .scale(8)
    .add(ex.vec(8, 8)),
);

test.each([
  ['a round capsule', () => ex.Colliders.Capsule(16, 16, ex.vec(8, 8)), [16, 32, 0, 16]],
  ['a long capsule', () => ex.Colliders.Capsule(8, 16, ex.vec(8, 8)), [20, 28, 0, 16]],
  ['a flat box', () => ex.Colliders.Box(16, 0, ex.Vector.Zero), [16, 32, 0, 0]],
  ['a flat polygon', () => ex.Colliders.Polygon(outline(0, 0, 8, 8, 16, 16), ex.vec(0, 0), true), [16, 32, 0, 16]],
  ['a polygon of 100 corners', () => ex.Colliders.Polygon([...ring], ex.vec(0, 0), true), [16, 32, 0, 16]],
])('%s on a tile is a wall that stays put, and so are the other tiles', async (_, make, extent) => {
  const warnings = collectWarnings();
  const { scene, frames } = await startGame();
  const map = new ex.TileMap({ rows: 1, columns: 6, tileWidth: 16, tileHeight: 16 });
  Object.assign(map.getTile(1, 0), { isSolid: true }).addCollider(make());
  scene.add(map.addComponent(new WallComponent()));
  for (const column of [3, 5]) {
    map.getTile(column, 0).isSolid = true;
    frames();
  }
  const discs = discsOf(scene, Layer.world);
  expect(extentOf(discs.filter(({ at }) => at.x < 40))).toEqual(extent);
  expect(extentOf(discs.filter(({ at }) => at.x > 40))).toEqual([48, 96, 0, 16]);
  expect(warnings).toEqual([]);
});

test('a round capsule is a hurtbox', async () => {
  const { scene, frames } = await startGame();
  addTarget(scene, { x: 50, collider: ex.Colliders.Capsule(16, 16) });
  const { hits } = addAttacker(scene, { slash: SLASH }, { open: ['slash'] });
  frames();
  expect(hits).toHaveLength(1);
});

test('a collider that cannot be a wall leaves the others standing', async () => {
  const warnings = collectWarnings();
  const { scene, frames } = await startGame();
  const collider = new ex.CompositeCollider([ex.Colliders.Circle(5, ex.vec(1e9, 0)), ex.Colliders.Circle(5)]);
  const entity = new ex.Entity([new WallComponent(), new ex.ColliderComponent(collider)]);
  scene.add(entity);
  frames();
  expect([combatOf(scene).world.stats.walls, warnings[0]]).toEqual([
    1,
    expect.stringContaining('does not act as a wall'),
  ]);
});

test("an IsometricMap's walls are its tiles' colliders, or the floor of a solid tile that has none", async () => {
  const { scene, frames } = await startGame();
  const map = new ex.IsometricMap({ pos: ex.vec(100, 50), rows: 4, columns: 4, tileWidth: 32, tileHeight: 16 });
  scene.add(map.addComponent(new WallComponent()));
  frames();
  const [rock, pit] = [map.getTile(3, 1), map.getTile(0, 2)];
  const collider = ex.Colliders.Polygon(outline(0, 24, 16, 16, 32, 24, 16, 32), ex.vec(2, 1));
  Object.assign(rock, { isSolid: true }).addCollider(collider);
  frames();
  expect(gapBetween(discsOf(scene, Layer.world), discsOfCollider(collider))).toBeLessThan(0.001);
  [rock.isSolid, pit.isSolid] = [false, true];
  frames();
  const { x, y } = pit.center;
  expect(extentOf(discsOf(scene, Layer.world))).toEqual([x - 16, x + 16, y - 8, y + 8]);
});

test.each([
  ['a flip', (actor) => (actor.graphics.flipHorizontal = true)],
  ['a negative scale', (actor) => (actor.scale = ex.vec(-1, 1))],
  ['an uneven negative scale', (actor) => (actor.scale = ex.vec(-2, 1))],
])('each arrow of a fan shot to the left by %s is drawn on its box, upright, pointing its way', async (_, turn) => {
  const { engine, scene, frames } = await startGame();
  const { Picture } = traceDrawing(engine);
  const projectile = { speed: 60, lifeTicks: 30, count: 3, spread: 0.5 };
  const shape = { kind: 'polygon', points: outline(-10, -2, 10, 0, -10, 1) };
  const { actor, attacks } = addAttacker(scene, { fan: { shape, baseDamage: 1, projectile } }, { x: 400, y: 300 });
  const arrows = [];
  attacks.on('launched', ({ projectile: { vel, graphics } }) => {
    arrows.push({ vel, picture: graphics.use(new Picture({ width: 20, height: 4 })) });
  });
  turn(actor);
  attacks.start('fan');
  frames(20);
  const discs = discsOf(scene, Layer.player_hitbox);
  expect(arrows).toHaveLength(3);
  for (const [i, { vel, picture }] of arrows.entries()) {
    const [fin, tip, keel, tail] = outline(0, 0, 20, 2, 0, 3, 0, 2).map((pixel) => picture.drawn.multiply(pixel));
    expect(gapBetween(discs.slice(3 * i, 3 * i + 3), cornersAt([fin, tip, keel]))).toBeLessThan(0.001);
    expect(tip.sub(tail).normalize().dot(vel.normalize())).toBeCloseTo(1, 6);
    expect([vel.x < 0, fin.y < keel.y]).toEqual([true, true]);
  }
});

test('a flip of a sprite that is anchored at its corner sweeps its boxes through nothing', async () => {
  const { scene, frames } = await startGame();
  const graphic = new ex.Rectangle({ width: 32, height: 32 });
  const tip = { shape: { kind: 'circle', radius: 1 }, offset: ex.vec(30, 16), baseDamage: 1 };
  const { actor, hits } = addAttacker(scene, { tip }, { open: ['tip'], anchor: ex.vec(0, 0), graphic });
  for (const x of [-16, 16]) addTarget(scene, { x, y: 16, width: 4 });
  frames();
  actor.graphics.flipHorizontal = true;
  frames();
  actor.graphics.hide();
  frames();
  expect([hits.length, ...extentOf(discsOf(scene, Layer.player_hitbox))]).toEqual([0, 1, 3, 15, 17]);
});

test.each([
  ['a hurtbox', () => [new HealthComponent({ maxHp: 1 }), new HurtboxComponent({ team: 'enemy' })]],
  ['an attack', () => [new AttackComponent({ team: 'enemy', attacks: { slash: SLASH }, open: ['slash'] })]],
  ['a wall', () => [new WallComponent()]],
])('%s on what the camera does not move with the world gives a warning', async (_, make) => {
  const warnings = collectWarnings();
  const { scene, frames } = await startGame();
  const size = { width: 10, height: 10 };
  const icon = new ex.Actor({ name: 'icon', ...size });
  const cloud = new ex.Actor({ name: 'cloud', ...size }).addComponent(new ex.ParallaxComponent(ex.vec(0.5, 1)));
  const [button, plain] = [new ex.ScreenElement({ name: 'button', ...size }).addChild(icon), new ex.Actor(size)];
  for (const actor of [button, icon, cloud, plain]) for (const component of make()) actor.addComponent(component);
  for (const actor of [button, cloud, plain]) scene.add(actor);
  frames();
  expect(new Set(warnings.map((text) => text.split(',')[0]))).toEqual(
    new Set([
      'Scabbard: "button" is drawn in screen coordinates',
      'Scabbard: "cloud" is drawn with parallax',
      'Scabbard: "icon" is drawn in screen coordinates',
    ]),
  );
});
