// Decides which of the held cards' triggers fire. Two limits end every chain: its depth, and a budget for
// each tick, because a burst that sets off bursts would otherwise grow with the power of the crowd's size.
import { z } from 'zod';
import type { RandomStream } from '../foundation/rng-service.js';
import type { WorkMeter } from '../foundation/work-meter.js';
import type { RunStateView } from '../rules/run-state.js';
import type { Sacrifice } from '../rules/sacrifice.js';
import type { Combatant } from './combatant.js';
import { Countdowns, savedCountdownsSchema } from './countdowns.js';
import type { Trigger, TriggerEvent } from './schemas.js';

/** A sacrifice from a pack, with its triggers. */
export type Card = Omit<Sacrifice, 'triggers'> & { readonly triggers: Trigger[] };

/** Something that happened to or by the player. */
export interface Occasion {
  readonly on: TriggerEvent;
  /** The other party: whom the player hit, or who hit the player. */
  readonly target?: Combatant | undefined;
  readonly tags?: readonly string[] | undefined;
  readonly depth: number;
}

export interface HeldTrigger {
  readonly cardId: string;
  readonly key: string;
  readonly trigger: Trigger;
}

export const savedTriggersSchema = z.strictObject({ cooldowns: savedCountdownsSchema, fired: z.int().min(0) });

export class Triggers {
  readonly #state: RunStateView;
  readonly #cards: ReadonlyMap<string, Card>;
  readonly #stream: RandomStream;
  readonly #work: WorkMeter;
  readonly #cooldowns = new Countdowns();
  #fired = 0;
  #held: readonly HeldTrigger[] = [];
  #heldFor: readonly string[] | undefined;

  constructor(state: RunStateView, cards: ReadonlyMap<string, Card>, stream: RandomStream, work: WorkMeter) {
    this.#work = work;
    this.#state = state;
    this.#cards = cards;
    this.#stream = stream;
  }

  /** Fires the triggers that answer an occasion, in the order their cards were taken. */
  raise(occasion: Occasion, fire: (held: HeldTrigger) => void): void {
    const { depthLimit, perTickLimit } = this.#state.balance.triggers;
    if (occasion.depth >= depthLimit || this.#fired >= perTickLimit) return;
    if (!this.#work.searches.spend(this.#heldTriggers().length)) return;
    for (const held of this.#heldTriggers()) {
      if (held.trigger.on !== occasion.on || this.#fired >= perTickLimit || !this.#isMet(held, occasion)) continue;
      this.#fired++;
      this.#cooldowns.set(held.key, held.trigger.when?.cooldownTicks ?? 0);
      fire(held);
    }
  }

  tick(): void {
    this.#fired = 0;
    this.#cooldowns.tick();
  }

  snapshot(): z.infer<typeof savedTriggersSchema> {
    return { cooldowns: this.#cooldowns.snapshot(), fired: this.#fired };
  }

  restore(saved?: z.infer<typeof savedTriggersSchema>): void {
    this.#cooldowns.restore(saved?.cooldowns ?? []);
    this.#fired = saved?.fired ?? 0;
  }

  #isMet({ key, trigger: { when } }: HeldTrigger, { target, tags }: Occasion): boolean {
    if (!when) return true;
    const { hpRatio } = this.#state;
    if (hpRatio > (when.hpAtMost ?? 1) || hpRatio < (when.hpAtLeast ?? 0)) return false;
    if (when.tag !== undefined && !tags?.includes(when.tag)) return false;
    if (when.status !== undefined && !target?.statuses.stacksOf(when.status)) return false;
    if (when.targetHpAtMost !== undefined) {
      if (!target || target.currentHp / target.health.maxHp > when.targetHpAtMost) return false;
    }
    return !this.#cooldowns.has(key) && (when.chance === undefined || this.#stream.randf() < when.chance);
  }

  #heldTriggers(): readonly HeldTrigger[] {
    const history = this.#state.sacrificeHistory;
    if (history !== this.#heldFor) {
      this.#heldFor = history;
      this.#held = history.flatMap((cardId) =>
        (this.#cards.get(cardId)?.triggers ?? []).map((trigger, i) => ({ cardId, key: `${cardId}#${i}`, trigger })),
      );
    }
    return this.#held;
  }
}
