// The numbers that combat uses. A run takes them from its packs; a `Combat` with no packs takes the base pack's.
import * as v from 'valibot';
import base from '../../data/base/balance.json' with { type: 'json' };
import { amount, check, fields, integer, list, number, type Schema } from '../foundation/options.js';
import { MAX_AMOUNT } from '../foundation/vocabulary.js';

export interface SoftCap {
  readonly knee: number;
  readonly slope: number;
}

/** The part of a `BalanceConfig` that combat reads. */
export interface CombatBalance {
  readonly start: { readonly attack: number; readonly critDamage: number };
  readonly caps: { readonly critRate: number };
  readonly softCaps: { readonly critDamage: SoftCap; readonly more: SoftCap };
  readonly damage: { readonly armourScale: number };
  readonly triggers: { readonly depthLimit: number; readonly perTickLimit: number };
  readonly knockback: { readonly decay: number; readonly restSpeed: number };
  readonly hitStop: { readonly maxTicks: number };
}

export type PartialDeep<T> = { readonly [Key in keyof T]?: T[Key] extends object ? PartialDeep<T[Key]> : T[Key] };

/** For the numbers that could divide by zero, or keep something going for ever. */
const rangeOf = (name: string): Schema<number> | undefined =>
  ({
    armourScale: number(0.001, MAX_AMOUNT),
    decay: number(0, 0.99),
    restSpeed: number(0.001, MAX_AMOUNT),
    depthLimit: integer(1, 16),
    perTickLimit: integer(1, 10_000),
    maxTicks: integer(0, 600),
  })[name];

function schemaLike(standard: unknown, name: string): v.GenericSchema {
  if (typeof standard === 'number') return v.optional(rangeOf(name) ?? amount, standard);
  if (Array.isArray(standard)) return v.optional(list(amount), standard);
  const entries = Object.entries(standard as object).map(([key, value]) => [key, schemaLike(value, key)]);
  return v.optional(fields(Object.fromEntries(entries)), {});
}

/** @internal Any of the balance's numbers, over those of a whole one. */
export function readBalance(given: unknown, standard: CombatBalance = base.balance): CombatBalance {
  return check(schemaLike(standard, 'balance'), given, 'The balance') as CombatBalance;
}
