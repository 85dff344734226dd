// Stats as lines of text. A trade's lines are read from its preview, and never worked out a second time.
import type { BalanceConfig, SacrificeResult, SacrificeStats } from 'excalibur-scabbard/core';
import { decimal, percent } from './figures.js';

type StatName = {
  [Name in keyof SacrificeStats]: SacrificeStats[Name] extends number ? Name : never;
}[keyof SacrificeStats];

/** Writes a value, with this many more decimal places than usual. */
type Format = (value: number, extraPlaces: number) => string;

const plain: Format = (value, extra) => decimal(value, 1 + extra);
const times: Format = (value, extra) => `×${decimal(value, 2 + extra)}`;

const STATS: readonly { name: StatName; label: string; format: Format }[] = [
  { name: 'dpsEstimate', label: 'Damage per second', format: plain },
  { name: 'additiveSum', label: 'Damage bonus', format: (value, extra) => `+${percent(value, extra)}` },
  { name: 'moreProduct', label: 'Multiplier', format: times },
  { name: 'critRate', label: 'Crit chance', format: percent },
  { name: 'critDamage', label: 'Crit damage', format: times },
  { name: 'attackSpeed', label: 'Attack speed', format: times },
  { name: 'maxHp', label: 'Max health', format: decimal },
  { name: 'maxStamina', label: 'Max stamina', format: decimal },
  { name: 'armour', label: 'Armour', format: plain },
  { name: 'staminaRecovery', label: 'Stamina recovery', format: (value, extra) => `${plain(value, extra)}/s` },
];

const MOST_EXTRA_PLACES = 2;

export interface Change {
  readonly label: string;
  readonly before: string;
  readonly after: string;
}

/** A small change gets more decimal places, so that it never reads "10 → 10". */
function changeOf(label: string, format: Format, before: number, after: number): Change {
  let extra = 0;
  while (extra < MOST_EXTRA_PLACES && format(before, extra) === format(after, extra)) extra++;
  return { label, before: format(before, extra), after: format(after, extra) };
}

export function eliteChance(imbalance: number, balance: BalanceConfig): number {
  return Math.min(1, imbalance / balance.elite.imbalanceDivisor);
}

/** Every stat that a trade moves, sorted by whether the player is the better for it. */
export function changesOf(trade: SacrificeResult, balance: BalanceConfig): { gains: Change[]; losses: Change[] } {
  const { before, after, deltas } = trade;
  const moved = (sign: number) =>
    STATS.filter(({ name }) => Math.sign(deltas[name]) === sign).map(({ name, label, format }) =>
      changeOf(label, format, before[name], after[name]),
    );
  const losses = moved(-1);
  if (deltas.imbalance > 0) {
    const chance = ({ imbalance }: SacrificeStats) => eliteChance(imbalance, balance);
    losses.push(changeOf('Chance of elites', percent, chance(before), chance(after)));
  }
  return { gains: moved(1), losses };
}
