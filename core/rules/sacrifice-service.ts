// A preview applies the card to a clone of the state, so it always matches the result.
import type { EventBus } from '../foundation/event-bus.js';
import { clamp } from '../foundation/maths.js';
import type { Rules } from '../foundation/rules-version.js';
import { type BalanceConfig, requireBalance } from './balance.js';
import type { RunState, RunStateView } from './run-state.js';
import { LARGEST_STAT } from './run-state-snapshot.js';
import { type Sacrifice, type SacrificeFields, sacrificeSchema, validateSacrifice } from './sacrifice.js';
import { deltasOf, SacrificeResult, sacrificeStatsOf } from './sacrifice-result.js';
import { termsOf } from './sacrifice-terms.js';
import { explainRefusal, explainTrade, previewTextOf, type Trade, warningsOf } from './sacrifice-wording.js';

function payCost(state: RunState, card: Sacrifice): void {
  if (card.costMaxHpMultiplier < 1) state.scaleMaxHp(card.costMaxHpMultiplier);
  if (card.costMaxStaminaMultiplier < 1) state.scaleMaxStamina(card.costMaxStaminaMultiplier);
  if (card.costArmourMultiplier < 1) state.setArmour(state.armour * card.costArmourMultiplier);
  if (card.costStaminaRecoveryMultiplier < 1) {
    state.setStaminaRecovery(state.staminaRecovery * card.costStaminaRecoveryMultiplier);
  }
  for (const lock of card.costStructuralLocks) state.addStructuralLock(lock);
  for (const tax of card.costActionTaxes) state.addActionTax(tax);
}

/** Half of the largest, so that rounding cannot take a product past that. */
const STAT_BOUND = LARGEST_STAT / 2;

/** As much of a multiplier as keeps a stat from overflowing, or from underflowing to 0. */
function bounded(stat: number, multiplier: number): number {
  return clamp(multiplier, Math.min(1, 1 / STAT_BOUND / stat), Math.max(1, STAT_BOUND / stat));
}

function grantReward(state: RunState, card: Sacrifice, gain: number, rules: Rules | undefined): void {
  const factor = (stat: number, multiplier: number) =>
    rules?.has('boundedStats') ? bounded(stat, multiplier) : multiplier;
  state.addAdditive(card.rewardAdditive);
  if (card.rewardGenericMore) state.multiplyMore(factor(state.moreProduct, 1 + gain));
  state.addCritRate(card.rewardCritRate);
  state.addCritDamage(card.rewardCritDamage);
  state.multiplyAttackSpeed(factor(state.attackSpeed, card.rewardAttackSpeedMultiplier));
}

/** Why the run cannot take the card, if it cannot. */
function objectionTo(card: Sacrifice, state: RunStateView): string | undefined {
  const { displayName: name, exclusiveGroup: group, prerequisiteMinSacrifices: needed } = card;
  const { sacrificeHistory: taken, exclusions } = state;
  const { caps } = state.balance;
  if (taken.includes(card.id)) return `${name} is already taken.`;
  if (taken.length < needed) return `${name} has a prerequisite: ${needed} taken before it, not ${taken.length}.`;
  if (group && exclusions.usedGroups.includes(group)) return `A card of the group "${group}" is already taken.`;
  if (exclusions.bannedCards.includes(card.id) || card.bannedWith.some((id) => taken.includes(id))) {
    return `${name} is banned with a card already taken.`;
  }
  if (new Set([...state.structuralLocks, ...card.costStructuralLocks]).size > caps.locks) {
    return `${name} would pass the limit of ${caps.locks} locks.`;
  }
  if (new Set([...state.actionTaxes, ...card.costActionTaxes]).size > caps.taxes) {
    return `${name} would pass the limit of ${caps.taxes} taxes.`;
  }
  const trial = state.clone();
  payCost(trial, card);
  return trial.integrity < state.integrity ? undefined : `${name} would not lower integrity: nothing is left to give.`;
}

