import * as v from 'valibot';
import { requireCount } from '../foundation/checks.js';
import { copyJson } from '../foundation/copy-json.js';
import { lookUp } from '../foundation/lookup.js';
import { clamp } from '../foundation/maths.js';
import { fields, integer, list, text } from '../foundation/options.js';
import { MAX_TICKS, type TeamOrNeutral } from '../foundation/vocabulary.js';
import type { Credit } from './combatant.js';
import { MAX_STAT } from './stats.js';
import { type Status, statusDefinition } from './status-definition.js';

/** A status that an actor has now. */
export interface ActiveStatus {
  readonly status: Status;
  readonly stacks: number;
  /** `Infinity` for a permanent one. */
  readonly ticksLeft: number;
}

/** @internal */
export interface HeldStatus extends ActiveStatus {
  status: Status;
  stacks: number;
  ticksLeft: number;
  /** Not reset by a fresh application, or a quick attacker would put off its damage for ever. */
  age: number;
  credit: Credit;
  /** For each of its triggers, the age at which its cooldown is over. */
  readyAt: number[] | undefined;
}

/** @internal */
export interface SavedStatus extends Omit<HeldStatus, 'status' | 'readyAt'> {
  readonly id: string;
  readonly readyAt?: number[] | undefined;
  /** For one that was defined on the spot. */
  readonly definition?: Status | undefined;
}

/** @internal */
export const savedCredit = fields({ sourceId: text, cause: text, depth: integer(0, 1e15) });

/** @internal */
export const savedStatus = fields({
  id: text,
  stacks: integer(1, 1000),
  ticksLeft: integer(1),
  age: integer(0, 1e15),
  credit: savedCredit,
  readyAt: v.optional(list(integer(0, 1e15))),
  definition: v.optional(statusDefinition),
});

/** Shared, so that a crowd with no statuses has nothing of its own to read on each tick. */
const NONE: readonly HeldStatus[] = [];

const ticksOf = (status: Status) => (status.permanent ? Infinity : status.durationTicks);

const isPeriodic = (status: Status) => status.baseDamage > 0 || Boolean(status.heal);

/** By squaring, which is exact where `pow` is only close. */
function power(base: number, exponent: number): number {
  let result = 1;
  for (let [left, square] = [exponent, base]; left > 0; left >>= 1, square = Math.min(square * square, MAX_STAT)) {
    if (left & 1) result = Math.min(result * square, MAX_STAT);
  }
  return result;
}

const isModifier = (stat: string): stat is keyof Status['modifiers'] =>
  stat === 'speed' || stat === 'vulnerability' || stat === 'damage';

/** The statuses on one actor. `DamagePipeline` applies them and deals their damage. */
export class Statuses {
  /** @internal The unit whose columns must keep up. */
  holder: { noteStatuses(): void; endQuiet(): number } | undefined;
  /** @internal Their ages and the ticks that they have left may lag, until `catchUp`. */
  held = NONE;
  /** How many quiet ticks its holder was last given to count; −1 once a game has seen them, and may be watching. */
  #quietTicks = 0;

  get active(): readonly ActiveStatus[] {
    this.catchUp();
    if (this.held !== NONE) this.#quietTicks = -1;
    return this.held;
  }

  /** The multiplier for movement speed: 0 while rooted or stunned. */
  get speedMultiplier(): number {
    return this.isRooted ? 0 : Math.max(0, this.apply('speed', 1));
  }

  /** It cannot move, guard or attack. */
  get isStunned(): boolean {
    return this.#controls('stun');
  }

  /** It cannot walk, because of a root or a stun. */
  get isRooted(): boolean {
    return this.#controls('root');
  }

  /** It cannot make attacks that have `costs`, because of a silence or a stun. */
  get isSilenced(): boolean {
    return this.#controls('silence');
  }

  /** 0 when the actor does not have the status. */
  stacksOf(statusId: string): number {
    return this.held.find((held) => held.status.id === statusId)?.stacks ?? 0;
  }

  /** Removes a status, or some of its stacks. Returns false if the actor does not have it. */
  remove(statusId: string, stacks = Infinity): boolean {
    if (stacks !== Infinity) requireCount(stacks, 'The number of stacks');
    const held = this.held.find(({ status }) => status.id === statusId);
    if (held) held.stacks = Math.max(0, held.stacks - stacks);
    this.#keep((each) => each.stacks > 0);
    return held !== undefined;
  }

  /** Removes all of them, permanent ones too. */
  clear(): void {
    this.#replace(NONE);
  }

  /** @internal As death and the end of a fight do. */
  endTimed(): void {
    this.#keep(({ status }) => status.permanent === true);
  }

  /** @internal The team that the latest of them puts its holder on. */
  get team(): TeamOrNeutral | undefined {
    if (this.held === NONE) return undefined;
    return this.held.findLast(({ status }) => status.team !== undefined)?.status.team as TeamOrNeutral | undefined;
  }

