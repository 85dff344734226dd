// A trade in words. Every figure here is read from the trade itself, never worked out a second time.
import { type BalanceConfig, STRUCTURAL_STATS } from './balance.js';
import { type Calculation, readable } from './calculation.js';
import type { Sacrifice } from './sacrifice.js';
import type { SacrificeDeltas, SacrificeStats } from './sacrifice-result.js';
import type { Terms } from './sacrifice-terms.js';

export interface Trade extends Terms {
  readonly before: SacrificeStats;
  readonly after: SacrificeStats;
  readonly deltas: SacrificeDeltas;
}

const STAT_NAMES = {
  maxHp: 'Maximum HP',
  maxStamina: 'Maximum stamina',
  armour: 'Armour',
  staminaRecovery: 'Stamina recovery',
} as const;

export function warningsOf(card: Sacrifice, { before, after, deltas }: Trade, balance: BalanceConfig): string[] {
  const { floors, caps, softCaps } = balance;
  const diminished = (stat: string) => `${stat} is past its soft cap, and gains less.`;
  const checks: [applies: boolean, warning: string][] = [
    ...STRUCTURAL_STATS.map((stat): [boolean, string] => [
      deltas[stat] < 0 && after[stat] === floors[stat],
      `${STAT_NAMES[stat]} falls to its floor of ${readable(floors[stat])}.`,
    ]),
    [deltas.structuralLocks.length > 0 && after.structuralLocks.length === caps.locks, 'No more locks can follow.'],
    [deltas.actionTaxes.length > 0 && after.actionTaxes.length === caps.taxes, 'No more taxes can follow.'],
    [deltas.imbalance > 0 && after.imbalance === caps.imbalance, 'Imbalance reaches its limit.'],
    [card.rewardCritRate > 0 && after.critRate === caps.critRate, 'Crit rate is at its cap.'],
    [card.rewardCritDamage > 0 && after.critDamage > softCaps.critDamage.knee, diminished('Crit damage')],
    [card.rewardAttackSpeedMultiplier > 1 && after.attackSpeed > softCaps.attackSpeed.knee, diminished('Attack speed')],
    [card.rewardGenericMore && after.moreProduct > softCaps.more.knee, diminished('The damage multiplier')],
    [before.isGuttering && !after.isGuttering, 'Guttering ends, and its damage bonus with it.'],
  ];
  return checks.filter(([applies]) => applies).map(([, warning]) => warning);
}

/** Fills places such as `{after.maxHp}` and `{gain%}`. One that names no number stays as it was written. */
export function previewTextOf(card: Sacrifice, trade: Trade): string {
  if (!card.previewTemplate) return card.shortText;
  return card.previewTemplate.replace(
    /\{(?:(before|after|deltas)\.)?(\w+)(%?)\}/g,
    (place, group: 'before' | 'after' | 'deltas' | undefined, name: string, percent: string) => {
      const value: unknown = Reflect.get(group ? trade[group] : trade, name);
      if (typeof value !== 'number') return place;
      return percent ? `${Math.round(value * 100)}%` : String(Number(value.toFixed(2)));
    },
  );
}

type Figure = {
  [Name in keyof SacrificeStats]: SacrificeStats[Name] extends number ? Name : never;
}[keyof SacrificeStats];

/** One line for each stat that a card names. Where a floor or a cap changed the result, the line says so. */
function sumsOf(card: Sacrifice, { before, after, gain }: Trade) {
  const sum = (label: string, stat: Figure, sign: '×' | '+', operand: number): string[] => {
    if (operand === (sign === '×' ? 1 : 0)) return [];
    const plain = sign === '×' ? before[stat] * operand : before[stat] + operand;
    const limited = Math.abs(plain - after[stat]) < 1e-9 ? '' : `, which its limit makes ${readable(after[stat])}`;
    return [`${label}: ${readable(before[stat])} ${sign} ${readable(operand)} = ${readable(plain)}${limited}`];
  };
  const count = (label: string, kind: 'structuralLocks' | 'actionTaxes') =>
    after[kind].length > before[kind].length ? [`${label}: ${before[kind].length} → ${after[kind].length}`] : [];
  return {
    costs: [
      ...sum('max HP', 'maxHp', '×', card.costMaxHpMultiplier),
      ...sum('max stamina', 'maxStamina', '×', card.costMaxStaminaMultiplier),
      ...sum('armour', 'armour', '×', card.costArmourMultiplier),
      ...sum('stamina recovery', 'staminaRecovery', '×', card.costStaminaRecoveryMultiplier),
      ...count('actions lost', 'structuralLocks'),
      ...count('actions taxed', 'actionTaxes'),
    ],
    rewards: [
      ...sum('multiplier', 'moreProduct', '×', card.rewardGenericMore ? 1 + gain : 1),
      ...sum('damage bonus', 'additiveSum', '+', card.rewardAdditive),
      ...sum('crit chance', 'critRate', '+', card.rewardCritRate),
      ...sum('crit damage', 'critDamage', '+', card.rewardCritDamage),
      ...sum('attack speed', 'attackSpeed', '×', card.rewardAttackSpeedMultiplier),
    ],
  };
}

/** Only a card with `rewardGenericMore` is paid its gain, so only that card shows how the gain comes about. */
function ruleOf(card: Sacrifice, { after, strengthGain, quality, gain }: Trade, balance: BalanceConfig) {
  if (!card.rewardGenericMore) {
    const relation = "This card's reward does not depend on integrity.";
    return { relation, equation: 'after = before × cost', steps: [] };
  }
  const { base, scale, exponent } = balance.gain;
  const curve = (integrity: string) => `(${base} + ${scale} × (1 − ${integrity})^${exponent})`;
  return {
    relation:
      'The less integrity is left, the more it gains. Its worth comes from its strength, and its quality from tags already held.',
    equation: `gain = worth × ${curve('integrity')} × quality`,
    steps: [`gain: ${strengthGain} × ${curve(readable(after.integrity))} × ${readable(quality)} = ${readable(gain)}`],
  };
}

export function explainTrade(card: Sacrifice, trade: Trade, balance: BalanceConfig): Calculation {
  const { before, after, strengthGain, quality, gain, costScore, imbalanceDelta } = trade;
  const change = (stat: Figure) => `${readable(before[stat])} → ${readable(after[stat])}`;
  const signals = { strength: card.strength, g: strengthGain, integrity: after.integrity, quality };
  const { costs, rewards } = sumsOf(card, trade);
  const { relation, equation, steps } = ruleOf(card, trade, balance);
  return {
    scene: `${card.displayName} is laid on the altar.`,
    relation,
    signals: Object.entries({ ...signals, gain, costScore, imbalanceDelta }).map(([label, value]) => ({
      label,
      value,
    })),
    equation,
    steps: [
      ...costs,
      `integrity: ${change('integrity')}`,
      ...steps,
      ...rewards,
      ...(after.dpsEstimate === before.dpsEstimate ? [] : [`estimated DPS: ${change('dpsEstimate')}`]),
    ],
    result: { label: 'dpsEstimate', value: after.dpsEstimate },
    verdict: `DPS ${change('dpsEstimate')}, for integrity ${change('integrity')}.`,
  };
}

export function explainRefusal(name: string, reason: string, stats: SacrificeStats): Calculation {
  return {
    scene: `${name} is laid on the altar.`,
    relation: 'A card that is refused changes nothing.',
    signals: [{ label: 'integrity', value: stats.integrity }],
    equation: 'after = before',
    steps: [reason],
    result: { label: 'dpsEstimate', value: stats.dpsEstimate },
    verdict: `Refused. ${reason}`,
  };
}
