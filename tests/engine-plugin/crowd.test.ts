// @vitest-environment happy-dom
import * as ex from 'excalibur';
import { combatOf, CrowdActor } from 'excalibur-scabbard/hits';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DrawList } from '../../engine-plugin/drawing/draw-list.js';
import { addAttacker, collectWarnings, SLASH, startGame, TICK_MS } from './support.js';

const DART = { shape: { kind: 'circle', radius: 2 }, baseDamage: 1, projectile: { speed: 60, lifeTicks: 60 } };

async function startCrowd() {
  const game = await startGame();
  const combat = combatOf(game.scene);
  for (const kind of ['bat', 'ghost']) combat.define(kind, { team: 'enemy', maxHp: 10, attacks: { dart: DART } });
  let drawn = [];
  /** A graphic of 10 by 20 that notes each time it is drawn. */
  const graphic = (name) =>
    Object.assign(new ex.Rectangle({ width: 10, height: 20 }), {
      draw: (ctx, x, y) => drawn.push({ name, x, y, isWhite: ctx !== game.engine.graphicsContext }),
    });
  const animation = (strategy, ...durations) =>
    new ex.Animation({ strategy, frames: durations.map((duration, i) => ({ graphic: graphic(i), duration })) });
  const draw = (ms = TICK_MS) => {
    drawn = [];
    game.frames(1, ms);
    return drawn;
  };
  return { ...game, combat, graphic, animation, draw };
}

test('a draw list is in the order of a stable sort by y', () => {
  const list = new DrawList();
  const heights = fc.array(fc.oneof(fc.integer({ min: -5000, max: 5000 }), fc.nat(3)), { maxLength: 300, size: 'max' });
  const property = fc.property(heights, (tenths) => {
    list.clear();
    for (const tenth of tenths) list.add(undefined, 0, tenth / 10, 0);
    list.sort();
    expect([...list.order.subarray(0, list.count)]).toEqual([...tenths.keys()].sort((a, b) => tenths[a] - tenths[b]));
  });
  fc.assert(property, { seed: 3 });
});

test('the living units of the given kinds are drawn back to front, between ticks, and only in view', async () => {
  const { scene, combat, graphic, draw } = await startCrowd();
  scene.add(new CrowdActor({ units: { bat: graphic('bat') }, anchor: ex.vec(0.5, 1) }));
  combat.spawn('bat', { x: 100, y: 300 }).setVelocity(240, 0);
  for (const x of [200, 5000]) combat.spawn('bat', { x, y: 100 });
  combat.spawn('bat', { x: 1, y: 1 }).remove();
  combat.spawn('bat', { x: 2, y: 2 }).health.receiveDamage({ baseDamage: 99 });
  combat.spawn('ghost', { x: 3, y: 3 });
  draw();
  expect(draw(TICK_MS / 4)).toMatchObject([
    { x: 195, y: 80 },
    { x: expect.closeTo(96), y: 280 },
  ]);
});

test('a painter is given every unit, the dead too', async () => {
  const { scene, combat, draw } = await startCrowd();
  const painted = [];
  scene.add(new CrowdActor({ units: ({ id }) => void painted.push(id) }));
  combat.spawn('bat', { x: 9, y: 9 }).health.receiveDamage({ baseDamage: 99 });
  combat.spawn('ghost', { x: 3, y: 3 });
  draw();
  expect(painted).toEqual([2, 1]);
});

test('a unit flashes for flashTicks after damage, but not for ever in a pause', async () => {
  const { scene, combat, graphic, draw } = await startCrowd();
  scene.add(new CrowdActor({ units: { bat: graphic('bat') }, flashTicks: 3 }));
  const bat = combat.spawn('bat', { x: 9, y: 9 });
  const flashes = (count) => Array.from({ length: count }, () => Number(draw()[0].isWhite)).join('');
  const hurt = () => scene.once('postupdate', () => bat.health.receiveDamage({ baseDamage: 1 }));
  expect(flashes(2)).toBe('00');
  hurt();
  expect(flashes(5)).toBe('11100');
  hurt();
  draw();
  scene.pause();
  expect(flashes(20)).toMatch(/^1+0+$/);
});

