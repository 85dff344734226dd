// A unit's numbers: HP, barrier, stats and resources. `UnitHealth` adds what it does with them.
import { requireFinite, requireNonNegative, requirePositive } from '../foundation/checks.js';
import { ScabbardError } from '../foundation/errors.js';
import { lookUp } from '../foundation/lookup.js';
import { clamp } from '../foundation/maths.js';
import { check } from '../foundation/options.js';
import { MAX_AMOUNT, type Team } from '../foundation/vocabulary.js';
import type { Attack } from './attack.js';
import type { DamageFormula } from './formula.js';
import { Health, type HpStore } from './health.js';
import { requireStat, RESISTANCE, Stats, statValue } from './stats.js';
import { Statuses } from './statuses.js';
import { Column } from './unit-columns.js';
import type { Unit } from './unit.js';

/** The numbers of a unit's health. */
export abstract class UnitVitals {
  /** The statuses that it has now. */
  readonly statuses = new Statuses();
  /** Whose health it is. A world's queries find the health, and this leads to the unit. */
  readonly unit: Unit;
  /** @internal Keeps its HP, as a run does for its player. Its own column then holds only what statuses add above that. */
  store: HpStore | undefined;
  /** @internal Made when it first needs one. */
  stats: Stats | undefined;
  #health: Health | undefined;
  #actorId: string | undefined;
  /** Whether any status that it holds has `add` or `multiply`. */
  #isModified = false;
  /** What statuses added to its maximum HP when they last changed. */
  #addedMaxHp = 0;

  /** @internal */
  constructor(unit: Unit) {
    this.unit = unit;
    this.statuses.holder = this;
  }

