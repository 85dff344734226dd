// Excalibur at its best: bare entities, only its motion and collision systems, small hash cells, and groups.
import * as ex from 'excalibur';
import { type Health, type Point, type Profiler, TICK_RATE } from 'excalibur-scabbard/core';
import type { Collision, Mover } from './plain-game.js';
import { numbers } from './load.js';

const [ENEMY, SHOT] = [1, 2];
const CELL_SIZE = 32;

class Disc extends ex.Entity implements Mover {
  readonly collider: ex.Collider;
  readonly health: Health | undefined;
  readonly #transform = new ex.TransformComponent();
  readonly #motion = new ex.MotionComponent();

  constructor(radius: number, type: ex.CollisionType, group: ex.CollisionGroup, health?: Health) {
    super();
    this.collider = ex.Colliders.Circle(radius);
    this.health = health;
    const body = Object.assign(new ex.BodyComponent({ type, group }), { canSleep: false });
    for (const part of [this.#transform, this.#motion, body, new ex.ColliderComponent(this.collider)])
      this.addComponent(part);
  }

  get x(): number {
    return this.#transform.pos.x;
  }

  get y(): number {
    return this.#transform.pos.y;
  }

  setPosition({ x, y }: Point): void {
    this.#transform.pos.setTo(x, y);
  }

  setVelocity(vx: number, vy: number): void {
    this.#motion.vel.setTo(vx, vy);
  }
}

export async function excaliburCollision(profiler: Profiler): Promise<Collision> {
  const world = new ex.World(new ex.Scene());
  const physics = new ex.PhysicsWorld({ ...ex.getDefaultPhysicsConfig(), sparseHashGrid: { size: CELL_SIZE } });
  for (const System of [ex.MotionSystem, ex.CollisionSystem]) world.add(new System(world, physics));
  const enemies = new ex.CollisionGroup('enemies', ENEMY, ENEMY | SHOT);
  const shots = new ex.CollisionGroup('shots', SHOT, ENEMY);
  const hits: Health[] = [];
  return {
    addEnemy(at, health) {
      const disc = new Disc(numbers.enemy.radius, ex.CollisionType.Active, enemies, health);
      disc.setPosition(at);
      world.add(disc);
      return disc;
    },
    addShot() {
      const disc = new Disc(numbers.shot.radius, ex.CollisionType.Passive, shots);
      const struck = new Set<Health>();
      disc.collider.events.on('collisionstart', ({ other }) => {
        const health = (other.owner as Disc).health!;
        if (!struck.has(health)) hits.push(health);
        struck.add(health);
      });
      world.add(disc);
      return Object.assign(disc, {
        launch(from: Point, vx: number, vy: number) {
          disc.setPosition(from);
          disc.setVelocity(vx, vy);
          struck.clear();
        },
      });
    },
    step() {
      // It separates and detects in one pass, so all of it is booked as detecting.
      profiler.enter('detect');
      world.update(ex.SystemType.Update, 1000 / TICK_RATE);
      profiler.enter('resolve');
      profiler.count('bodies', world.entities.length);
      profiler.count('hits', hits.length);
      return hits.splice(0);
    },
    dispose: () => world.clearSystems(),
  };
}
