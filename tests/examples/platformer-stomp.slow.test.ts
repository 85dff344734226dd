// @vitest-environment happy-dom
// The platformer's own hero and slime, moved by Excalibur's physics in frames of every length.
import * as ex from 'excalibur';
import { HealthComponent } from 'excalibur-scabbard';
import { describe, expect, test } from 'vitest';
import { createHero, createSlime } from '../../examples/platformer/actors.js';
import tuning from '../../examples/platformer/tuning.json';
import { hpOf, startGame } from '../engine-plugin/support.js';

const TRIALS = 200;
const FULL_HP = tuning.hero.health.maxHp;

describe.each([
  ['a fixed update', { fixedUpdateFps: 60 }],
  ['no fixed update', {}],
])('with %s', (_, options) => {
  /** Plays until one of the two is hurt, and then for a fifth of a second more. */
  async function meetings(launch) {
    const { scabbard, scene, frames } = await startGame({
      physics: { gravity: ex.vec(0, tuning.gravity) },
      ...options,
    });
    scene.add(new ex.Actor({ y: 508, width: 4000, height: 1000, collisionType: ex.CollisionType.Fixed }));
    const random = new ex.Random(17);
    return Array.from({ length: TRIALS }, () => {
      const { pos, vel } = launch(random);
      const fps = random.floating(10, 240);
      const hero = Object.assign(createHero(pos, scabbard.input).actor, { vel });
      const slime = createSlime(ex.vec(0, 2), hero);
      scene.add(hero);
      scene.add(slime);
      let [msLeft, bounce] = [3000, 0];
      for (const actor of [hero, slime]) actor.get(HealthComponent).on('damaged', () => (msLeft = 200));
      while (msLeft > 0) {
        const ms = (1000 / fps) * random.floating(0.7, 1.3);
        msLeft -= ms;
        frames(1, ms);
        bounce = Math.max(bounce, -hero.vel.y);
      }
      const lost = { hero: FULL_HP - hpOf(hero), slime: tuning.slime.health.maxHp - hpOf(slime) };
      hero.kill();
      slime.kill();
      frames(2);
      return { fps, lost, bounce };
    });
  }

  test('200 drops onto a slime all stomp it once, and none hurts the hero', async () => {
    const drops = await meetings((random) => {
      const [height, x] = [random.floating(1, 100), random.floating(-9, 9)];
      const vel = ex.vec(random.floating(-1, 1) * tuning.hero.speed, random.floating(0, 900));
      // It starts where this speed brings it down on the slime, which walks toward it meanwhile.
      const seconds = (Math.sqrt(vel.y ** 2 + 2 * tuning.gravity * height) - vel.y) / tuning.gravity;
      const walk = tuning.slime.speed * seconds;
      return { pos: ex.vec(x * Math.max(0, 1 - walk / 9) - vel.x * seconds, -12 - height), vel };
    });
    expect(drops.filter(({ lost, bounce }) => lost.hero > 0 || lost.slime !== 1 || bounce < 100)).toEqual([]);
  });

  test('200 touches from the side all hurt the hero, and none is a stomp', async () => {
    const touches = await meetings((random) => {
      const way = random.pickOne([-1, 1]);
      return { pos: ex.vec(-way * random.floating(12, 40), 0), vel: ex.vec(way * random.floating(0, 900), 0) };
    });
    expect(touches.filter(({ lost }) => lost.hero !== 1 || lost.slime > 0)).toEqual([]);
  });
});
