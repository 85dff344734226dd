// `excalibur-scabbard/hits`. Nothing that it imports may reach the packs, the run, zod or Rapier; a test holds that.
export * from '../core/combat/index.js';
export type { Damageable, DamageContext, DamageResult } from '../core/foundation/damage.js';
export { type ErrorCode, type Problem, ScabbardError } from '../core/foundation/errors.js';
export type { BusEvent, EventBus } from '../core/foundation/event-bus.js';
export type { BusEvents } from '../core/foundation/events.js';
export type { RandomStream, RNGService } from '../core/foundation/rng-service.js';
export { type Point, type Team, type TeamOrNeutral, type Teams, TICK_RATE } from '../core/foundation/vocabulary.js';
export type { CombatWorld } from '../core/physics/combat-world.js';
export type { RapierModule } from '../core/physics/rapier.js';
export type { Box, Shape } from '../core/physics/shape.js';
export { AttackComponent, type AttackComponentOptions } from './hits/attack-component.js';
export type { AttackDefinition, AttackEvents, AttackHitEvent, ProjectileDefinition } from './hits/attack-definition.js';
export {
  type DamageEvent,
  HealthComponent,
  type HealthComponentOptions,
  type HealthEvents,
} from './hits/health-component.js';
export { HurtboxComponent, type HurtboxComponentOptions } from './hits/hurtbox-component.js';
export { teleport } from './hits/teleport.js';
export { WallComponent } from './hits/wall-component.js';
export { CrowdActor, type CrowdActorOptions, type CrowdProp } from './drawing/crowd-actor.js';
export type { CrowdPainter } from './drawing/crowd-frame.js';
export type { InputBinding } from './input/devices.js';
export type { InputLatch } from './input/input-latch.js';
export { animationsFromAseprite, animationsFromMoves } from './moves/animations.js';
export { movesFromAseprite } from './moves/aseprite.js';
export { combatOf } from './plugin/combat-of.js';
export { CombatPlugin } from './plugin/combat-plugin.js';
export { RigidBodyComponent, type RigidBodyComponentOptions } from './rigid/rigid-body-component.js';
export type { SceneCombat, SceneCombatEvents } from './scene/scene-combat.js';
