import { DamageFormula, type RollProvider } from '../combat/formula.js';
import type { Damageable, DamageContext } from '../foundation/damage.js';
import { type BalanceConfig, requireBalance } from './balance.js';
import type { OffenceSnapshot } from './stats.js';

/** The damage formula, with a checked balance and the context of a run's player. */
export class CombatResolver extends DamageFormula<BalanceConfig> {
  /** @param rollProvider Without one, only `forceCrit` and `critRoll` can make a hit critical. */
  constructor(balance: BalanceConfig, rollProvider?: RollProvider) {
    super(requireBalance(balance), rollProvider);
  }

  /**
   * The context of one of the player's hits.
   * @param state A `RunState`, or its read-only view.
   * @param target Omit it for no armour, or when the target will fill in its own fields.
   */
  playerAttackContext(
    state: OffenceSnapshot & { readonly isGuttering: boolean },
    target?: Pick<Damageable, 'actorId' | 'armour' | 'currentHp'>,
    skillMultiplier = 1,
  ): DamageContext {
    return {
      sourceId: 'player',
      baseDamage: state.attack,
      skillMultiplier,
      additiveModifiers: [state.additiveSum],
      moreModifiers: [state.moreProduct - 1],
      conditionalModifiers: state.isGuttering ? [this.balance.guttering.damageBonus] : [],
      critRate: state.critRate,
      critDamage: state.critDamage,
      targetId: target?.actorId,
      targetArmour: target?.armour,
      targetCurrentHp: target?.currentHp,
    };
  }
}
