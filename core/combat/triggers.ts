// Decides which of a holder's triggers fire. Two limits end every chain: its depth, and a budget for each tick,
// because a burst that sets off bursts would otherwise grow with the power of the crowd's size.
import { type RandomStream, RNGService } from '../foundation/rng-service.js';
import type { Combatant, Perks } from './combatant.js';
import { type Countdown, Countdowns } from './countdowns.js';
import type { DamageServices } from './damage-path.js';
import type { Opcode } from './opcodes.js';

/** What a card does when something happens in a fight. */
export interface Trigger {
  /** The event that sets it off. */
  on: 'hit' | 'crit' | 'kill' | 'hurt' | 'dodge' | 'block' | 'parry' | 'stage_start';
  /** Conditions, all of which must hold. */
  when?:
    | {
        chance?: number | undefined;
        hpAtMost?: number | undefined;
        hpAtLeast?: number | undefined;
        targetHpAtMost?: number | undefined;
        tag?: string | undefined;
        status?: string | undefined;
        cooldownTicks?: number | undefined;
      }
    | undefined;
  /** What happens, in order. */
  do: Opcode[];
}

export type TriggerEvent = Trigger['on'];

/** @internal Something that happened to the holder, or that the holder did. */
export interface Occasion {
  readonly on: TriggerEvent;
  /** The other party: whom the holder hit, or who hit the holder. */
  readonly target?: Combatant | undefined;
  readonly tags?: readonly string[] | undefined;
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
  readonly #services: Pick<DamageServices, 'balance' | 'work'>;
  readonly #stream: RandomStream;
  readonly #cooldowns = new Countdowns();
  #fired = 0;

  constructor(services: DamageServices) {
    this.#services = services;
    this.#stream = services.rng.stream(RNGService.STREAM_COMBAT);
  }

  /** Calls back for each trigger that answers an occasion, in order. */
  raise(occasion: Occasion, perks: Perks, fire: (held: HeldTrigger) => void): void {
    const { balance, work } = this.#services;
    const { depthLimit, perTickLimit } = balance.triggers;
    const { triggers } = perks;
    if (occasion.depth >= depthLimit || this.#fired >= perTickLimit || !work.searches.spend(triggers.length)) return;
    for (const held of triggers) {
      if (held.trigger.on !== occasion.on || this.#fired >= perTickLimit || !this.#isMet(held, occasion, perks))
        continue;
      this.#fired++;
      this.#cooldowns.set(held.key, held.trigger.when?.cooldownTicks ?? 0);
      fire(held);
    }
  }

  tick(): void {
    this.#fired = 0;
    this.#cooldowns.tick();
  }

  snapshot(): SavedTriggers {
    return { cooldowns: this.#cooldowns.snapshot(), fired: this.#fired };
  }

  restore(saved?: SavedTriggers): void {
    this.#cooldowns.restore(saved?.cooldowns ?? []);
    this.#fired = saved?.fired ?? 0;
  }

  #isMet({ key, trigger: { when } }: HeldTrigger, { target, tags }: Occasion, { hpRatio }: Perks): boolean {
    if (!when) return true;
    if (hpRatio > (when.hpAtMost ?? 1) || hpRatio < (when.hpAtLeast ?? 0)) return false;
    if (when.tag !== undefined && !tags?.includes(when.tag)) return false;
    if (when.status !== undefined && !target?.statuses.stacksOf(when.status)) return false;
    if (when.targetHpAtMost !== undefined) {
      if (!target || target.currentHp / target.health.maxHp > when.targetHpAtMost) return false;
    }
    return !this.#cooldowns.has(key) && (when.chance === undefined || this.#stream.randf() < when.chance);
  }
}
