// The one path of damage in a fight, at every depth of use. A strike goes: statuses and timed modifiers
// feed the context, the target's Health asks the resolver, events and the tally record it, triggers answer.
// Contexts grow by Object.assign, because a spread that adds a key costs V8 more than all the rest of a strike.
import { z } from 'zod';
import type { EventBus } from '../foundation/event-bus.js';
import { lookUp } from '../foundation/lookup.js';
import { RNGService } from '../foundation/rng-service.js';
import type { WorkMeter } from '../foundation/work-meter.js';
import type { CombatResolver } from '../rules/combat-resolver.js';
import type { DamageContext, DamageResult } from '../rules/damage.js';
import type { RunState } from '../rules/run-state.js';
import type { Battlefield, Combatant } from './combatant.js';
import { Countdowns, savedCountdownsSchema } from './countdowns.js';
import type { Credit } from './credit.js';
import { type Firing, placeOf, runOpcode } from './opcodes.js';
import type { Infliction, Status, TriggerEvent } from './schemas.js';
import type { Dose } from './statuses.js';
import { type DamageTally, Tally, tallySchema } from './tally.js';
import { type Card, type HeldTrigger, type Occasion, savedTriggersSchema, Triggers } from './triggers.js';

/** What goes with a strike, besides its numbers. */
export interface StrikeOptions {
  /** The attack or card that gets the credit. Without it, the source does. */
  readonly cause?: string;
  /** Whose statuses bear on the damage, and whom the player's `hurt` triggers answer. */
  readonly attacker?: Combatant | undefined;
  /** Statuses for the target, if the strike lands. */
  readonly inflicts?: readonly Infliction[] | undefined;
  /** @internal */
  readonly depth?: number;
  /** @internal A status's damage is no blow: of all triggers, only `kill` answers it. */
  readonly isDose?: boolean;
}

interface PipelineServices {
  readonly state: RunState;
  readonly resolver: CombatResolver;
  readonly rng: RNGService;
  readonly events: EventBus;
  readonly work: WorkMeter;
  readonly content: { readonly statuses: ReadonlyMap<string, Status>; readonly sacrifices: ReadonlyMap<string, Card> };
}

export const savedPipelineSchema = z.strictObject({
  tally: tallySchema,
  triggers: savedTriggersSchema,
  modifiers: savedCountdownsSchema,
});

type SavedPipeline = z.infer<typeof savedPipelineSchema>;

const NO_SOURCE = 'world';

/** Lands damage and statuses on combatants, runs the held cards' triggers, and reports it all on the bus. */
export class DamagePipeline {
  /** The fight that triggers act on. With none, no trigger fires. */
  field: Battlefield | undefined;

  readonly #services: PipelineServices;
  readonly #triggers: Triggers;
  readonly #modifiers = new Countdowns();
  #tally = new Tally();

  /** @internal */
  constructor(services: PipelineServices) {
    this.#services = services;
    const { state, content, rng, work } = services;
    this.#triggers = new Triggers(state, content.sacrifices, rng.stream(RNGService.STREAM_COMBAT), work);
  }

  get tally(): DamageTally {
    return this.#tally.snapshot();
  }

  /** The conditional modifiers that triggers have given the player for the moment. */
  get modifiers(): readonly number[] {
    return this.#modifiers.values;
  }

  /** A new context for an attack by the player, from the run's state. */
  playerAttack(target: Combatant, skillMultiplier: number): DamageContext {
    const { resolver, state } = this.#services;
    const context = resolver.playerAttackContext(state, target, skillMultiplier);
    const sourceId = this.field?.player?.actorId;
    return sourceId === undefined ? context : Object.assign(context, { sourceId });
  }

