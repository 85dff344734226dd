// The one path of damage. A strike goes: statuses and timed modifiers feed the context, the target's Health asks the
// formula, events record it, statuses land, triggers answer.
// Contexts grow by Object.assign, because a spread that adds a key costs V8 more than all the rest of a strike.
import { type DamageContext, type DamageDetails, type DamageResult, rejectedHit } from '../foundation/damage.js';
import type { EventBus } from '../foundation/event-bus.js';
import type { RNGService } from '../foundation/rng-service.js';
import type { Rules } from '../foundation/rules-version.js';
import type { WorkMeter } from '../foundation/work-meter.js';
import type { CombatBalance } from './balance.js';
import type { Combatant, Credit, Dealer, Perks } from './combatant.js';
import type { Combat } from './combat.js';
import { Countdowns } from './countdowns.js';
import { type Library, statusIn } from './library.js';
import type { Infliction, Status } from './status-definition.js';
import type { HeldStatus } from './statuses.js';
import { Triggers } from './triggers.js';
import { Column } from './unit-columns.js';

/** Options for `strike`. */
export interface StrikeOptions {
  /** The attack or card that gets the credit. Without it, the source does. */
  readonly cause?: string;
  /** The attacker. Its statuses affect the damage, `hurt` triggers target it, and the `damaged` event names it. */
  readonly attacker?: Combatant | undefined;
  /** Statuses for the target, if the strike lands. */
  readonly inflicts?: readonly Infliction[] | undefined;
  /** @internal */
  readonly depth?: number;
  /** @internal Whom the `damaged` event names, if not the attacker. */
  readonly dealer?: Dealer;
  /** @internal Damage over time is no hit: of all triggers, only `kill` answers it. */
  readonly isOverTime?: boolean;
  /** @internal The id of the status that deals it. */
  readonly status?: string;
  /** @internal It has been through the interceptors already. */
  readonly isIntercepted?: boolean;
  /** @internal The caller will not look at the result's `breakdown`, which is then left empty unless someone else can. */
  readonly isUnread?: boolean;
  /** @internal For the working. */
  readonly details?: DamageDetails | undefined;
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
  readonly triggers: Triggers;
  /** @internal The conditional modifiers that triggers have given the holder of the perks. */
  protected readonly timedModifiers = new Countdowns();

  /** @internal */
  constructor(services: DamageServices, perks?: Perks) {
    this.services = services;
    this.perks = perks;
    this.triggers = new Triggers(this);
  }

