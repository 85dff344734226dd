import { invalidArgument } from './checks.js';

/** Everything that decides one hit. Only `baseDamage` is required; the rest default to no effect. */
export interface DamageContext {
  readonly baseDamage: number;
  readonly skillMultiplier?: number;
  /** Summed, then applied once: 0.2 is +20%. */
  readonly additiveModifiers?: readonly number[];
  /** Each multiplies the others. Their product has a soft cap. */
  readonly moreModifiers?: readonly number[];
  /** Each multiplies the others, with no cap. For temporary bonuses. */
  readonly conditionalModifiers?: readonly number[];
  /** `false` prevents a critical hit, whatever else is set. */
  readonly critAllowed?: boolean;
  /** Decides the critical hit without a roll. */
  readonly forceCrit?: boolean;
  /** Replaces the random roll: the hit is critical if this is below the rate. */
  readonly critRoll?: number;
  readonly critRate?: number;
  /** What a critical hit multiplies by, before its soft cap. */
  readonly critDamage?: number;
  readonly targetArmour?: number;
  readonly armourPenetration?: number;
  /** Multiplies the damage after armour. */
  readonly vulnerability?: number;
  /** Decides `isLethal`. A target at 0 is dead, and the hit is rejected. */
  readonly targetCurrentHp?: number;
  readonly sourceId?: string;
  readonly targetId?: string;
  /** Damage types, such as `flame`, for resistances and triggers. */
  readonly tags?: readonly string[];
  /** The game's own data. The rules never read it. */
  readonly metadata?: Readonly<Record<string, unknown>>;
}

/** One stage of the damage pipeline, or the reason why a hit did nothing. */
export interface DamageFactor {
  readonly label:
    | 'base'
    | 'skill'
    | 'additive'
    | 'more'
    | 'conditional'
    | 'critical'
    | 'armour'
    | 'vulnerability'
    | 'dead'
    | 'invulnerable';
  readonly factor: number;
}

/** @internal The factors that make up the `skill`, `conditional` and `vulnerability` stages. */
export interface DamageDetails {
  /** Of a charged attack, or as given to `fire`. */
  readonly multiplier?: number;
  readonly falloff?: number;
  /** The attacker's stat of that name, with what its statuses do to it. */
  readonly damage?: number;
  readonly hurtbox?: number;
  readonly interceptors?: number;
  readonly guard?: number;
  /** The target's stat of that name, with what its statuses do to it. */
  readonly vulnerability?: number;
  readonly resistances?: number;
  /** To a whole number, with `wholeDamage`. */
  readonly rounding?: number;
}

/** The result of one hit, as plain data. */
export interface DamageResult {
  /** Before armour and vulnerability. */
  readonly rawDamage: number;
  /** May be more than the HP that the target had left. */
  readonly finalDamage: number;
  readonly isCritical: boolean;
  /** `rawDamage − finalDamage`; negative against a vulnerable target. */
  readonly mitigation: number;
  /** The target was alive, and `finalDamage` is at least its HP and barrier. */
  readonly isLethal: boolean;
  /** The factors in order. Their product is `finalDamage`. */
  readonly breakdown: readonly DamageFactor[];
  /** Why the hit did nothing, if it did not count. */
  readonly rejected?: 'dead' | 'invulnerable';
  /** Set, with `rejected: 'invulnerable'`, if it was an interceptor that stopped the damage. */
  readonly stoppedBy?: 'interceptor';
  /**
   * The HP actually lost, without overkill or damage absorbed by a barrier. `CombatResolver.resolve` does not set it.
   */
  readonly hpLost?: number;
  /** The damage absorbed by a barrier. */
  readonly barrierLost?: number;
  /** @internal For `explainDamage`: the factors within three of the stages, if any is not 1. */
  readonly details?: DamageDetails;
}

/** Anything that can be hit. `Health` is a basic implementation. */
export interface Damageable {
  readonly actorId: string;
  readonly armour: number;
  readonly currentHp: number;
  /** Resolves the damage with its own armour and HP, instead of the context's, and applies the result. */
  receiveDamage(context: DamageContext): DamageResult;
}

export function requireContext(context: DamageContext): void {
  if (typeof context === 'object' && context !== null) return;
  throw invalidArgument('A damage context', 'an object with a baseDamage', context);
}

export function rejectedHit(reason: 'dead' | 'invulnerable'): DamageResult {
  return {
    rawDamage: 0,
    finalDamage: 0,
    isCritical: false,
    mitigation: 0,
    isLethal: false,
    breakdown: [{ label: reason, factor: 0 }],
    rejected: reason,
  };
}