  /** Lands one blow: the damage, its events and statuses, then the triggers that answer it. */
  strike(target: Combatant, context: DamageContext, options: StrikeOptions = {}): DamageResult {
    const { events } = this.#services;
    const sourceId = context.sourceId ?? NO_SOURCE;
    const credit = { sourceId, cause: options.cause ?? sourceId, depth: options.depth ?? 0 };
    const hpBefore = target.currentHp;
    const result = target.health.receiveDamage(this.#withModifiers(context, target, options.attacker));

    const { actorId: targetId, x, y } = target;
    const { cause } = credit;
    if (result.rejected) {
      events.publish('hit_rejected', { sourceId, targetId, cause, x, y, reason: result.rejected });
      return result;
    }
    const { rawDamage, finalDamage, isCritical, isLethal } = result;
    const isDealt = target.team === 'enemy';
    const hit = {
      sourceId,
      targetId,
      cause,
      x,
      y,
      rawDamage,
      finalDamage,
      isCritical,
      isLethal,
      tags: context.tags ?? [],
    };
    events.publish(isDealt ? 'hit_dealt' : 'hit_taken', hit);
    this.#tally.add(isDealt ? 'dealt' : 'taken', cause, hpBefore - target.currentHp);
    if (isLethal) this.reportDeath(target, credit);
    target.onDamaged?.(result, credit);
    for (const infliction of options.inflicts ?? []) this.#inflict(target, infliction, credit);
    this.#answer(target, result, hit.tags, credit, options);
    return result;
  }

  /** Gives a living target a status, or more stacks of it. */
  applyStatus(target: Combatant, status: Status, stacks: number, credit: Credit): void {
    const { work } = this.#services;
    if (target.currentHp <= 0 || !work.effects.spend()) return;
    if (!target.statuses.stacksOf(status.id) && !work.allows('statuses', target.statuses.active.length + 1)) return;
    const held = target.statuses.add(status, stacks, credit);
    this.#services.events.publish('status_applied', { targetId: target.actorId, statusId: status.id, stacks: held });
  }

  /** One tick of a combatant's statuses. Call it once a tick for each, after the tick's hits. */
  advanceStatuses(target: Combatant): void {
    if (target.statuses.active.length > 0) target.statuses.advance(target, this.#dose);
  }

  /** Heals a combatant and says so on the bus. Returns the HP really restored. */
  heal(target: Combatant, amount: number): number {
    const healed = target.health.heal(amount);
    const { actorId, x, y } = target;
    if (healed > 0) this.#services.events.publish('healed', { actorId, x, y, amount: healed });
    return healed;
  }

  /** Tells the held cards that the player did something which the pipeline cannot see for itself. */
  raise(on: Exclude<TriggerEvent, 'hit' | 'crit' | 'kill' | 'hurt'>, target?: Combatant): void {
    this.#raise({ on, target, depth: 0 });
  }

  /** @internal */
  reportDeath(target: Combatant, credit: Pick<Credit, 'sourceId' | 'cause'> | undefined): void {
    const { actorId, x, y, enemyId = null } = target;
    const { sourceId = null, cause = null } = credit ?? {};
    if (target.team === 'enemy') {
      this.#tally.kills++;
      this.#services.events.publish('enemy_died', { actorId, x, y, sourceId, cause, enemyId });
    } else {
      this.#tally.killedBy = cause;
      this.#services.events.publish('player_died', { actorId, x, y, sourceId, cause });
    }
  }

  /** @internal */
  tick(): void {
    this.#triggers.tick();
    this.#modifiers.tick();
  }

  /** @internal Cooldowns and timed modifiers do not outlast a fight. */
  endFight(): void {
    this.#triggers.restore();
    this.#modifiers.restore([]);
  }

  /** @internal */
  snapshot(): SavedPipeline {
    return { tally: this.tally, triggers: this.#triggers.snapshot(), modifiers: this.#modifiers.snapshot() };
  }

  /** @internal With nothing saved, it is as new. */
  restore(saved?: SavedPipeline): void {
    this.#tally = new Tally(saved?.tally);
    this.#triggers.restore(saved?.triggers);
    this.#modifiers.restore(saved?.modifiers ?? []);
  }

  /** Made once, since a burning crowd would otherwise need a closure each on every tick. */
  readonly #dose = (target: Combatant, { status, stacks, credit: { sourceId, cause, depth } }: Dose): void => {
    if (target.currentHp <= 0 || !this.#services.work.effects.spend()) return;
    const bonuses = this.#isPlayer(sourceId) && target.team === 'enemy' ? this.playerAttack(target, 1) : {};
    const dose = Object.assign(bonuses, {
      baseDamage: status.baseDamage * stacks,
      critAllowed: false,
      tags: status.tags,
      sourceId,
    });
    this.strike(target, dose, { cause, depth, isDose: true });
  };

  #isPlayer(actorId: string | undefined): boolean {
    return actorId !== undefined && actorId === this.field?.player?.actorId;
  }

  #withModifiers(context: DamageContext, target: Combatant, attacker: Combatant | undefined): DamageContext {
    const isByPlayer = this.#isPlayer(context.sourceId) && target.team === 'enemy';
    const conditional = isByPlayer ? this.#modifiers.values : [];
    const fromStatuses = (isByPlayer ? this.field?.player : attacker)?.statuses.modifier('damage') ?? 0;
    if (fromStatuses !== 0) conditional.push(fromStatuses);
    const exposure = target.statuses.modifier('vulnerability');
    if (conditional.length === 0 && exposure === 0) return context;
    return Object.assign({}, context, {
      conditionalModifiers: [...(context.conditionalModifiers ?? []), ...conditional],
      vulnerability: (context.vulnerability ?? 1) * Math.max(0, 1 + exposure),
    });
  }

  #inflict(target: Combatant, { status, stacks }: Infliction, credit: Credit): void {
    this.applyStatus(target, lookUp(this.#services.content.statuses, 'status', status), stacks, credit);
  }

  #answer(target: Combatant, result: DamageResult, tags: readonly string[], credit: Credit, options: StrikeOptions) {
    const { depth } = credit;
    const isBlow = !options.isDose;
    if (this.#isPlayer(target.actorId)) {
      if (isBlow && result.finalDamage > 0) this.#raise({ on: 'hurt', target: options.attacker, tags, depth });
    } else if (this.#isPlayer(credit.sourceId)) {
      if (isBlow) this.#raise({ on: 'hit', target, tags, depth });
      if (result.isCritical) this.#raise({ on: 'crit', target, tags, depth });
      if (result.isLethal) this.#raise({ on: 'kill', target, tags, depth });
    }
  }

  #raise(occasion: Occasion): void {
    const { field } = this;
    const player = field?.player;
    if (!field || !player || player.currentHp <= 0) return;
    this.#triggers.raise(occasion, (held) => this.#fire(held, occasion, field, player));
  }