  /** The underlying `Health`. Damaging it directly skips events, statuses and triggers. */
  get health(): Health {
    return (this.#health ??= new Health(undefined, this));
  }

  /** Its name in the bus's events, such as `bat#3`. */
  get actorId(): string {
    return (this.#actorId ??= this.unit.actorId);
  }

  /** Damage to a neutral counts as damage to an enemy. */
  get team(): Team {
    const { team } = this.unit;
    return team === 'neutral' ? 'enemy' : team;
  }

  get x(): number {
    return this.unit.x;
  }

  get y(): number {
    return this.unit.y;
  }

  /** Current HP. Change it with `receiveDamage`, `heal` or `setCurrentHp`. */
  get currentHp(): number {
    const own = this.unit.get(Column.hp);
    if (!this.store) return own;
    const { currentHp } = this.store;
    return currentHp > 0 ? currentHp + own : 0;
  }

  /** Includes buffs. Setting it sets the base, and raising that heals nothing. `Infinity` never dies. */
  get maxHp(): number {
    const base = this.#baseMaxHp;
    return this.#isModified ? Math.max(Math.min(base, 1), this.statuses.apply('maxHp', base)) : base;
  }

  set maxHp(maxHp: number) {
    const hp = this.currentHp;
    this.#setOwn(Column.maxHp, maxHp === Infinity ? maxHp : requirePositive(maxHp, 'maxHp'));
    this.#addedMaxHp = this.#maxHpFromStatuses;
    this.setCurrentHp(hp);
  }

  /** Includes buffs. Setting it sets the base. */
  get armour(): number {
    const base = this.store ? this.store.armour : this.unit.get(Column.armour);
    return this.#isModified ? Math.max(0, this.statuses.apply('armour', base)) : base;
  }

  set armour(armour: number) {
    this.#setOwn(Column.armour, requireNonNegative(armour, 'armour'));
  }

  /** A shield of extra HP, which takes damage first and is not healed. It can be set. */
  get barrier(): number {
    return this.stats?.barrier ?? 0;
  }

  set barrier(barrier: number) {
    requireNonNegative(barrier, 'The barrier');
    this.#ownStats.barrier = barrier;
  }

  /** Whether it has HP left. */
  get isAlive(): boolean {
    return this.currentHp > 0;
  }

  /**
   * Whether it has invulnerability frames (i-frames): after a hit, after `setInvulnerable`, or on an invulnerable frame
   * of its attack.
   */
  get isInvulnerable(): boolean {
    return this.health.isInvulnerable;
  }

  /** Sets HP, for loading a game or reviving. It emits no events. */
  setCurrentHp(hp: number): void {
    const { store, unit } = this;
    const held = clamp(hp === Infinity ? hp : requireFinite(hp, 'The HP'), 0, this.maxHp);
    unit.requireWritable();
    store?.setCurrentHp(held);
    unit.set(Column.hp, store ? held - store.currentHp : held);
  }

  /** Gives i-frames for exactly this many ticks from now, as for a dodge roll. */
  setInvulnerable(ticks: number): void {
    this.unit.requireWritable();
    this.health.setInvulnerable(ticks);
  }

  /**
   * A stat, including buffs and debuffs: one of its own `stats`, `maxHp`, `armour`, `attack`, `resistance.<tag>`, a
   * resource's `<name>.max` or `<name>.regen`, or a multiplier: `speed`, `attackSpeed`, `damage` or `vulnerability`.
   */
  stat(name: string): number {
    if (name === 'maxHp' || name === 'armour') return this[name];
    return this.statuses.apply(name, this.stats?.bases.get(name) ?? this.#kindBaseOf(name));
  }

  /** Sets a stat's base. For a change that you can remove or display, apply a permanent status instead. */
  setStat(name: string, base: number): void {
    if (name === 'maxHp' || name === 'armour') return void (this[name] = base);
    this.#kindBaseOf(name);
    check(statValue, base, `The stat "${name}"`);
    this.#ownStats.bases.set(name, base);
    this.updateColumns();
  }

  /** The current amount of one of its `resources`. */
  resource(name: string): number {
    lookUp(this.unit.traits.resources, 'resource', name);
    return this.stats!.amountOf(name);
  }

  /** Sets a resource, clamped between 0 and its maximum. Lowering it delays regeneration, as paying a cost does. */
  setResource(name: string, amount: number): void {
    lookUp(this.unit.traits.resources, 'resource', name);
    this.#ownStats.setAmount(name, requireFinite(amount, `The amount of ${name}`));
  }

  /** @internal The base damage of an attack that gives none. One written in code has none, unless this has an `attack`. */
  attackStatFor({ id }: Attack): number {
    const hasOwn = this.unit.traits.stats.has('attack') || this.stats?.bases.has('attack');
    return hasOwn || id !== undefined ? clamp(this.stat('attack'), 0, MAX_AMOUNT) : 0;
  }

  /** @internal */
  resistanceTo(tag: string): number {
    const base = this.unit.traits.resistances.get(tag) ?? 0;
    if (!this.#isModified && !this.stats?.bases.size) return base;
    const name = RESISTANCE + tag;
    return Math.min(1, this.statuses.apply(name, this.stats?.bases.get(name) ?? base));
  }

  /** @internal */
  get resolver(): DamageFormula {
    return (this.unit.combat ?? this.unit.requireCombat('Damage')).services.resolver;
  }

  /** @internal */
  get wholeDamage(): boolean {
    return this.unit.traits.wholeDamage;
  }

  /** @internal Invulnerable for another reason than its ticks. */
  abstract get isShielded(): boolean;

  /** @internal */
  get invulnerableTicks(): number {
    return this.unit.get(Column.invulnerableTicks);
  }

  /** @internal */
  set invulnerableTicks(ticks: number) {
    this.unit.set(Column.invulnerableTicks, ticks);
  }

  /** @internal */
  keepHpIn(store: HpStore): void {
    if (store !== this.store) this.unit.set(Column.hp, 0);
    this.store = store;
  }

  /** @internal Its store's maximum HP has changed. */
  noteStore(): void {
    this.#addedMaxHp = this.#maxHpFromStatuses;
    if (this.#isModified) this.setCurrentHp(this.currentHp);
  }

  /** @internal */
  rename(actorId: string): void {
    this.#actorId = actorId;
  }

  /** @internal Brings the columns that follow from its statuses and stance up to date. */
  abstract updateColumns(): void;

  /** @internal Returns how many quiet ticks were left. */
  endQuiet(): number {
    const left = this.unit.get(Column.quietTicks);
    this.unit.set(Column.quietTicks, 0);
    return left;
  }

  /** @internal A status that raises its maximum HP heals it by as much. */
  noteStatuses(): void {
    const { held } = this.statuses;
    const wasModified = this.#isModified;
    this.#isModified = held.some(({ status }) => (status.add ?? status.multiply) !== undefined);
    this.updateColumns();
    this.unit.noteStatuses();
    if (!wasModified && !this.#isModified) return;
    const added = this.#maxHpFromStatuses;
    const gain = added - this.#addedMaxHp;
    this.#addedMaxHp = added;
    // Beside a huge base, a small loss rounds to no change.
    if ((gain !== 0 || this.currentHp > this.maxHp) && this.isAlive && !(this.unit.id > 0 && this.unit.isRemoved))
      this.setCurrentHp(this.currentHp + Math.max(0, gain));
  }

  get #baseMaxHp(): number {
    return this.store ? this.store.maxHp : this.unit.get(Column.maxHp);
  }

  get #maxHpFromStatuses(): number {
    return this.maxHp - this.#baseMaxHp || 0;
  }

  get #ownStats(): Stats {
    this.unit.requireWritable();
    return (this.stats ??= new Stats(this));
  }

  #kindBaseOf(name: string): number {
    const { traits, combat } = this.unit;
    const base = traits.stats.get(name);
    if (base !== undefined) return base;
    requireStat(name, traits.stats.keys());
    if (name === 'attack') return combat?.balance.start.attack ?? 0;
    return name.startsWith(RESISTANCE) ? (traits.resistances.get(name.slice(RESISTANCE.length)) ?? 0) : 0;
  }

  #setOwn(column: Column, value: number): void {
    if (this.store) throw new ScabbardError('INVALID_ARGUMENT', "The player's max HP and armour are the run's.");
    this.unit.requireWritable();
    this.unit.set(column, value);
  }
}
