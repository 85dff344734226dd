// What can be read from a run's state. Nothing here changes it.
import { copyJson } from '../foundation/copy-json.js';
import { hashOf } from '../foundation/hash.js';
import type { BalanceConfig } from './balance.js';
import type { DerivedStats } from './derived-stats.js';
import type { RunStateSnapshot, RunStatus } from './run-state-snapshot.js';
import { cappedOffence, type OffenceSnapshot, type StructuralSnapshot } from './stats.js';

export interface RunStateValue {
  readonly stats: RunStateSnapshot;
  readonly derived: DerivedStats;
}

/** The getters and queries of a `RunState`. */
export abstract class RunStateReader {
  abstract get balance(): BalanceConfig;

  /** @internal */
  protected abstract get value(): RunStateValue;

  get runSeed(): number {
    return this.value.stats.runSeed;
  }

  get runStatus(): RunStatus {
    return this.value.stats.runStatus;
  }

  get maxHp(): number {
    return this.value.stats.maxHp;
  }

  get currentHp(): number {
    return this.value.stats.currentHp;
  }

  get maxStamina(): number {
    return this.value.stats.maxStamina;
  }

  get currentStamina(): number {
    return this.value.stats.currentStamina;
  }

  get armour(): number {
    return this.value.stats.armour;
  }

  /** Stamina regained each second. */
  get staminaRecovery(): number {
    return this.value.stats.staminaRecovery;
  }

  get attack(): number {
    return this.value.stats.attack;
  }

  get additiveSum(): number {
    return this.value.stats.additiveSum;
  }

  /** Raw, before its soft cap. */
  get moreProduct(): number {
    return this.value.stats.moreProduct;
  }

  /** Raw, before its cap. */
  get critRate(): number {
    return this.value.stats.critRate;
  }

  /** Raw, before its soft cap. */
  get critDamage(): number {
    return this.value.stats.critDamage;
  }

  /** Raw, before its soft cap. */
  get attackSpeed(): number {
    return this.value.stats.attackSpeed;
  }

  get imbalance(): number {
    return this.value.stats.imbalance;
  }

  get structuralLocks(): readonly string[] {
    return this.value.stats.structuralLocks;
  }

  get actionTaxes(): readonly string[] {
    return this.value.stats.actionTaxes;
  }

  /** The ids of the cards taken, in order. The list is frozen, and replaced only when it changes. */
  get sacrificeHistory(): readonly string[] {
    return this.value.stats.sacrificeHistory;
  }

  /** The tags of the cards taken, each once. */
  get buildTags(): readonly string[] {
    return Object.freeze([...new Set(this.value.stats.heldTags)]);
  }

  /** How much of the body is left, from 0 to 1. */
  get integrity(): number {
    return this.value.derived.integrity;
  }

  /** The raw damage that it takes to kill from full health. */
  get effectiveHp(): number {
    return this.value.derived.effectiveHp;
  }

  /** The mean hit against no armour, times attack speed, without momentary effects. */
  get dpsEstimate(): number {
    return this.value.derived.dpsEstimate;
  }

  /** Attack speed as it counts, after its soft cap. */
  get effectiveAttackSpeed(): number {
    return cappedOffence(this.value.stats, this.balance).attackSpeed;
  }

  get hpRatio(): number {
    return this.currentHp / this.maxHp;
  }

  get staminaRatio(): number {
    return this.currentStamina / this.maxStamina;
  }

  get isAlive(): boolean {
    return this.currentHp > 0;
  }

  /** Alive but close to death, which adds to the player's damage. */
  get isGuttering(): boolean {
    return this.isAlive && this.hpRatio <= this.balance.guttering.hpRatio;
  }

  /** How many of the cards taken have this tag. */
  tagCount(tag: string): number {
    return this.value.stats.heldTags.filter((held) => held === tag).length;
  }

  /** @internal What the cards taken rule out. */
  get exclusions(): { readonly usedGroups: readonly string[]; readonly bannedCards: readonly string[] } {
    return this.value.stats;
  }

  structuralSnapshot(): StructuralSnapshot {
    const { maxHp, maxStamina, armour, staminaRecovery, structuralLocks, actionTaxes } = this.value.stats;
    return { maxHp, maxStamina, armour, staminaRecovery, structuralLocks, actionTaxes };
  }

  /** The raw values, before their caps. */
  offenceSnapshot(): OffenceSnapshot {
    const { attack, additiveSum, moreProduct, critRate, critDamage, attackSpeed } = this.value.stats;
    return { attack, additiveSum, moreProduct, critRate, critDamage, attackSpeed };
  }

  /** @internal The same object for as long as no stat changes. */
  get revision(): object {
    return this.value.stats;
  }

  /** A copy as plain data, which the caller may keep or change. */
  snapshot(): RunStateSnapshot {
    return copyJson(this.value.stats);
  }

  snapshotHash(): string {
    return hashOf(this.value.stats);
  }
}