  /** Lands one hit: the damage, its events and statuses, then the triggers that answer it. */
  strike(target: Combatant, context: DamageContext, options?: StrikeOptions): DamageResult;
  /** @internal */
  strike(target: Combatant, context: DamageContext, options: AnyStrikeOptions): DamageResult;
  strike(target: Combatant, context: DamageContext, options: AnyStrikeOptions = {}): DamageResult {
    const unit = target.combatUnit;
    if (unit?.combat?.isHolding === false) return unit.combat.hold(() => this.strike(target, context, options));

    const { events } = this.services;
    const { attacker, dealer = attacker && { source: attacker }, depth = 0, status } = options;
    const combat = unit?.combat;
    const sourceId = context.sourceId ?? NO_SOURCE;
    const cause = options.cause ?? sourceId;
    const hpBefore = target.currentHp;
    const isHeard = unit?.health.hears('damaged');
    const isRead = !options.isUnread || isHeard !== false || this.services.library.opcodes.size > 0;
    const result =
      !options.isIntercepted && combat?.interceptors.watch(target)
        ? this.#receiveIntercepted(combat, target, context, options)
        : this.#receive(target, context, attacker, options.details, isRead);
    const { actorId: targetId, x, y } = target;
    if (result.rejected) {
      events.publish('hit_rejected', { sourceId, targetId, cause, x, y, reason: result.rejected });
      return result;
    }

    const { rawDamage, finalDamage, isCritical, isLethal } = result;
    const credit = { sourceId, cause, depth };
    const tags = context.tags ?? [];
    const event = target.team === 'player' ? 'hit_taken' : 'hit_dealt';
    if (events.isHeard(event))
      events.publish(event, { sourceId, targetId, cause, x, y, rawDamage, finalDamage, isCritical, isLethal, tags });
    this.count(target, cause, hpBefore - target.currentHp || 0);
    if (isLethal) this.reportDeath(target, credit);
    if (finalDamage > 0) unit?.set(Column.hurtTick, events.now.tick + 1);
    if (isHeard) unit!.health.report({ event: 'damaged', result, sourceId, cause, status, dealer });
    if (isLethal) unit?.health.report({ event: 'died', result, sourceId, cause, status, dealer });
    const { triggers } = this;
    // Ahead of the rest, because an Arena's enemy leaves the fight as soon as it hears of its death.
    if (isLethal && this.#hasTriggers(target))
      triggers.answer(target, { on: 'death', target: attacker, tags, result, depth });
    target.onDamaged?.(result, credit);
    for (const infliction of options.inflicts ?? []) this.inflict(target, infliction, credit);

    const isHit = !options.isOverTime;
    if (isHit && finalDamage > 0 && this.#hasTriggers(target))
      triggers.answer(target, { on: 'hurt', target: attacker, tags, result, depth });
    const source =
      this.perksOf(sourceId)?.field?.player ??
      (combat?.triggerHolders.size ? combat.triggerHolders.get(sourceId) : undefined);
    if (!source || source === target) return result;
    if (isHit) triggers.answer(source, { on: 'hit', target, tags, result, depth });
    if (isCritical) triggers.answer(source, { on: 'crit', target, tags, result, depth });
    if (isLethal) triggers.answer(source, { on: 'kill', target, tags, result, depth });
    return result;
  }

  /** Gives a living target a status, or more stacks of it. */
  applyStatus(target: Combatant, status: Status, stacks: number, credit: Credit): void {
    const { work, events } = this.services;
    const { statuses } = target;
    if (target.currentHp <= 0 || !work.effects.spend()) return;
    if (!statuses.stacksOf(status.id) && !work.allows('statuses', statuses.held.length + 1)) return;
    const held = statuses.add(status, stacks, credit);
    events.publish('status_applied', { targetId: target.actorId, statusId: status.id, stacks: held });
  }

  /** One tick of a combatant's statuses. Call it once a tick for each, after the tick's hits. Death ends them. */
  advanceStatuses(target: Combatant): void {
    const { statuses } = target;
    if (statuses.held.length === 0) return;
    statuses.advance(target, this.#onPeriod);
    // A unit's end with the tick, since they still bear on what it hits until then.
    if (target.currentHp > 0) return;
    if (target.combatUnit) target.combatUnit.health.noteDeath();
    else statuses.endTimed();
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
    const found = statusIn(this.services.library, status);
    target.combatUnit?.combat?.declared.report(found, this.services.events);
    this.applyStatus(target, found, stacks, credit);
  }

  /** @internal The run's, if this is its player. */
  perksOf(actorId: string | undefined): Perks | undefined {
    const { perks } = this;
    return actorId !== undefined && actorId === perks?.field?.player?.actorId ? perks : undefined;
  }

  /** @internal A new context for the damage of a holder's trigger. */
  attackContext(holder: Combatant, target: Combatant, skillMultiplier: number): DamageContext {
    const lent = this.perksOf(holder.actorId)?.attackContext(target, skillMultiplier);
    const attack = holder.combatUnit?.health.stat('attack') ?? 0;
    return lent ?? { sourceId: holder.actorId, baseDamage: Math.max(0, attack), skillMultiplier };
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
    target.combatUnit?.health.noteDeath();
    if (ownTeamOf(target) !== 'player') events.publish('enemy_died', { actorId, x, y, sourceId, cause, enemyId });
    else if (!this.isAlly(target)) events.publish('player_died', { actorId, x, y, sourceId, cause });
  }

  /** @internal A guard met a hit. */
  reportGuard(target: Combatant, { sourceId, cause }: Credit, parried: boolean, attacker: Combatant | undefined): void {
    const { actorId: targetId, x, y } = target;
    this.services.events.publish('hit_blocked', { sourceId, cause, targetId, x, y, parried });
    this.triggers.answer(target, { on: 'block', target: attacker, depth: 0 });
    if (parried) this.triggers.answer(target, { on: 'parry', target: attacker, depth: 0 });
  }

  /** @internal */
  tick(): void {
    this.triggers.tick();
    this.timedModifiers.tick();
  }

  /** @internal On the player's team, in a fight whose player is someone else. */
  protected isAlly({ team, actorId }: Combatant): boolean {
    return team === 'player' && this.perks?.field?.player !== undefined && !this.perksOf(actorId);
  }

  /** @internal For whoever keeps a tally. */
  protected count(_target: Combatant, _cause: string, _hpLost: number): void {}

  /** Made once, since a burning crowd would otherwise need a closure each on every tick. */
  readonly #onPeriod = (target: Combatant, { status, stacks, credit }: HeldStatus): void => {
    if (target.currentHp <= 0 || !this.services.work.effects.spend()) return;
    if (status.heal) this.heal(target, status.heal * stacks);
    if (status.baseDamage === 0) return;
    const { sourceId, cause, depth } = credit;
    const bonuses = (target.team !== 'player' && this.perksOf(sourceId)?.attackContext(target, 1)) || {};
    const own = { baseDamage: status.baseDamage * stacks, critAllowed: false, tags: status.tags, sourceId };
    this.strike(target, Object.assign(bonuses, own), {
      cause,
      depth,
      status: status.id,
      isOverTime: true,
      isUnread: true,
    });
  };

  #hasTriggers({ statuses, actorId }: Combatant): boolean {
    return statuses.held.length > 0 || this.perksOf(actorId) !== undefined;
  }

  /** Damage that no hitbox dealt has no hurtbox and no direction. */
  #receiveIntercepted(
    combat: Combat,
    target: Combatant,
    context: DamageContext,
    options: AnyStrikeOptions,
  ): DamageResult {
    const { attacker, status, cause: attack = context.sourceId ?? NO_SOURCE } = options;
    const { tags = [], metadata: data, vulnerability = 1 } = context;
    const dealer = attacker && { source: attacker };
    const facts = { attack, status, dealer, target, tags, data, point: target };
    const { factor, verdict } = combat.interceptors.run({
      ...facts,
      hurtbox: undefined,
      isProjectile: false,
      heading: undefined,
      normal: { x: 0, y: 0 },
    });
    if (verdict) return { ...rejectedHit('invulnerable'), stoppedBy: 'interceptor' };
    const scaled = { ...context, vulnerability: vulnerability * factor };
    return this.#receive(target, scaled, attacker, factor === 1 ? undefined : { interceptors: factor });
  }

