import * as v from 'valibot';
import { copyJson } from '../foundation/copy-json.js';
import { lookUp } from '../foundation/lookup.js';
import { amount, fields, id, integer, list, number, text, ticks } from '../foundation/options.js';
import type { Credit } from './combatant.js';

/** A timed condition on an actor, such as a burn. */
export interface Status {
  id: string;
  displayName?: string | undefined;
  description?: string | undefined;
  /** How long it lasts. Applying it again starts the time afresh. */
  durationTicks: number;
  /** Applying it again adds stacks, up to this many. Default: 1. */
  maxStacks: number;
  /** Ticks between two damage-over-time ticks. Default: 30. */
  periodTicks: number;
  /** Damage over time: what each stack deals in each period. Default: 0. */
  baseDamage: number;
  /** The damage tags of that damage. */
  tags: string[];
  /** Added for each stack: a `speed` of -0.2 is a fifth slower. `vulnerability` is damage taken, `damage` damage dealt. */
  modifiers: { speed: number; vulnerability: number; damage: number };
}

/** A status written in code, with the fields that it has in a pack. Only `id` and `durationTicks` are required. */
export type StatusDefinition = Pick<Status, 'id' | 'durationTicks'> & {
  [Field in Exclude<keyof Status, 'id' | 'durationTicks'>]?:
    | (Field extends 'modifiers' ? { [Name in keyof Status[Field]]?: number | undefined } : Status[Field])
    | undefined;
};

/** @internal */
export const stackCount = v.optional(integer(1, 1000), 1);
const perStack = v.optional(number(-1, 100), 0);

/** @internal */
export const statusDefinition = fields({
  id,
  displayName: v.optional(text),
  description: v.optional(text),
  durationTicks: ticks(1),
  maxStacks: stackCount,
  periodTicks: v.optional(ticks(1), 30),
  baseDamage: v.optional(amount, 0),
  tags: v.optional(list(id), []),
  modifiers: v.optional(fields({ speed: perStack, vulnerability: perStack, damage: perStack }), {}),
}) satisfies v.GenericSchema<unknown, Status>;

/** @internal The id of a known status, or a definition. */
export const statusOrId = v.lazy((given) => (typeof given === 'string' ? text : statusDefinition));

/** A status that an actor has now. */
export interface ActiveStatus {
  readonly status: Status;
  readonly stacks: number;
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
}

/** @internal */
export interface SavedStatus extends Omit<HeldStatus, 'status'> {
  readonly id: string;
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
  definition: v.optional(statusDefinition),
});

/** Shared, so that a crowd with no statuses has nothing of its own to read on each tick. */
const NONE: readonly HeldStatus[] = [];

/** The timed statuses on one actor. `DamagePipeline` applies them and deals their damage. */
export class Statuses {
  /** @internal The unit whose columns must keep up. */
  holder: { noteStatuses(): void } | undefined;
  #held = NONE;

  get active(): readonly ActiveStatus[] {
    return this.#held;
  }

  /** The factor on movement speed. */
  get speedMultiplier(): number {
    return this.#held.length === 0 ? 1 : Math.max(0, 1 + this.modifier('speed'));
  }

  /** 0 when the actor does not have the status. */
  stacksOf(statusId: string): number {
    return this.#held.find((held) => held.status.id === statusId)?.stacks ?? 0;
  }

  clear(): void {
    this.#replace(NONE);
  }

  /** @internal */
  modifier(name: keyof Status['modifiers']): number {
    let sum = 0;
    for (const { status, stacks } of this.#held) sum += status.modifiers[name] * stacks;
    return sum;
  }

  /** @internal Returns the stacks now held. The latest definition counts, and the latest source takes the credit. */
  add(status: Status, stacks: number, credit: Credit): number {
    const earlier = this.#held.find((held) => held.status.id === status.id);
    const held = earlier ?? { status, stacks: 0, ticksLeft: 0, age: 0, credit };
    held.status = status;
    held.stacks = Math.min(status.maxStacks, held.stacks + stacks);
    held.ticksLeft = status.durationTicks;
    held.credit = credit;
    this.#replace(earlier ? this.#held : [...this.#held, held]);
    return held.stacks;
  }

  /** @internal One tick passes. */
  advance<Holder>(holder: Holder, onDamageDue: (holder: Holder, held: HeldStatus) => void): void {
    let anyEnded = false;
    for (const held of this.#held) {
      held.age++;
      if (--held.ticksLeft === 0) anyEnded = true;
      if (held.status.baseDamage > 0 && held.age % held.status.periodTicks === 0) onDamageDue(holder, held);
    }
    if (anyEnded) this.#replace(this.#held.filter((held) => held.ticksLeft > 0));
  }

  /** @internal */
  snapshot(known: ReadonlyMap<string, Status>): SavedStatus[] {
    return this.#held.map(({ status, stacks, ticksLeft, age, credit }) => {
      const saved = { id: status.id, stacks, ticksLeft, age, credit: { ...credit } };
      return known.get(status.id) === status ? saved : { ...saved, definition: copyJson(status) };
    });
  }

  /** @internal */
  restore(saved: readonly SavedStatus[], known: ReadonlyMap<string, Status>): void {
    this.#replace(
      saved.map(({ id, definition, stacks, ticksLeft, age, credit }) => {
        return { status: definition ?? lookUp(known, 'status', id), stacks, ticksLeft, age, credit };
      }),
    );
  }

  #replace(held: readonly HeldStatus[]): void {
    this.#held = held.length > 0 ? held : NONE;
    this.holder?.noteStatuses();
  }
}
