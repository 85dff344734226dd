// The one path of damage. A strike goes: statuses and timed modifiers feed the context, the target's Health asks the
// formula, events record it, statuses land, triggers answer.
// Contexts grow by Object.assign, because a spread that adds a key costs V8 more than all the rest of a strike.
import type { DamageContext, DamageResult } from '../foundation/damage.js';
import type { EventBus } from '../foundation/event-bus.js';
import type { RNGService } from '../foundation/rng-service.js';
import type { Rules } from '../foundation/rules-version.js';
import type { WorkMeter } from '../foundation/work-meter.js';
import { type Library, statusIn } from './attack.js';
import type { CombatBalance } from './balance.js';
import type { Combatant, Credit, Dealer, Perks } from './combatant.js';
import { Countdowns } from './countdowns.js';
import { type Infliction, runOpcode } from './opcodes.js';
import type { HeldStatus, Status } from './statuses.js';
import { type Occasion, Triggers } from './triggers.js';

/** What goes with a strike, besides its numbers. */
export interface StrikeOptions {
  /** The attack or card that gets the credit. Without it, the source does. */
  readonly cause?: string;
  /** Whose statuses bear on the damage, whom `hurt` triggers answer, and whom the `damaged` event names. */
  readonly attacker?: Combatant | undefined;
  /** Statuses for the target, if the strike lands. */
  readonly inflicts?: readonly Infliction[] | undefined;
  /** @internal */
  readonly depth?: number;
  /** @internal Whom the `damaged` event names, if not the attacker. */
  readonly dealer?: Dealer;
  /** @internal Damage over time is no hit: of all triggers, only `kill` answers it. */
  readonly isOverTime?: boolean;
}

/** @internal A status by its id, or defined on the spot. */
export interface AnyInfliction {
  readonly status: string | Status;
  readonly stacks: number;
}

type AnyStrikeOptions = Omit<StrikeOptions, 'inflicts'> & { readonly inflicts?: readonly AnyInfliction[] | undefined };

/** @internal */
export interface DamageServices {
  readonly balance: CombatBalance;
  readonly library: Library;
  readonly events: EventBus;
  readonly rng: RNGService;
  readonly rules: Rules;
  readonly work: WorkMeter;
}

/** @internal The source of damage that names none. */
export const NO_SOURCE = 'world';

/** Lands damage and statuses on combatants, runs triggers, and reports it all on the bus. */
export class DamagePath {
  /** @internal */
  readonly services: DamageServices;
  /** @internal */
  readonly perks: Perks | undefined;
  /** @internal */
  protected readonly triggers: Triggers;
  /** @internal The conditional modifiers that triggers have given the holder of the perks. */
  protected readonly timedModifiers = new Countdowns();

  /** @internal */
  constructor(services: DamageServices, perks?: Perks) {
    this.services = services;
    this.perks = perks;
    this.triggers = new Triggers(services);
  }

