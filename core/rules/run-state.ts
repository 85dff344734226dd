// The commands that change a run's state, which is one frozen value. Each builds the next value in full before it takes
// effect, so one that throws changes nothing.
import type { HealthOptionsWith } from '../combat/health.js';
import { freeze, produce } from 'immer';
import {
  invalidArgument,
  requireFinite,
  requireInteger,
  requireNonNegative,
  requirePositive,
} from '../foundation/checks.js';
import { clamp } from '../foundation/maths.js';
import type { BalanceConfig } from './balance.js';
import { CombatResolver } from './combat-resolver.js';
import { deriveStats } from './derived-stats.js';
import { RunStateReader, type RunStateValue } from './run-state-reader.js';
import {
  parseRunState,
  RUN_STATUSES,
  type RunStateSnapshot,
  type RunStatus,
  startingSnapshot,
} from './run-state-snapshot.js';

/** A `RunState` without its commands. This is what a UI is given. */
export type RunStateView = Pick<RunState, keyof RunStateReader | 'clone'>;

function withDerived(stats: RunStateSnapshot, resolver: CombatResolver): RunStateValue {
  return freeze({ stats, derived: deriveStats(stats, resolver) }, true);
}

function requireId(id: string, name: string): string {
  if (typeof id === 'string' && id !== '') return id;
  throw invalidArgument(name, 'some text', id);
}

function distinctIds(ids: readonly string[], name: string): Set<string> {
  if (!Array.isArray(ids)) throw invalidArgument(name, 'a list', ids);
  return new Set(ids.map((id, i) => requireId(id, `${name}[${i}]`)));
}

/** The player's stats for one run. Only its commands change them. */
export class RunState extends RunStateReader {
  readonly #resolver: CombatResolver;
  #value: RunStateValue;

  private constructor(resolver: CombatResolver, value: RunStateValue) {
    super();
    this.#resolver = resolver;
    this.#value = value;
  }

  /** A new state with the starting stats and full health. */
  static create(balance: BalanceConfig, runSeed: number): RunState {
    const resolver = new CombatResolver(balance);
    const stats = startingSnapshot(balance, requireInteger(runSeed, 'runSeed') || 0);
    return new RunState(resolver, withDerived(stats, resolver));
  }

  get balance(): BalanceConfig {
    return this.#resolver.balance;
  }

  /** @internal */
  protected get value(): RunStateValue {
    return this.#value;
  }

  /** Takes HP away, and returns how much was really lost. The amount is final: armour is already counted. */
  applyDamage(amount: number): number {
    const lost = Math.min(requireNonNegative(amount, 'The damage'), this.currentHp);
    this.setCurrentHp(this.currentHp - lost);
    return lost;
  }

  /** Gives HP back, and returns how much was really gained. */
  heal(amount: number): number {
    const gained = Math.min(requireNonNegative(amount, 'The healing'), this.maxHp - this.currentHp);
    this.setCurrentHp(this.currentHp + amount);
    return gained;
  }

  /** Keeps the value between 0 and `maxHp`. */
  setCurrentHp(hp: number): void {
    this.#setMomentary('currentHp', clamp(requireFinite(hp, 'The HP'), 0, this.maxHp));
  }

  /** Spends all of the amount, or none of it if there is too little. */
  spendStamina(amount: number): boolean {
    if (requireNonNegative(amount, 'The stamina cost') > this.currentStamina) return false;
    this.#setMomentary('currentStamina', this.currentStamina - amount);
    return true;
  }

  /** Recovers the stamina of this many seconds. */
  regenerateStamina(seconds: number): void {
    this.#gainStamina(this.staminaRecovery * requireNonNegative(seconds, 'The seconds of recovery'));
  }

  /** Gives stamina back at once, whatever the rate of recovery. */
  restoreStamina(amount: number): void {
    this.#gainStamina(requireNonNegative(amount, 'The stamina restored'));
  }

  setRunStatus(status: RunStatus): void {
    if (!RUN_STATUSES.includes(status))
      throw invalidArgument('The status', `one of ${RUN_STATUSES.join(', ')}`, status);
    this.#setMomentary('runStatus', status);
  }

  /** Stops at the floor. Current HP is cut only if it no longer fits. */
  scaleMaxHp(multiplier: number): void {
    const maxHp = Math.max(this.balance.floors.maxHp, this.maxHp * requireNonNegative(multiplier, 'The HP multiplier'));
    this.#setStructural({ maxHp, currentHp: Math.min(this.currentHp, maxHp) });
  }

  /** Stops at the floor. Current stamina is cut only if it no longer fits. */
  scaleMaxStamina(multiplier: number): void {
    const scaled = this.maxStamina * requireNonNegative(multiplier, 'The stamina multiplier');
    const maxStamina = Math.max(this.balance.floors.maxStamina, scaled);
    this.#setStructural({ maxStamina, currentStamina: Math.min(this.currentStamina, maxStamina) });
  }

  /** Stops at the floor. */
  setArmour(armour: number): void {
    this.#setStructural({ armour: Math.max(this.balance.floors.armour, requireFinite(armour, 'The armour')) });
  }