  #fire({ cardId, key, trigger }: HeldTrigger, occasion: Occasion, field: Battlefield, player: Combatant): void {
    const { state, events, work } = this.#services;
    const credit = { sourceId: player.actorId, cause: cardId, depth: occasion.depth + 1 };
    for (const [index, opcode] of trigger.do.entries()) {
      const firing: Firing = {
        field,
        player,
        credit,
        work,
        target: occasion.target,
        attack: (target, skillMultiplier, tags, inflicts) => {
          const context = Object.assign(this.playerAttack(target, skillMultiplier), { tags });
          this.strike(target, context, { cause: cardId, depth: credit.depth, inflicts });
        },
        inflict: (target, infliction) => this.#inflict(target, infliction, credit),
        heal: (amount) => void this.heal(player, amount),
        restoreStamina: (amount) => state.restoreStamina(amount),
        addModifier: (amount, ticks) => {
          const name = `${key}.${index}`;
          const fits = this.#modifiers.has(name) || work.allows('modifiers', this.#modifiers.size + 1);
          if (fits) this.#modifiers.set(name, ticks, amount);
        },
      };
      const { x, y } = placeOf(opcode, firing);
      events.publish('trigger_fired', {
        cardId,
        op: opcode.op,
        x,
        y,
        radius: opcode.op === 'burst' ? opcode.radius : 0,
      });
      runOpcode(opcode, firing);
    }
  }
}
