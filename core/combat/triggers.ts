// Fires the triggers of whoever holds them: a card's for the player of a run, and a status's for anyone. Two limits end
// every chain: its depth, and a budget for each tick, because a burst that sets off bursts would otherwise grow with
// the power of the crowd's size.
import type { DamageResult } from '../foundation/damage.js';
import { type RandomStream, RNGService } from '../foundation/rng-service.js';
import type { Combatant } from './combatant.js';
import { type Countdown, Countdowns } from './countdowns.js';
import type { DamagePath } from './damage-path.js';
import { type Firing, runOpcode } from './opcodes.js';
import type { Opcode, Status, Trigger, TriggerEvent } from './status-definition.js';

/** @internal Something that happened to the holder, or that the holder did. */
export interface Occasion {
  readonly on: TriggerEvent;
  /** The other party: whom the holder hit, or who hit the holder. */
  readonly target?: Combatant | undefined;
  readonly tags?: readonly string[] | undefined;
  /** The hit behind it. */
  readonly result?: DamageResult | undefined;
  readonly depth: number;
}

/** @internal */
export interface HeldTrigger {
  /** What gets the credit, such as a card. */
  readonly cause: string;
  /** Names its cooldown. */
  readonly key: string;
  readonly trigger: Trigger;
}

/** @internal */
export interface SavedTriggers {
  cooldowns: Countdown[];
  fired: number;
}

/** @internal */
export class Triggers {
  /** In this tick. */
  fired = 0;
  /** The status that each `add_modifier` last made, so that a crowd shares one. */
  readonly modifierStatuses = new WeakMap<Opcode, Status>();
  readonly #path: DamagePath;
  readonly #stream: RandomStream;
  /** Of the perks' triggers. A status keeps its own. */
  readonly #cooldowns = new Countdowns();

  constructor(path: DamagePath) {
    this.#path = path;
    this.#stream = path.services.rng.stream(RNGService.STREAM_COMBAT);
  }

  /** Fires the holder's triggers that answer an occasion: those of its perks, then those of its statuses. */
  answer(holder: Combatant, occasion: Occasion): void {
    const path = this.#path;
    const { balance, work } = path.services;
    if (holder.currentHp <= 0 && occasion.on !== 'death') return;
    if (occasion.depth >= balance.triggers.depthLimit || this.fired >= balance.triggers.perTickLimit) return;
    const perks = path.perksOf(holder.actorId);

    if (perks && work.searches.spend(perks.triggers.length)) {
      for (const { trigger, key, cause } of perks.triggers) {
        if (trigger.on !== occasion.on || this.#cooldowns.has(key)) continue;
        if (!this.#admits(trigger, occasion, perks.hpRatio)) continue;
        this.#cooldowns.set(key, trigger.when?.cooldownTicks ?? 0);
        this.#fire(trigger, key, { holder, occasion, cause, stacks: 1 });
      }
    }
    for (const held of holder.statuses.held) {
      const { id: cause, triggers } = held.status;
      if (!triggers || !work.searches.spend(triggers.length)) continue;
      for (const [i, trigger] of triggers.entries()) {
        if (trigger.on !== occasion.on || held.age < (held.readyAt?.[i] ?? 0)) continue;
        if (!this.#admits(trigger, occasion, hpRatioOf(holder))) continue;
        const cooldown = trigger.when?.cooldownTicks;
        if (cooldown) held.readyAt = triggers.map((_, j) => (j === i ? held.age + cooldown : (held.readyAt?.[j] ?? 0)));
        this.#fire(trigger, `${cause}.${i}`, { holder, occasion, cause, stacks: held.stacks });
      }
    }
  }

  tick(): void {
    this.fired = 0;
    this.#cooldowns.tick();
  }

  snapshot(): SavedTriggers {
    return { cooldowns: this.#cooldowns.snapshot(), fired: this.fired };
  }

  restore(saved?: SavedTriggers): void {
    this.#cooldowns.restore(saved?.cooldowns ?? []);
    this.fired = saved?.fired ?? 0;
  }

  /** Its chance is rolled last, and only if all else holds. */
  #admits({ when }: Trigger, { target, tags }: Occasion, hpRatio: number): boolean {
    if (this.fired >= this.#path.services.balance.triggers.perTickLimit) return false;
    if (!when) return true;
    if (hpRatio > (when.hpAtMost ?? 1) || hpRatio < (when.hpAtLeast ?? 0)) return false;
    if (when.tag !== undefined && !tags?.includes(when.tag)) return false;
    if (when.status !== undefined && !target?.statuses.stacksOf(when.status)) return false;
    if (when.targetHpAtMost !== undefined && (!target || hpRatioOf(target) > when.targetHpAtMost)) return false;
    return when.chance === undefined || this.#stream.randf() < when.chance;
  }

  #fire(trigger: Trigger, key: string, by: Pick<Firing, 'holder' | 'occasion' | 'stacks'> & { cause: string }): void {
    const { holder, occasion, stacks, cause } = by;
    const credit = { sourceId: holder.actorId, cause, depth: occasion.depth + 1 };
    const firing = { path: this.#path, holder, occasion, stacks, credit };
    this.fired++;
    for (const [index, opcode] of trigger.do.entries()) runOpcode(opcode, firing, `${key}.${index}`);
  }
}

function hpRatioOf({ currentHp, health }: Combatant): number {
  return currentHp === Infinity ? 1 : currentHp / health.maxHp;
}