  /** Stops at the floor. */
  setStaminaRecovery(perSecond: number): void {
    const floor = this.balance.floors.staminaRecovery;
    this.#setStructural({ staminaRecovery: Math.max(floor, requireFinite(perSecond, 'The stamina recovery')) });
  }

  /** @param bonus 0.2 is +20%. */
  addAdditive(bonus: number): void {
    this.#setStructural({ additiveSum: this.additiveSum + requireFinite(bonus, 'The additive bonus') });
  }

  /** @param multiplier 1.2 is 20% more. */
  multiplyMore(multiplier: number): void {
    this.#setStructural({ moreProduct: this.moreProduct * requireNonNegative(multiplier, 'The more multiplier') });
  }

  addCritRate(amount: number): void {
    this.#setStructural({ critRate: this.critRate + requireFinite(amount, 'The added crit rate') });
  }

  /** Stops at 0. */
  addCritDamage(amount: number): void {
    this.#setStructural({ critDamage: Math.max(0, this.critDamage + requireFinite(amount, 'The added crit damage')) });
  }

  multiplyAttackSpeed(multiplier: number): void {
    const attackSpeed = this.attackSpeed * requirePositive(multiplier, 'The attack speed multiplier');
    this.#setStructural({ attackSpeed: requirePositive(attackSpeed, 'The attack speed') });
  }

  /** Returns false, and adds nothing, if the lock is already held or there is no room for another. */
  addStructuralLock(id: string): boolean {
    return this.#addLockOrTax('structuralLocks', requireId(id, "A lock's id"), this.balance.caps.locks);
  }

  /** Returns false, and adds nothing, if the tax is already held or there is no room for another. */
  addActionTax(id: string): boolean {
    return this.#addLockOrTax('actionTaxes', requireId(id, "A tax's id"), this.balance.caps.taxes);
  }

  /** Keeps the total between 0 and its cap. */
  addImbalance(amount: number): void {
    const total = this.imbalance + requireFinite(amount, 'The added imbalance');
    this.#setStructural({ imbalance: clamp(total, 0, this.balance.caps.imbalance) });
  }

  /** @param exclusions What the card rules out from now on. A `Sacrifice` can be passed as it is. */
  recordSacrifice(
    id: string,
    tags: readonly string[],
    exclusions: { readonly exclusiveGroup?: string; readonly bannedWith?: readonly string[] } = {},
  ): void {
    const { sacrificeHistory, heldTags, usedGroups, bannedCards } = this.#value.stats;
    const { exclusiveGroup: group, bannedWith = [] } = exclusions;
    this.#setStructural({
      sacrificeHistory: [...sacrificeHistory, requireId(id, "A card's id")],
      heldTags: [...heldTags, ...distinctIds(tags, 'tags')],
      usedGroups: group === undefined ? usedGroups : [...usedGroups, requireId(group, 'exclusiveGroup')],
      bannedCards: [...bannedCards, ...distinctIds(bannedWith, 'bannedWith')],
    });
  }

  /** Calculates integrity, effective HP and DPS again. Every structural command ends by doing so. */
  recalculateDerived(): void {
    this.#setStructural({});
  }

  restore(snapshot: RunStateSnapshot): void {
    this.#value = withDerived(parseRunState(snapshot, this.balance), this.#resolver);
  }

  /** An independent copy. */
  clone(): RunState {
    return new RunState(this.#resolver, this.#value);
  }

  /** @internal Runs several commands as one: if `work` throws, the state goes back to what it was. */
  atomically<T>(work: () => T): T {
    const before = this.#value;
    try {
      return work();
    } catch (error) {
      this.#value = before;
      throw error;
    }
  }

  #gainStamina(amount: number): void {
    this.#setMomentary('currentStamina', Math.min(this.maxStamina, this.currentStamina + amount));
  }

  #addLockOrTax(list: 'structuralLocks' | 'actionTaxes', id: string, limit: number): boolean {
    const held = this.#value.stats[list];
    if (held.includes(id) || held.length >= limit) return false;
    this.#setStructural({ [list]: [...held, id] });
    return true;
  }

  #setMomentary<Stat extends 'currentHp' | 'currentStamina' | 'runStatus'>(
    stat: Stat,
    next: RunStateSnapshot[Stat],
  ): void {
    if (this.#value.stats[stat] === next) return;
    // Frozen here as well as by immer, whose own freezing a game can switch off.
    this.#value = freeze(
      produce(this.#value, (draft) => void (draft.stats[stat] = next)),
      true,
    );
  }

  #setStructural(changes: Partial<RunStateSnapshot>): void {
    for (const [stat, next] of Object.entries(changes)) if (typeof next === 'number') requireFinite(next, stat);
    const stats = produce(this.#value.stats, (draft) => void Object.assign(draft, changes));
    this.#value = withDerived(stats, this.#resolver);
  }
}

/** A `Health` has its own `maxHp` and `armour`, or takes them and its HP from a run's `state`. */
export type HealthOptions = HealthOptionsWith<RunState>;
