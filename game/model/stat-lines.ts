// Stats as lines of text. A trade's lines are read from its preview, and never worked out a second time.
import {
  type BalanceConfig,
  type RunStateView,
  type SacrificeResult,
  type SacrificeStats,
  sacrificeStatsOf,
} from 'excalibur-scabbard/core';
import { decimal, percent } from './figures.js';

type StatName = {
  [Name in keyof SacrificeStats]: SacrificeStats[Name] extends number ? Name : never;
}[keyof SacrificeStats];

/** Writes a value, with this many more decimal places than usual. */
type Format = (value: number, extraPlaces: number) => string;

const plain: Format = (value, extra) => decimal(value, (value < 1 ? 2 : 1) + extra);
const times: Format = (value, extra) => `×${decimal(value, 2 + extra)}`;
const share: Format = (value, extra) => percent(value, 1 + extra);

const STATS: readonly { name: StatName; icon: string; label: string; format: Format }[] = [
  { name: 'dpsEstimate', icon: 'dps', label: 'Estimated DPS', format: plain },
  { name: 'additiveSum', icon: 'attack', label: 'Damage bonus', format: (value, extra) => `+${share(value, extra)}` },
  { name: 'moreProduct', icon: 'flame', label: 'Multiplier', format: times },
  { name: 'critRate', icon: 'crit', label: 'Crit chance', format: share },
  { name: 'critDamage', icon: 'heavy_attack', label: 'Crit damage', format: times },
  { name: 'attackSpeed', icon: 'speed', label: 'Attack speed', format: times },
  { name: 'maxHp', icon: 'hp', label: 'Max health', format: plain },
  { name: 'maxStamina', icon: 'stamina', label: 'Max stamina', format: plain },
  { name: 'armour', icon: 'armour', label: 'Armour', format: plain },
  {
    name: 'staminaRecovery',
    icon: 'slow',
    label: 'Stamina recovery',
    format: (value, extra) => `${plain(value, extra)}/s`,
  },
];

const ELITES = 'Chance of elites';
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

function eliteChance(imbalance: number, balance: BalanceConfig): number {
  return Math.min(1, imbalance / balance.elite.imbalanceDivisor);
}

/** Every stat that a card can move, written as a card writes it. */
export function statLinesOf(state: RunStateView): { icon: string; label: string; value: string }[] {
  const stats = sacrificeStatsOf(state);
  return [
    { icon: 'integrity', label: 'Integrity', value: share(stats.integrity, 0) },
    ...STATS.map(({ name, icon, label, format }) => ({ icon, label, value: format(stats[name], 0) })),
    { icon: 'elite', label: ELITES, value: share(eliteChance(stats.imbalance, state.balance), 0) },
  ];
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
    losses.push(changeOf(ELITES, share, chance(before), chance(after)));
  }
  return { gains: moved(1), losses };
}