function refusal(state: RunStateView, fields: Partial<SacrificeFields> | undefined, reason: string): SacrificeResult {
  const stats = sacrificeStatsOf(state);
  return new SacrificeResult({
    ok: false,
    definitionId: typeof fields?.id === 'string' ? fields.id : '',
    failureReason: reason,
    before: stats,
    after: stats,
    deltas: deltasOf(stats, stats),
    gain: 0,
    costScore: 0,
    imbalanceDelta: 0,
    warnings: [],
    previewText: '',
    calculation: explainRefusal(typeof fields?.displayName === 'string' ? fields.displayName : 'A card', reason, stats),
  });
}

/** Previews and applies sacrifice cards, which trade defensive stats for damage. It draws no random number. */
export class SacrificeService {
  readonly #balance: BalanceConfig;
  readonly #events: EventBus | undefined;
  readonly #rules: Rules | undefined;
  /** A frozen card is checked once, because an offer asks about every card there is. */
  readonly #checked = new WeakMap<SacrificeFields, Sacrifice>();

  constructor(balance: BalanceConfig, events?: EventBus);
  /** @internal For a run, whose stats must fit in its snapshot. */
  constructor(balance: BalanceConfig, events: EventBus, rules: Rules);
  constructor(balance: BalanceConfig, events?: EventBus, rules?: Rules) {
    this.#rules = rules;
    this.#balance = requireBalance(balance);
    this.#events = events;
  }

  /** Whether `apply` would take the card. The reason is empty if it would. */
  canOffer(state: RunStateView, card: SacrificeFields): { readonly ok: boolean; readonly reason: string } {
    const admitted = this.#admit(state, card);
    return typeof admitted === 'string' ? { ok: false, reason: admitted } : { ok: true, reason: '' };
  }

  /** Exactly what `apply` would return, with the state left untouched. */
  preview(state: RunStateView, card: SacrificeFields): SacrificeResult {
    return this.#sacrifice(state.clone(), card, 'sacrifice_previewed');
  }

  /** Takes the card. A refusal is a result that is not `ok`; it changes nothing and publishes nothing. */
  apply(state: RunState, card: SacrificeFields): SacrificeResult {
    return this.#sacrifice(state, card, 'sacrifice_applied');
  }

  #sacrifice(
    state: RunState,
    fields: SacrificeFields,
    event: 'sacrifice_previewed' | 'sacrifice_applied',
  ): SacrificeResult {
    const card = this.#admit(state, fields);
    if (typeof card === 'string') return refusal(state, fields, card);

    const trade = state.atomically(() => this.#trade(state, card));
    const { before, after, deltas, gain, costScore, imbalanceDelta } = trade;
    const worth = { definitionId: card.id, gain, costScore, imbalanceDelta };
    this.#events?.publish(event, {
      ...worth,
      integrityBefore: before.integrity,
      integrityAfter: after.integrity,
      dpsBefore: before.dpsEstimate,
      dpsAfter: after.dpsEstimate,
    });
    return new SacrificeResult({
      ok: true,
      ...worth,
      failureReason: '',
      before,
      after,
      deltas,
      warnings: warningsOf(card, trade, this.#balance),
      previewText: previewTextOf(card, trade),
      calculation: explainTrade(card, trade, this.#balance),
    });
  }

  #trade(state: RunState, card: Sacrifice): Trade {
    const before = sacrificeStatsOf(state);
    payCost(state, card);
    const terms = termsOf(card, before, state, this.#balance);
    grantReward(state, card, terms.gain, this.#rules);
    state.addImbalance(terms.imbalanceDelta);
    state.recordSacrifice(card.id, card.tags, card);
    const after = sacrificeStatsOf(state);
    return { ...terms, before, after, deltas: deltasOf(before, after) };
  }

  /** The card with its defaults, or the reason why it is refused. */
  #admit(state: RunStateView, fields: SacrificeFields): Sacrifice | string {
    const card = this.#checked.get(fields) ?? sacrificeSchema.safeParse(fields).data;
    if (!card) return `The card is not valid: ${validateSacrifice(fields).join('; ')}.`;
    if (Object.isFrozen(fields)) this.#checked.set(fields, card);
    return objectionTo(card, state) ?? card;
  }
}
