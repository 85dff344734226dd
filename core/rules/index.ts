export type { BalanceConfig } from './balance.js';
export { type Calculation, explainDamage } from './calculation.js';
export { CombatResolver, type RollProvider } from './combat-resolver.js';
export type { DamageContext, DamageFactor, DamageResult } from './damage.js';
export type { Damageable } from './damageable.js';
export { Health, type HealthOptions } from './health.js';
export { type IntegrityComponents, IntegrityService } from './integrity-service.js';
export { drawOffer } from './offers.js';
export { RunState, type RunStateView } from './run-state.js';
export type { RunStateSnapshot, RunStatus } from './run-state-snapshot.js';
export {
  defineSacrifice,
  type Sacrifice,
  type SacrificeFields,
  type SacrificeRole,
  validateSacrifice,
} from './sacrifice.js';
export type { SacrificeDeltas, SacrificeResult, SacrificeStats } from './sacrifice-result.js';
export { SacrificeService } from './sacrifice-service.js';
export type { OffenceSnapshot, StructuralSnapshot } from './stats.js';