  /** Lands one hit: the damage, its events and statuses, then the triggers that answer it. */
  strike(target: Combatant, context: DamageContext, options?: StrikeOptions): DamageResult;
  /** @internal */
  strike(target: Combatant, context: DamageContext, options: AnyStrikeOptions): DamageResult;
  strike(target: Combatant, context: DamageContext, options: AnyStrikeOptions = {}): DamageResult {
    const unit = target.combatUnit;
    if (unit?.combat?.isHolding === false) return unit.combat.hold(() => this.strike(target, context, options));

    const { events } = this.services;
    const { attacker } = options;
    const sourceId = context.sourceId ?? NO_SOURCE;
    const cause = options.cause ?? sourceId;
    const hpBefore = target.currentHp;
    const result = target.health.receiveDamage(this.#withModifiers(context, target, attacker));
    const { actorId: targetId, x, y } = target;
    if (result.rejected) {
      events.publish('hit_rejected', { sourceId, targetId, cause, x, y, reason: result.rejected });
      return result;
    }

    const { rawDamage, finalDamage, isCritical, isLethal } = result;
    const credit = { sourceId, cause, depth: options.depth ?? 0 };
    const tags = context.tags ?? [];
    const hit = { sourceId, targetId, cause, x, y, rawDamage, finalDamage, isCritical, isLethal, tags };
    events.publish(target.team === 'enemy' ? 'hit_dealt' : 'hit_taken', hit);
    this.count(target, cause, hpBefore - target.currentHp);
    if (isLethal) this.reportDeath(target, credit);
    unit?.health.reportDamage(result, credit, options.dealer ?? (attacker && { source: attacker }));
    target.onDamaged?.(result, credit);
    for (const infliction of options.inflicts ?? []) this.inflict(target, infliction, credit);

    const { depth } = credit;
    const isHit = !options.isOverTime;
    if (this.#holdsPerks(targetId)) {
      if (isHit && finalDamage > 0) this.answer({ on: 'hurt', target: attacker, tags, depth });
    } else if (this.#holdsPerks(sourceId)) {
      if (isHit) this.answer({ on: 'hit', target, tags, depth });
      if (isCritical) this.answer({ on: 'crit', target, tags, depth });
      if (isLethal) this.answer({ on: 'kill', target, tags, depth });
    }
    return result;
  }

  /** Gives a living target a status, or more stacks of it. */
  applyStatus(target: Combatant, status: Status, stacks: number, credit: Credit): void {
    const { work, events } = this.services;
    const { statuses } = target;
    if (target.currentHp <= 0 || !work.effects.spend()) return;
    if (!statuses.stacksOf(status.id) && !work.allows('statuses', statuses.active.length + 1)) return;
    const held = statuses.add(status, stacks, credit);
    events.publish('status_applied', { targetId: target.actorId, statusId: status.id, stacks: held });
  }

  /** One tick of a combatant's statuses. Call it once a tick for each, after the tick's hits. Death ends them. */
  advanceStatuses(target: Combatant): void {
    const { statuses } = target;
    if (statuses.active.length === 0) return;
    statuses.advance(target, this.#dealOverTime);
    // A unit's end with the tick, since they still bear on what it hits until then.
    if (target.currentHp > 0) return;
    if (target.combatUnit) target.combatUnit.health.endStatuses();
    else statuses.clear();
  }

  /** Heals a combatant and says so on the bus. Returns the HP really restored. */
  heal(target: Combatant, amount: number): number {
    const healed = target.health.heal(amount);
    const { actorId, x, y } = target;
    if (healed > 0) this.services.events.publish('healed', { actorId, x, y, amount: healed });
    return healed;
  }

  /** @internal */
  inflict(target: Combatant, { status, stacks }: AnyInfliction, credit: Credit): void {
    this.applyStatus(target, statusIn(this.services.library, status), stacks, credit);
  }

  /** @internal Giving it again starts its time afresh. */
  addModifier(key: string, amount: number, ticks: number): void {
    const modifiers = this.timedModifiers;
    if (modifiers.has(key) || this.services.work.allows('modifiers', modifiers.size + 1))
      modifiers.set(key, ticks, amount);
  }

  /** @internal */
  reportDeath(target: Combatant, credit: Pick<Credit, 'sourceId' | 'cause'> | undefined): void {
    const { actorId, x, y, enemyId = null } = target;
    const { sourceId = null, cause = null } = credit ?? {};
    const { events } = this.services;
    target.combatUnit?.health.endStatuses();
    if (target.team === 'enemy') events.publish('enemy_died', { actorId, x, y, sourceId, cause, enemyId });
    else if (!this.isAlly(target)) events.publish('player_died', { actorId, x, y, sourceId, cause });
  }

  /** @internal A guard met a hit. */
  reportGuard(target: Combatant, { sourceId, cause }: Credit, parried: boolean, attacker: Combatant | undefined): void {
    const { actorId: targetId, x, y } = target;
    this.services.events.publish('hit_blocked', { sourceId, cause, targetId, x, y, parried });
    if (!this.#holdsPerks(targetId)) return;
    this.answer({ on: 'block', target: attacker, depth: 0 });
    if (parried) this.answer({ on: 'parry', target: attacker, depth: 0 });
  }

  /** @internal */
  tick(): void {
    this.triggers.tick();
    this.timedModifiers.tick();
  }

  /** @internal On the player's team, in a fight whose player is someone else. */
  protected isAlly({ team, actorId }: Combatant): boolean {
    return team === 'player' && this.perks?.field?.player !== undefined && !this.#holdsPerks(actorId);
  }

  /** @internal For whoever keeps a tally. */
  protected count(_target: Combatant, _cause: string, _hpLost: number): void {}

  /** @internal Fires the triggers that answer an occasion. */
  protected answer(occasion: Occasion): void {
    const { perks } = this;
    const field = perks?.field;
    const holder = field?.player;
    if (!perks || !field || !holder || holder.currentHp <= 0) return;
    this.triggers.raise(occasion, perks, ({ cause, key, trigger }) => {
      const credit = { sourceId: holder.actorId, cause, depth: occasion.depth + 1 };
      const firing = { path: this, perks, field, holder, target: occasion.target, credit };
      for (const [index, opcode] of trigger.do.entries()) runOpcode(opcode, firing, `${key}.${index}`);
    });
  }

  /** Made once, since a burning crowd would otherwise need a closure each on every tick. */
  readonly #dealOverTime = (target: Combatant, { status, stacks, credit }: HeldStatus): void => {
    if (target.currentHp <= 0 || !this.services.work.effects.spend()) return;
    const { sourceId, cause, depth } = credit;
    const bonuses = this.#holdsPerks(sourceId) && target.team === 'enemy' ? this.perks!.attackContext(target, 1) : {};
    const own = { baseDamage: status.baseDamage * stacks, critAllowed: false, tags: status.tags, sourceId };
    this.strike(target, Object.assign(bonuses, own), { cause, depth, isOverTime: true });
  };

  #holdsPerks(actorId: string | undefined): boolean {
    return actorId !== undefined && actorId === this.perks?.field?.player?.actorId;
  }

  #withModifiers(context: DamageContext, target: Combatant, attacker: Combatant | undefined): DamageContext {
    const hasPerks = this.#holdsPerks(context.sourceId) && target.team === 'enemy';
    const conditional = hasPerks ? this.timedModifiers.values : [];
    const fromStatuses = (hasPerks ? this.perks?.field?.player : attacker)?.statuses.modifier('damage') ?? 0;
    if (fromStatuses !== 0) conditional.push(fromStatuses);
    const exposure = target.statuses.modifier('vulnerability');
    if (conditional.length === 0 && exposure === 0) return context;
    return Object.assign({}, context, {
      conditionalModifiers: [...(context.conditionalModifiers ?? []), ...conditional],
      vulnerability: (context.vulnerability ?? 1) * Math.max(0, 1 + exposure),
    });
  }
}
