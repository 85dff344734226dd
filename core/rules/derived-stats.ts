import { requireFinite } from '../foundation/checks.js';
import type { CombatResolver } from './combat-resolver.js';
import { IntegrityService } from './integrity-service.js';
import { cappedOffence, type OffenceSnapshot, type StructuralSnapshot } from './stats.js';

export interface DerivedStats {
  readonly integrity: number;
  readonly effectiveHp: number;
  readonly dpsEstimate: number;
}

/** The mean hit against no armour, times attack speed. Momentary effects are left out, so HP does not move it. */
function estimateDps(offence: OffenceSnapshot, resolver: CombatResolver): number {
  const { critRate, attackSpeed } = cappedOffence(offence, resolver.balance);
  const context = resolver.playerAttackContext({ ...offence, isGuttering: false });
  const damage = (forceCrit: boolean) => resolver.resolve({ ...context, forceCrit }).finalDamage;
  return (damage(false) * (1 - critRate) + damage(true) * critRate) * attackSpeed;
}

/** Throws if the stats have grown past what a number can hold. */
export function deriveStats(stats: StructuralSnapshot & OffenceSnapshot, resolver: CombatResolver): DerivedStats {
  const { balance } = resolver;
  return {
    integrity: IntegrityService.compute(stats, balance),
    effectiveHp: requireFinite(stats.maxHp * (1 + stats.armour / balance.damage.armourScale), 'Effective HP'),
    dpsEstimate: requireFinite(estimateDps(stats, resolver), 'The DPS estimate'),
  };
}
