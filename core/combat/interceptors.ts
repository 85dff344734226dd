// The step between "the boxes touched" and "the damage is dealt".
import { invalidArgument, requireNonNegative } from '../foundation/checks.js';
import type { Damageable } from '../foundation/damage.js';
import type { Subscription } from '../foundation/emitter.js';
import { cos, sin } from '../foundation/maths.js';
import { MAX_AMOUNT, type Point } from '../foundation/vocabulary.js';
import { requireBetween } from '../physics/limits.js';
import type { Combatant, Dealer } from './combatant.js';
import type { Combat } from './combat.js';
import type { Unit } from './unit.js';

/** A hit that is about to land. `Party` is a unit, or for components an entity. It is valid only during the call. */
export interface IncomingHit<Party = Unit, Place extends Point = Point> {
  /** The attack or card that gets the credit, also for a status that it inflicted. Otherwise the status or `sourceId`. */
  readonly attack: string;
  /** For damage over time, the id of the status. */
  readonly status: string | undefined;
  readonly attacker: Party | undefined;
  readonly target: Party | undefined;
  /** The attacker and target as units. Use these for a unit that has no actor. */
  readonly attackerUnit: Unit | undefined;
  readonly targetUnit: Unit | undefined;
  /** The name of the hurtbox that was touched. Damage from a status, a trigger or `receiveDamage` has none. */
  readonly hurtbox: string | undefined;
  readonly tags: readonly string[];
  /** The attack's own `data`, or the `metadata` of other damage. */
  readonly data: Readonly<Record<string, unknown>> | undefined;
  /** Whether it is a projectile in flight, which `reflect` can turn back. */
  readonly isProjectile: boolean;
  /** Where they touched. */
  readonly point: Place;
  /**
   * The unit vector from attacker to target at impact, with y down. For a projectile, its direction of flight. Zero
   * with no hurtbox.
   */
  readonly direction: Place;
  /**
   * The contact normal: the unit vector out of the hitbox where they touched. It is straight up for a landing on a box,
   * however wide that is. Zero with no hurtbox.
   */
  readonly normal: Place;
  /** Multiplies the damage, after armour. */
  scale(factor: number): void;
  /** No damage, status or knockback. The hit and the projectile are still used up. */
  absorb(): void;
  /** Acts as if the boxes did not touch. Nothing is used up, and the interceptor runs again on the next tick. */
  ignore(): void;
  /** Sends a projectile back, now owned by the target. Any other hit is absorbed. */
  reflect(): void;
}

/** Changes or stops a hit. It is code, so a snapshot does not hold it. */
export type Interceptor<Party = Unit, Place extends Point = Point> = (hit: IncomingHit<Party, Place>) => void;

/** @internal How an adapter shows the two parties and places to its interceptors. */
export interface Lens<Party = unknown, Place extends Point = Point> {
  party(dealer: Dealer): Party | undefined;
  place(x: number, y: number): Place;
}

/** @internal */
export const UNIT_LENS: Lens<Unit> = { party: ({ source }) => source?.combatUnit, place: (x, y) => ({ x, y }) };

/** @internal */
export interface InterceptorEntry {
  readonly interceptor: Interceptor<never, never>;
  readonly lens: Lens;
}

/** @internal Whatever has interceptors. The list is replaced and never changed, so one may be closed while they run. */
export interface Intercepted {
  interceptors: readonly InterceptorEntry[];
}

/** @internal */
export function addInterceptor<Party, Place extends Point>(
  to: Intercepted,
  interceptor: Interceptor<Party, Place>,
  lens: Lens<Party, Place>,
): Subscription {
  if (typeof interceptor !== 'function') throw invalidArgument('An interceptor', 'a function', interceptor);
  const entry = { interceptor, lens };
  to.interceptors = [...to.interceptors, entry];
  return { close: () => void (to.interceptors = to.interceptors.filter((other) => other !== entry)) };
}