  /** @internal Whether shots turn back from its holder. */
  get reflects(): boolean {
    return this.held !== NONE && this.held.some(({ status }) => status.reflects);
  }

  /** @internal A stat's base, as they change it. */
  apply(stat: string, base: number): number {
    const { held } = this;
    if (held.length === 0) return base;
    let added = 0;
    let factor = 1;
    for (let i = 0; i < held.length; i++) {
      const { status, stacks } = held[i]!;
      const { add, multiply } = status;
      if (isModifier(stat)) added += status.modifiers[stat] * stacks;
      if (add && Object.hasOwn(add, stat)) added += add[stat]! * stacks;
      if (multiply && Object.hasOwn(multiply, stat))
        factor = Math.min(factor * power(multiply[stat]!, stacks), MAX_STAT);
    }
    return base === Infinity || (added === 0 && factor === 1)
      ? base
      : clamp((base + added) * factor, -MAX_STAT, MAX_STAT);
  }

  /** @internal Returns the stacks now held. The latest definition counts, and the latest source takes the credit. */
  add(status: Status, stacks: number, credit: Credit): number {
    this.catchUp();
    const earlier = this.held.find((held) => held.status.id === status.id);
    const held = earlier ?? { status, stacks: 0, ticksLeft: 0, age: 0, credit, readyAt: undefined };
    held.status = status;
    held.stacks = Math.min(status.maxStacks, held.stacks + stacks);
    held.ticksLeft = ticksOf(status);
    held.credit = credit;
    this.#replace(earlier ? this.held : [...this.held, held]);
    return held.stacks;
  }

  /** @internal One tick passes. */
  advance<Holder>(holder: Holder, onPeriod: (holder: Holder, held: HeldStatus) => void): void {
    let anyEnded = false;
    this.catchUp();
    for (const held of this.held) {
      const { status } = held;
      held.age++;
      if (--held.ticksLeft === 0) anyEnded = true;
      if (isPeriodic(status) && held.age % status.periodTicks === 0) onPeriod(holder, held);
    }
    if (anyEnded) this.#keep((held) => held.ticksLeft > 0);
  }

  /** @internal How many of the coming ticks will only age them. Its holder counts those, and skips `advance` meanwhile. */
  beginQuiet(): number {
    if (this.#quietTicks < 0 || this.held === NONE) return 0;
    let ticks = MAX_TICKS;
    for (const { status, age, ticksLeft } of this.held) {
      const toPeriod = isPeriodic(status) ? status.periodTicks - (age % status.periodTicks) : Infinity;
      ticks = status.triggers ? 0 : Math.min(ticks, ticksLeft - 1, toPeriod - 1);
    }
    return (this.#quietTicks = ticks);
  }

  /** @internal Ages them by the quiet ticks that have passed, and ends the quiet. */
  catchUp(): void {
    if (this.#quietTicks <= 0) return;
    const passed = this.#quietTicks - this.holder!.endQuiet();
    this.#quietTicks = 0;
    for (const held of this.held) {
      held.age += passed;
      held.ticksLeft -= passed;
    }
  }

  /** @internal */
  snapshot(known: ReadonlyMap<string, Status>, copy: (status: Status) => Status = copyJson): SavedStatus[] {
    this.catchUp();
    return this.held.map(({ status, stacks, ticksLeft, age, credit, readyAt }) => {
      const saved = {
        age,
        credit: { cause: credit.cause, depth: credit.depth, sourceId: credit.sourceId },
        id: status.id,
        stacks,
        ticksLeft: status.permanent ? 1 : ticksLeft,
      };
      if (readyAt) Object.assign(saved, { readyAt: [...readyAt] });
      return known.get(status.id) === status ? saved : Object.assign(saved, { definition: copy(status) });
    });
  }

  /** @internal */
  restore(saved: readonly SavedStatus[], known: ReadonlyMap<string, Status>): void {
    this.#replace(
      saved.map(({ id, definition, stacks, ticksLeft, age, credit, readyAt }) => {
        const status = definition ?? lookUp(known, 'status', id);
        return { status, stacks, ticksLeft: status.permanent ? Infinity : ticksLeft, age, credit, readyAt };
      }),
    );
  }

  #controls(control: Status['control']): boolean {
    if (this.held === NONE) return false;
    for (const { status } of this.held) if (status.control === control || status.control === 'stun') return true;
    return false;
  }

  #keep(passes: (held: HeldStatus) => boolean): void {
    this.#replace(this.held.filter(passes));
  }

  #replace(held: readonly HeldStatus[]): void {
    this.catchUp();
    this.held = held.length > 0 ? held : NONE;
    this.holder?.noteStatuses();
  }
}
