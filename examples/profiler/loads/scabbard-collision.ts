import { CombatWorld, type Health, type Profiler } from 'excalibur-scabbard/core';
import type { Collision } from './plain-game.js';
import { numbers } from './load.js';

export async function scabbardCollision(profiler: Profiler): Promise<Collision> {
  const world = await CombatWorld.create<Health>();
  world.profiler = profiler;
  return {
    addEnemy(at, actor) {
      const shape = { kind: 'circle', radius: numbers.enemy.radius } as const;
      const body = world.addBody({ team: 'enemy', ...at, shape, actor });
      body.addHurtbox({ shape });
      return body;
    },
    addShot() {
      const body = world.addBody({ team: 'player', x: 0, y: 0 });
      const hitbox = body.addHitbox({ shape: { kind: 'circle', radius: numbers.shot.radius } });
      return {
        get x() {
          return body.x;
        },
        get y() {
          return body.y;
        },
        launch({ x, y }, vx, vy) {
          body.setPosition(x, y);
          body.setVelocity(vx, vy);
          hitbox.setActive(false);
          hitbox.setActive(true);
        },
      };
    },
    step: () => world.step().map(({ actor }) => actor),
    dispose: () => world.dispose(),
  };
}
