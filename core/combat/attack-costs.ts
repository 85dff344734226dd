// What an attack costs its owner: resources, a cooldown, and for the player of a run, stamina.
import { lookUp } from '../foundation/lookup.js';
import type { Attack } from './attack.js';
import type { Perks } from './combatant.js';
import type { UnitHealth } from './unit-health.js';

/** A resource that refills in sixtieths comes this much short of a round number. */
const ROUNDING = 1e-9;

/** @internal Why an attack cannot be made now. */
export type Refusal = 'stunned' | 'staggered' | 'silenced' | 'cooldown' | 'cost';

/** @internal */
export interface Payer {
  readonly vitals: UnitHealth | undefined;
  /** By attack, the ticks that are left. */
  cooldowns: Map<string, number> | undefined;
}

/** @internal It throws if there is no such resource. */
export function amountOf({ vitals }: Payer, resource: string): number {
  return vitals?.resource(resource) ?? lookUp(new Map<string, number>(), 'resource', resource);
}

/** @internal What keeps it from paying for an attack, if anything does. */
export function refusalOf(payer: Payer, name: string, { costs }: Attack): Refusal | undefined {
  if (payer.cooldowns?.has(name)) return 'cooldown';
  if (!costs) return undefined;
  const lacking = Object.entries(costs).filter(([resource, cost]) => amountOf(payer, resource) < cost - ROUNDING);
  return payer.vitals?.statuses.isSilenced ? 'silenced' : lacking.length > 0 ? 'cost' : undefined;
}

/** @internal Takes what it can of an attack's resources, and starts its cooldown. */
export function pay(payer: Payer, name: string, { costs, cooldownTicks }: Attack): void {
  if (costs) {
    for (const [resource, cost] of Object.entries(costs))
      payer.vitals!.setResource(resource, amountOf(payer, resource) - cost);
  }
  if (cooldownTicks > 0) (payer.cooldowns ??= new Map()).set(name, cooldownTicks);
}

/** @internal Takes all that an attack costs, or nothing. Returns the factor on its recovery time, if it is allowed. */
export function payInFull(payer: Payer, name: string, attack: Attack, perks: Perks | undefined): number | undefined {
  if (refusalOf(payer, name, attack)) return undefined;
  const recoveryFactor = perks ? perks.pay(attack.action ?? name, attack.staminaCost) : 1;
  if (recoveryFactor !== undefined) pay(payer, name, attack);
  return recoveryFactor;
}

/** @internal One tick of its cooldowns. */
export function coolDown(payer: Payer): void {
  const { cooldowns } = payer;
  if (!cooldowns) return;
  const passed = payer.vitals?.timeScale ?? 1;
  for (const [name, left] of cooldowns) {
    if (left > passed) cooldowns.set(name, left - passed);
    else cooldowns.delete(name);
  }
  if (cooldowns.size === 0) payer.cooldowns = undefined;
}
