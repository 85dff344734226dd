// The run's effects on its player in a fight: stats, costs and cards' triggers. The player is the Arena's or an Actor.
import type { Battlefield, Perks } from '../combat/combatant.js';
import type { Trigger } from '../combat/status-definition.js';
import type { HeldTrigger } from '../combat/triggers.js';
import type { Damageable, DamageContext } from '../foundation/damage.js';
import type { EventBus } from '../foundation/event-bus.js';
import { TICK_RATE } from '../foundation/vocabulary.js';
import type { CombatResolver } from './combat-resolver.js';
import type { RunState } from './run-state.js';
import type { Sacrifice } from './sacrifice.js';

/** A sacrifice from a pack, with its triggers. */
export type Card = Omit<Sacrifice, 'triggers'> & { readonly triggers: Trigger[] };

type TaxKind = 'staminaMultiplier' | 'recoveryMultiplier';

/** @internal */
export interface PerkSources {
  readonly state: RunState;
  readonly resolver: CombatResolver;
  readonly events: EventBus;
  readonly registry: {
    readonly sacrifices: ReadonlyMap<string, Card>;
    readonly locks: ReadonlyMap<string, { readonly action: string }>;
    readonly taxes: ReadonlyMap<string, { readonly action: string } & Readonly<Record<TaxKind, number>>>;
  };
}

/** @internal */
export class PlayerPerks implements Perks {
  field: Battlefield | undefined;
  readonly #sources: PerkSources;
  #triggers: readonly HeldTrigger[] = [];
  #triggersFor: readonly string[] | undefined;

  constructor(sources: PerkSources) {
    this.#sources = sources;
  }

  /** In the order that their cards were taken. */
  get triggers(): readonly HeldTrigger[] {
    const { state, registry } = this.#sources;
    if (state.sacrificeHistory !== this.#triggersFor) {
      this.#triggersFor = state.sacrificeHistory;
      this.#triggers = state.sacrificeHistory.flatMap((cause) =>
        (registry.sacrifices.get(cause)?.triggers ?? []).map((trigger, i) => ({
          cause,
          key: `${cause}#${i}`,
          trigger,
        })),
      );
    }
    return this.#triggers;
  }

  get hpRatio(): number {
    return this.#sources.state.hpRatio;
  }

  get attackSpeed(): number {
    return this.#sources.state.effectiveAttackSpeed;
  }

  attackContext(target: Damageable, skillMultiplier: number): DamageContext {
    const { resolver, state } = this.#sources;
    const context = resolver.playerAttackContext(state, target, skillMultiplier);
    const player = this.field?.player;
    if (!player) return context;
    const baseDamage = Math.max(0, player.statuses.apply('attack', context.baseDamage));
    return Object.assign(context, { sourceId: player.actorId, baseDamage });
  }

  isLocked(action: string): boolean {
    const { state, registry } = this.#sources;
    return state.structuralLocks.some((id) => registry.locks.get(id)?.action === action);
  }

  /** The product of the taxes on an action. */
  taxOn(action: string, kind: TaxKind): number {
    const { state, registry } = this.#sources;
    const held = state.actionTaxes.map((id) => registry.taxes.get(id));
    return held.reduce((product, tax) => product * (tax?.action === action ? tax[kind] : 1), 1);
  }

  /** Returns the action's recovery multiplier. If it is locked or costs too much, emits `action_refused` instead. */
  pay(action: string, staminaCost: number): number | undefined {
    const { state, events } = this.#sources;
    const isLocked = this.isLocked(action);
    const isPaid = !isLocked && state.spendStamina(staminaCost * this.taxOn(action, 'staminaMultiplier'));
    if (isPaid) return this.taxOn(action, 'recoveryMultiplier');
    events.publish('action_refused', { action, reason: isLocked ? 'locked' : 'stamina' });
    return undefined;
  }

  restoreStamina(amount: number): void {
    this.#sources.state.restoreStamina(amount);
  }

  /** Recovers one tick of stamina, unless ticks of `delay` are left. Returns the remaining delay. */
  recoverStamina(delay: number): number {
    if (delay > 0) return delay - 1;
    this.#sources.state.regenerateStamina(1 / TICK_RATE);
    return 0;
  }
}
