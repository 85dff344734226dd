// The rigid bodies of one scene. The first RigidBodyComponent makes it, so a game that has none neither runs nor
// downloads it.
import type * as ex from 'excalibur';
import { RigidWorld } from '../../core/physics/rigid-world.js';
import type { RigidSimulation, SceneContext } from '../hits/membership.js';
import { rapierWorldOf, requireRapier } from '../scene/rapier-world.js';
import type { ActorBody } from './actor-body.js';

/** @internal */
export class RigidScene implements RigidSimulation {
  readonly world: RigidWorld;
  readonly bodies = new Set<ActorBody>();
  readonly #context: SceneContext;
  #subscriptions: ex.Subscription[] | undefined;

  constructor(context: SceneContext) {
    this.#context = context;
    this.world = new RigidWorld(requireRapier(context), rapierWorldOf(context), context.combat.world);
  }

  beforeMotion(): void {
    for (const body of this.bodies) body.beforeMotion();
  }

  step(): void {
    const { scene, share } = this.#context;
    // A scene has no engine until it starts. The engine's events come before and after all of the scene's own.
    this.#subscriptions ??= [
      scene.engine.on('predraw', () => this.#beforeDraw()),
      scene.engine.on('postdraw', () => this.#afterDraw()),
    ];
    for (const body of this.bodies) body.beforeStep(share);
    this.world.setGravity(scene.physics.config.gravity!);
    this.world.step();
    for (const body of this.bodies) body.afterStep();
  }

  dispose(): void {
    for (const subscription of this.#subscriptions ?? []) subscription.close();
    this.world.flush();
  }

  #beforeDraw(): void {
    if (!this.#context.scene.isCurrentScene) return;
    const alpha = this.#context.alpha();
    if (alpha < 1) for (const body of this.bodies) body.beforeDraw(alpha);
  }

  #afterDraw(): void {
    for (const body of this.bodies) body.afterDraw();
  }
}
