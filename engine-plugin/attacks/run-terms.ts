import type { Ground } from '../components/ground.js';
import type { Attack } from './attack-definition.js';

/** How an attack is timed. */
export interface Terms {
  readonly speed: number;
  readonly recoveryMultiplier: number;
}

export const PLAIN_TERMS: Terms = Object.freeze({ speed: 1, recoveryMultiplier: 1 });

/** Has the player of a run pay for an attack. A lock or too little stamina refuses it, and the bus says which. */
export function payFor({ runState: state, services }: Ground, name: string, attack: Attack): Terms | undefined {
  const { registry, events } = services;
  const { action = name } = attack;
  const taxes = state.actionTaxes.flatMap((id) => registry.taxes.get(id) ?? []).filter((tax) => tax.action === action);
  const cost = taxes.reduce((product, tax) => product * tax.staminaMultiplier, attack.staminaCost);
  const isLocked = state.structuralLocks.some((id) => registry.locks.get(id)?.action === action);
  if (isLocked || (cost > 0 && !state.spendStamina(cost))) {
    events.publish('action_refused', { action, reason: isLocked ? 'locked' : 'stamina' });
    return undefined;
  }
  const recoveryMultiplier = taxes.reduce((product, tax) => product * tax.recoveryMultiplier, 1);
  return { speed: state.effectiveAttackSpeed, recoveryMultiplier };
}
