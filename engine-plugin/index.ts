// The plugin, and all of the headless core again.
export * from '../core/index.js';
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
export { CrowdActor, type CrowdActorOptions, type CrowdPainter, type CrowdProp } from './drawing/crowd-actor.js';
export type { InputBinding } from './input/devices.js';
export type { InputLatch } from './input/input-latch.js';
export type { ScabbardPluginOptions } from './run/plugin-options.js';
export { ScabbardPlugin } from './run/scabbard-plugin.js';
export type { Attachment } from './run/attachment.js';
export type { SceneCombat, SceneCombatEvents } from './scene/scene-combat.js';
export { combatOf, type Services, servicesOf } from './run/services.js';
export { BrowserStorage } from './run/browser-storage.js';
export { BrowserProfiler, type BrowserProfilerOptions } from './profiler/browser-profiler.js';
