// The fair comparison: this one game, with the same steering, shots and damage, on either engine's collision.
import { CombatResolver, Health, type Point, type Profiler, TICK_RATE } from 'excalibur-scabbard/core';
import { defaultBalance } from 'excalibur-scabbard/packs';
import { type LoadFactory, numbers, startingPlaces, swirl } from './load.js';

export interface Mover extends Point {
  setVelocity(vx: number, vy: number): void;
}

export interface Shot extends Point {
  /** Starts it afresh, able to hit everyone once more. */
  launch(from: Point, vx: number, vy: number): void;
}

/** All that differs between the two sides. */
export interface Collision {
  addEnemy(at: Point, health: Health): Mover;
  addShot(): Shot;
  /** Moves, separates and detects. Returns whom the shots have newly hit. */
  step(): readonly Health[];
  dispose(): void;
}

const { enemy, shot } = numbers;

export function plainGameOn(createCollision: (profiler: Profiler) => Promise<Collision>): LoadFactory {
  return async (settings, profiler) => {
    const collision = await createCollision(profiler);
    const resolver = new CombatResolver(defaultBalance);
    const player = { x: 0, y: 0 };
    const enemies = startingPlaces(settings.enemies, player).map((at, i) =>
      collision.addEnemy(at, new Health({ id: `enemy-${i}`, maxHp: enemy.maxHp, resolver })),
    );
    const projectiles: Shot[] = [];
    const shotsPerTick = settings.projectiles / TICK_RATE;
    let tick = 0;

    function spawn() {
      for (let i = 0; i < shotsPerTick; i++) {
        const angle = tick * shot.turn + (2 * Math.PI * i) / shotsPerTick;
        const oldest = (projectiles[(tick % shot.lifeTicks) * shotsPerTick + i] ??= collision.addShot());
        oldest.launch(player, Math.cos(angle) * shot.speed, Math.sin(angle) * shot.speed);
      }
    }

    function step() {
      profiler.enter('decide');
      for (const each of enemies) each.setVelocity(...swirl(each, player));
      profiler.enter('spawn');
      spawn();
      for (const health of collision.step()) health.receiveDamage({ baseDamage: shot.damage });
      profiler.endTick();
      tick++;
    }
    return { player, enemies, projectiles, step, dispose: () => collision.dispose() };
  };
}