  /** Statuses and timed modifiers join the context. */
  #receive(
    target: Combatant,
    context: DamageContext,
    attacker?: Combatant,
    details?: DamageDetails,
    isRead = true,
  ): DamageResult {
    const perks = target.team === 'player' ? undefined : this.perksOf(context.sourceId);
    const conditional = perks ? this.timedModifiers.values : [];
    const dealt = multiplierOf(perks ? perks.field?.player : attacker, 'damage');
    if (dealt !== 1) conditional.push(dealt - 1);
    const taken = Math.max(0, multiplierOf(target, 'vulnerability'));
    if (conditional.length === 0 && taken === 1)
      return withDetails(target.health.receiveDamage(context, isRead), details);
    const modified = Object.assign({}, context, {
      conditionalModifiers: [...(context.conditionalModifiers ?? []), ...conditional],
      vulnerability: (context.vulnerability ?? 1) * taken,
    });
    const result = target.health.receiveDamage(modified, isRead);
    if (dealt !== 1) details = Object.assign({}, details, { damage: dealt });
    return withDetails(result, taken === 1 ? details : Object.assign({}, details, { vulnerability: taken }));
  }
}

/** @internal A charmed enemy's death is still an enemy's. */
export function ownTeamOf({ team, statuses, combatUnit }: Combatant): string {
  return statuses.team !== undefined && combatUnit ? combatUnit.ownTeam : team;
}

function multiplierOf(actor: Combatant | undefined, stat: 'damage' | 'vulnerability'): number {
  return actor?.combatUnit?.health.stat(stat) ?? actor?.statuses.apply(stat, 1) ?? 1;
}

function withDetails(result: DamageResult, details: DamageDetails | undefined): DamageResult {
  return details && !result.rejected ? { ...result, details: { ...details, ...result.details } } : result;
}
