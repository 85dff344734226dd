import { Layer } from 'excalibur-scabbard/core';
import { expect, onTestFinished, test, vi } from 'vitest';
import { layersMeet } from '../../../core/physics/layer.js';
import { Pose } from '../../../core/physics/pose.js';
import { loadRapier } from '../../../core/physics/load-rapier.js';
import { Sensor } from '../../../core/physics/sensor.js';
import { addAttack, addTarget, newWorld, SHAPES, struckIn } from './support/worlds.js';

const MEETS = {
  world: ['player_body', 'enemy_body', 'player_hitbox', 'enemy_hitbox'],
  player_body: ['world', 'enemy_body'],
  enemy_body: ['world', 'player_body', 'enemy_body'],
  player_hurtbox: ['enemy_hitbox'],
  enemy_hurtbox: ['player_hitbox'],
  player_hitbox: ['world', 'enemy_hurtbox'],
  enemy_hitbox: ['world', 'player_hurtbox'],
};
const names = Object.keys(Layer);
const tableOf = (meets) => Object.fromEntries(names.map((a) => [a, names.filter((b) => meets(Layer[a], Layer[b]))]));

test('all 49 pairs of layers meet as the table says, for the crowd and in Rapier', async () => {
  const sensor = new Sensor(await loadRapier());
  onTestFinished(() => sensor.free());
  expect(tableOf(layersMeet)).toEqual(MEETS);
  expect(tableOf((a, b) => sensor.overlaps(new Pose(), a, new Pose(), b))).toEqual(MEETS);
});

test("no hit of any kind lands unless Rapier's groups and shape test allow it", async () => {
  const rapier = await loadRapier();
  async function hitsWith(sabotage) {
    const world = await newWorld();
    const spy = sabotage?.();
    for (const [i, shape] of SHAPES.entries()) {
      addTarget(world, `t${i}`, 50, 0, shape);
      addAttack(world, 50, 0, { shape });
      addAttack(world, 0, 0, { shape }).body.moveTo(100, 0);
      addAttack(world, 0, 0, { shape, offset: { x: 0, y: -50 } }).body.rotateTo(3);
    }
    const { length } = struckIn(world);
    spy?.mockRestore();
    return length;
  }
  const { prototype } = rapier.Collider;
  const setTranslation = Reflect.get(prototype, 'setTranslation');
  const inNoGroup = function (place) {
    setTranslation.call(this, place);
    this.setCollisionGroups(0);
  };
  const outOfReach = function () {
    this.colliderSet.raw.coSetTranslation(this.handle, 500, 0);
  };
  expect(await hitsWith()).toBe(48);
  expect(await hitsWith(() => vi.spyOn(prototype, 'setTranslation').mockImplementation(inNoGroup))).toBe(0);
  expect(await hitsWith(() => vi.spyOn(prototype, 'setTranslation').mockImplementation(outOfReach))).toBe(0);
});
