// @vitest-environment happy-dom
import * as ex from 'excalibur';
import { combatOf, WallComponent } from 'excalibur-scabbard';
import { expect, test } from 'vitest';
import { addAttacker, addTarget, SLASH, startGame } from './support.js';

const ARROW = { shape: { kind: 'circle', radius: 2 }, baseDamage: 5, projectile: { speed: 30_000, lifeTicks: 5 } };

/** An archer at the origin, and a target 300 px to the right. `shoot` says what the arrow met. */
async function startRange(arrow = ARROW) {
  const game = await startGame();
  addTarget(game.scene, { x: 300 });
  const { attacks } = addAttacker(game.scene, { arrow });
  let met;
  attacks.on('hit', () => (met = 'target'));
  attacks.on('blocked', ({ point }) => (met = `wall at ${Math.round(point.x)}`));
  const shoot = () => {
    met = 'nothing';
    attacks.start('arrow');
    game.frames(6);
    return met;
  };
  return { ...game, shoot };
}

test("a TileMap's solid tiles are walls from its first frame, and as they change", async () => {
  const { scene, shoot } = await startRange();
  const map = new ex.TileMap({ pos: ex.vec(100, -24), rows: 3, columns: 4, tileWidth: 16, tileHeight: 16 });
  map.getTile(1, 1).isSolid = true;
  scene.add(map.addComponent(new WallComponent()));
  expect(shoot()).toBe('wall at 114');
  map.getTile(1, 1).isSolid = false;
  expect(shoot()).toBe('target');
  map.getTile(3, 1).isSolid = true;
  expect(shoot()).toBe('wall at 146');
  map.pos = ex.vec(110, -24);
  expect(shoot()).toBe('wall at 156');
  map.kill();
  expect([shoot(), combatOf(scene).world.stats.walls]).toEqual(['target', 0]);
});

test("a scaled TileMap's walls are where its tiles are drawn", async () => {
  const { scene, shoot } = await startRange();
  const map = new ex.TileMap({ pos: ex.vec(100, -48), rows: 3, columns: 4, tileWidth: 16, tileHeight: 16 });
  map.scale = ex.vec(2, 2);
  map.getTile(1, 1).isSolid = true;
  scene.add(map.addComponent(new WallComponent()));
  expect(shoot()).toBe('wall at 130');
  expect(combatOf(scene).world.outlines()[0].shape).toEqual({ kind: 'box', width: 32, height: 32 });
});

test('an actor is a wall where it stands, as it is turned, scaled and mirrored', async () => {
  const { scene, shoot } = await startRange();
  const door = new ex.Actor({ x: 100, y: -50, width: 40, height: 10, anchor: ex.vec(0, 0.5) });
  scene.add(door.addComponent(new WallComponent()));
  expect(shoot()).toBe('target');
  Object.assign(door, { rotation: Math.PI / 2, scale: ex.vec(2, 1) });
  expect(shoot()).toBe('wall at 93');
  door.scale.x = -2;
  expect(shoot()).toBe('target');
  door.pos.y = 50;
  expect(shoot()).toBe('wall at 93');
});

test('a grid is a wall, which a long muzzle does not reach through', async () => {
  const { scene, shoot } = await startRange({ ...ARROW, offset: ex.vec(40, 0) });
  const options = { x: 10, y: -8, columns: 1, rows: 1, tileWidth: 16, tileHeight: 16, isSolid: () => true };
  const grid = combatOf(scene).world.addWallGrid(options);
  expect(shoot()).toBe('wall at 8');
  grid.setSolid(0, 0, false);
  expect(shoot()).toBe('target');
});

test('a sword reaches through a wall unless it stops at walls, and goes on working once it is clear', async () => {
  const { scene, frames } = await startGame();
  scene.add(new ex.Actor({ x: 20, width: 4, height: 100 }).addComponent(new WallComponent()));
  addTarget(scene, { x: 50 });
  addTarget(scene, { x: 50, y: 200 });
  const [plain, stopped] = [false, true].map((stopsAtWalls) =>
    addAttacker(scene, { slash: { ...SLASH, stopsAtWalls } }, { open: ['slash'] }),
  );
  frames();
  expect([plain.hits.length, stopped.hits.length]).toEqual([1, 0]);
  stopped.actor.pos.y = 200;
  frames(2);
  expect(stopped.hits.map(({ pos }) => pos.y)).toEqual([200]);
});
