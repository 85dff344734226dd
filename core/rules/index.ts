export type { BalanceConfig } from './balance.js';
export { type Calculation, explainDamage } from './calculation.js';
export { CombatResolver } from './combat-resolver.js';
export type { DamagePipeline } from './damage-pipeline.js';
export type { Card } from './player-perks.js';
export type { DamageTally } from './tally.js';
export { type IntegrityComponents, IntegrityService } from './integrity-service.js';
export { drawOffer } from './offers.js';
export { type HealthOptions, RunState, type RunStateView } from './run-state.js';
export type { RunStateSnapshot, RunStatus } from './run-state-snapshot.js';
export {
  defineSacrifice,
  type Sacrifice,
  type SacrificeFields,
  type SacrificeRole,
  validateSacrifice,
} from './sacrifice.js';
export {
  type SacrificeDeltas,
  type SacrificeResult,
  type SacrificeStats,
  sacrificeStatsOf,
} from './sacrifice-result.js';
export { SacrificeService } from './sacrifice-service.js';
export type { OffenceSnapshot, StructuralSnapshot } from './stats.js';