/** @internal */
export type Verdict = 'absorbed' | 'ignored' | 'reflected';

/** @internal */
export interface HitFacts
  extends Pick<IncomingHit, 'attack' | 'status' | 'hurtbox' | 'tags' | 'data' | 'isProjectile' | 'point' | 'normal'> {
  readonly dealer: Dealer | undefined;
  readonly target: Damageable;
  readonly heading: number | undefined;
}

/** @internal One hit on its way through the interceptors. */
export class Interception implements IncomingHit<unknown> {
  factor = 1;
  verdict: Verdict | undefined;
  lens: Lens = UNIT_LENS;
  readonly #facts: HitFacts;

  constructor(facts: HitFacts) {
    this.#facts = facts;
  }

  get attack(): string {
    return this.#facts.attack;
  }

  get status(): string | undefined {
    return this.#facts.status;
  }

  get attacker(): unknown {
    return this.#facts.dealer && this.lens.party(this.#facts.dealer);
  }

  get target(): unknown {
    return this.lens.party({ source: this.#facts.target as Combatant });
  }

  get attackerUnit(): Unit | undefined {
    return this.#facts.dealer?.source?.combatUnit;
  }

  get targetUnit(): Unit | undefined {
    return (this.#facts.target as Combatant).combatUnit;
  }

  get hurtbox(): string | undefined {
    return this.#facts.hurtbox;
  }

  get tags(): readonly string[] {
    return this.#facts.tags;
  }

  get data(): HitFacts['data'] {
    return this.#facts.data;
  }

  get isProjectile(): boolean {
    return this.#facts.isProjectile;
  }

  get point(): Point {
    return this.lens.place(this.#facts.point.x, this.#facts.point.y);
  }

  get direction(): Point {
    const { heading } = this.#facts;
    return heading === undefined ? this.lens.place(0, 0) : this.lens.place(cos(heading), sin(heading));
  }

  get normal(): Point {
    return this.lens.place(this.#facts.normal.x, this.#facts.normal.y);
  }

  scale(factor: number): void {
    this.factor = requireBetween(
      this.factor * requireNonNegative(factor, "scale's factor"),
      0,
      MAX_AMOUNT,
      'The scale of a hit',
    );
  }

  absorb(): void {
    this.verdict = 'absorbed';
  }

  ignore(): void {
    this.verdict = 'ignored';
  }

  reflect(): void {
    this.verdict = this.isProjectile ? 'reflected' : 'absorbed';
  }
}

/** @internal Those of a whole combat, and the running of all. */
export class Interceptors implements Intercepted {
  interceptors: readonly InterceptorEntry[] = [];
  readonly #combat: Combat;
  #depth = 0;

  constructor(combat: Combat) {
    this.#combat = combat;
  }

  /** Asked first, so that a hit which nobody intercepts allocates nothing. */
  watch(target: Damageable): boolean {
    const own = (target as Combatant).combatUnit?.health.interceptors.length ?? 0;
    // Interceptors that deal damage would otherwise answer each other for ever.
    return (
      this.interceptors.length + own > 0 &&
      target.currentHp > 0 &&
      this.#depth < this.#combat.balance.triggers.depthLimit
    );
  }

  /** The combat's, then the target's, until one stops the hit. One that throws is reported, and counts for nothing. */
  run(facts: HitFacts): Interception {
    const hit = new Interception(facts);
    const own = (facts.target as Combatant).combatUnit?.health.interceptors ?? [];
    this.#depth++;
    this.#combat.gameCalls++;
    for (const { interceptor, lens } of [...this.interceptors, ...own]) {
      const { factor } = hit;
      hit.lens = lens;
      try {
        (interceptor as Interceptor<unknown>)(hit);
      } catch (error) {
        [hit.factor, hit.verdict] = [factor, undefined];
        this.#combat.events.onListenerError(error, 'intercept');
      }
      if (hit.verdict) break;
    }
    this.#depth--;
    this.#combat.gameCalls--;
    return hit;
  }
}
