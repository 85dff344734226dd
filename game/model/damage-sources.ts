import type { DamageTally } from 'excalibur-scabbard/core';
import type { Names } from './names.js';

export interface DamageSource {
  readonly name: string;
  readonly damage: number;
}

/** Largest first, in at most `most` rows. Causes of one name share a row, and the rows add up to the whole. */
export function damageSources(rows: DamageTally['dealt'], names: Names, most: number): DamageSource[] {
  const totals = new Map<string, number>();
  for (const { cause, damage } of rows) totals.set(names.cause(cause), (totals.get(names.cause(cause)) ?? 0) + damage);
  const sources = [...totals].map(([name, damage]) => ({ name, damage })).sort((a, b) => b.damage - a.damage);
  if (sources.length <= most) return sources;
  const rest = sources.splice(most - 1);
  return [...sources, { name: `${rest.length} others`, damage: rest.reduce((sum, { damage }) => sum + damage, 0) }];
}