test('units are spread over a loop by the lengths of its frames, and each plays it in order', async () => {
  const { scene, combat, animation, draw } = await startCrowd();
  scene.add(new CrowdActor({ units: { bat: animation('loop', 200, 100, 100) } }));
  for (let y = 0; y < 8; y++) combat.spawn('bat', { x: 9, y });
  const frames = Array.from({ length: 8 }, () => draw(50).map(({ name }) => name));
  for (const shown of frames) expect(shown.toSorted((a, b) => a - b).join('')).toBe('00001122');
  expect(
    frames
      .map((shown) => shown[3])
      .join('')
      .repeat(2),
  ).toContain('00001122');
});

test.each([
  ['loop', '012012'],
  ['pingpong', '012101'],
  ['freeze', '012222'],
  ['end', '012'],
])("a shot's animation plays from its launch: %s", async (strategy, expected) => {
  const { scene, combat, animation, draw } = await startCrowd();
  scene.add(new CrowdActor({ shots: { dart: animation(strategy, 100, 100, 100) } }));
  const bat = combat.spawn('bat', { x: 9, y: 9 });
  draw(130);
  bat.attacks.fire('dart');
  const shown = [50, 100, 100, 100, 100, 100].flatMap((ms) => draw(ms));
  expect(shown.map(({ name }) => name).join('')).toBe(expected);
});

test("a unit's shots are among the scene's shots, and not its packs' projectiles", async () => {
  const { combat } = await startCrowd();
  combat.spawn('bat', { x: 9, y: 9 }).attacks.fire('dart', { aim: 1 });
  expect(combat.shots.map(({ name, angle }) => [name, angle])).toEqual([['dart', 1]]);
  expect(combat.projectiles).toEqual([]);
});

test('a wrong option is named', () => {
  expect(() => new CrowdActor({ units: { bat: 'bat.png' } })).toThrow(/units\.bat.*an ex\.Graphic/);
  expect(() => new CrowdActor({ flashTicks: -1 })).toThrow(/flashTicks/);
});

test('an animation that does not exist is named', () => {
  const animations = {};
  expect(() => new CrowdActor({ units: { bat: animations.fly } })).toThrow(/units\.bat.*an ex\.Graphic/);
});

test('a misspelt kind or attack gives one warning, even if it is defined later', async () => {
  const warnings = collectWarnings();
  const { scene, combat, graphic, draw } = await startCrowd();
  const art = graphic('art');
  scene.add(new CrowdActor({ units: { bta: art, ghouls: art }, shots: { Dart: art, nvoa: art } }));
  draw();
  combat.define('ghoul', { team: 'enemy', maxHp: 1 });
  addAttacker(scene, { nova: { ...SLASH, activeTicks: 9 } }).attacks.fire('nova');
  for (let i = 0; i < 3; i++) draw();
  expect(warnings).toEqual([
    `Scabbard: the CrowdActor's units has a graphic for "bta". Did you mean "bat"?`,
    `Scabbard: the CrowdActor's shots has a graphic for "Dart". Did you mean "dart"?`,
    `Scabbard: the CrowdActor's units has a graphic for "ghouls". Did you mean "ghoul"?`,
    `Scabbard: the CrowdActor's shots has a graphic for "nvoa". Did you mean "nova"?`,
  ]);
});

test("units that are listed as the Arena's enemies give a warning", async () => {
  const warnings = collectWarnings();
  const { scene, graphic, draw } = await startCrowd();
  scene.add(new CrowdActor({ enemies: { bat: graphic('bat') } }));
  draw();
  expect(warnings).toEqual([expect.stringContaining('"bat" is a kind of unit')]);
});

test('a kind that another crowd draws, or that is not defined yet, gives no warning', async () => {
  const warnings = collectWarnings();
  const { scene, combat, graphic, draw } = await startCrowd();
  combat.define('rat', { team: 'enemy', maxHp: 1 });
  for (const kind of ['bat', 'rat', 'dragon']) scene.add(new CrowdActor({ units: { [kind]: graphic(kind) } }));
  draw();
  expect(warnings).toEqual([]);
});
