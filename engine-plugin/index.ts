// The plugin, and all of the headless core again.
export * from '../core/index.js';
export type { AimOptions } from './attacks/aim.js';
export type { AttackDefinition, ProjectileDefinition } from './attacks/attack-definition.js';
export type { AttackEvents, AttackHitEvent } from './attacks/attack-events.js';
export type { MissExplanation } from './attacks/explain-miss.js';
export type { AttackInProgress } from './attacks/timeline.js';
export { AttackComponent, type AttackComponentOptions } from './components/attack-component.js';
export type { TeamOrNeutral } from './components/ground.js';
export {
  type DamageEvent,
  HealthComponent,
  type HealthComponentOptions,
  type HealthEvents,
} from './components/health-component.js';
export { HurtboxComponent, type HurtboxComponentOptions } from './components/hurtbox-component.js';
export type { StatusDefinition } from './components/status-definition.js';
export { teleport } from './components/teleport.js';
export { WallComponent } from './components/wall-component.js';
export { CrowdActor, type CrowdActorOptions, type CrowdPainter, type CrowdProp } from './drawing/crowd-actor.js';
export type { InputBinding } from './input/devices.js';
export type { InputLatch } from './input/input-latch.js';
export type { ScabbardPluginOptions } from './plugin-options.js';
export { ScabbardPlugin } from './scabbard-plugin.js';
export type { Attachment } from './scene/attachment.js';
export type { SceneCombat, SceneCombatEvents } from './scene/scene-combat.js';
export { combatOf, type Services, servicesOf } from './services.js';
export { BrowserStorage } from './browser-storage.js';
export { BrowserProfiler, type BrowserProfilerOptions } from './profiler/browser-profiler.js';
