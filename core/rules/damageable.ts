import type { DamageContext, DamageResult } from './damage.js';

/** Anything that can be hit. `Health` is the ready-made one. */
export interface Damageable {
  readonly actorId: string;
  readonly armour: number;
  readonly currentHp: number;
  /** Puts its own armour and HP in place of the context's, asks the resolver and applies the result. */
  receiveDamage(context: DamageContext): DamageResult;
}
