// A unit's named numbers. A stat has a base, which statuses add to and multiply. A resource is spent, and refills.
import * as v from 'valibot';
import { lookUp } from '../foundation/lookup.js';
import { clamp } from '../foundation/maths.js';
import { amount, type Checked, fields, list, number, text, ticks } from '../foundation/options.js';
import { TICK_RATE } from '../foundation/vocabulary.js';
import type { UnitVitals } from './unit-vitals.js';

/** Something that is spent and refills, such as mana. It begins full. */
export interface ResourceOptions {
  readonly max: number;
  /** Regained each second. Default: 0. */
  readonly regen?: number;
  /** How long regeneration waits after any is spent. Default: 0. */
  readonly delayTicks?: number;
}

const MULTIPLIERS = ['speed', 'attackSpeed', 'damage', 'vulnerability'];

/** @internal Every unit has these, and a `resistance.<tag>` for any tag. */
export const BUILT_IN_STATS = ['maxHp', 'armour', 'attack', ...MULTIPLIERS];

/** @internal */
export const RESISTANCE = 'resistance.';

/** @internal Keeps every product of stats finite. */
export const MAX_STAT = 1e15;

/** @internal */
export const statValue = number(-MAX_STAT, MAX_STAT);

/** @internal */
export const resourceOptions = fields({
  max: amount,
  regen: v.optional(amount, 0),
  delayTicks: v.optional(ticks(), 0),
});

/** @internal A resource's `max` and `regen` are stats, such as `mana.max`. */
export function baseStatsOf(
  stats: Readonly<Record<string, number>> = {},
  resources: Readonly<Record<string, ResourceOptions>> = {},
): ReadonlyMap<string, number> {
  const ofResources = Object.entries(resources).flatMap(([name, { max, regen = 0 }]) => [
    [`${name}.max`, max] as const,
    [`${name}.regen`, regen] as const,
  ]);
  return new Map([...MULTIPLIERS.map((name) => [name, 1] as const), ...Object.entries(stats), ...ofResources]);
}

/** @internal */
export function requireStat(name: string, added: Iterable<string>): void {
  if (typeof name === 'string' && (name.startsWith(RESISTANCE) || BUILT_IN_STATS.includes(name))) return;
  const known = [...added, ...BUILT_IN_STATS, `${RESISTANCE}<tag>`];
  lookUp(new Map(known.map((each) => [each, true])), 'stat', name);
}

interface Pool {
  amount: number;
  delay: number;
}

/** @internal */
export const savedStats = fields({
  bases: list(v.strictTuple([text, statValue])),
  resources: list(v.strictTuple([text, number(0), ticks()])),
  barrier: number(0),
});

/** @internal What a unit has beyond its columns. Most of a horde never needs one. */
export class Stats {
  /** Takes damage ahead of HP. */
  barrier = 0;
  /** Those that have been set, instead of the kind's. */
  readonly bases = new Map<string, number>();
  readonly #pools = new Map<string, Pool>();
  readonly #health: UnitVitals;

  constructor(health: UnitVitals) {
    this.#health = health;
    for (const name of health.unit.traits.resources.keys())
      this.#pools.set(name, { amount: this.#baseMax(name), delay: 0 });
  }

  amountOf(resource: string): number {
    return Math.min(lookUp(this.#pools, 'resource', resource).amount, this.#maxOf(resource));
  }

  /** Keeps it between 0 and its maximum. Less than before puts its regeneration off. */
  setAmount(resource: string, amount: number): void {
    const pool = lookUp(this.#pools, 'resource', resource);
    if (amount < this.amountOf(resource))
      pool.delay = this.#health.unit.traits.resources.get(resource)!.delayTicks ?? 0;
    pool.amount = clamp(amount, 0, this.#maxOf(resource));
  }

  tick(): void {
    for (const [name, pool] of this.#pools) {
      if (pool.delay > 0) pool.delay--;
      else pool.amount = clamp(pool.amount + this.#health.stat(`${name}.regen`) / TICK_RATE, 0, this.#maxOf(name));
    }
  }

  /** Nothing, if it is as a new one would be. */
  snapshot(): Checked<typeof savedStats> | undefined {
    const resources = [...this.#pools]
      .filter(([name, { amount, delay }]) => delay > 0 || amount !== this.#baseMax(name))
      .map(([name, { amount, delay }]): [string, number, number] => [name, amount, delay]);
    const bases = [...this.bases].sort(([a], [b]) => (a < b ? -1 : 1));
    return this.barrier + bases.length + resources.length > 0 ? { bases, resources, barrier: this.barrier } : undefined;
  }

  restore({ bases, resources, barrier }: Checked<typeof savedStats>): this {
    for (const [name, base] of bases) this.bases.set(name, base);
    for (const [name, amount, delay] of resources) if (this.#pools.has(name)) this.#pools.set(name, { amount, delay });
    this.barrier = barrier;
    return this;
  }

  #baseMax(resource: string): number {
    return this.#health.unit.traits.stats.get(`${resource}.max`)!;
  }

  #maxOf(resource: string): number {
    return Math.max(0, this.#health.stat(`${resource}.max`));
  }
}
