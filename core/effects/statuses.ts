import { z } from 'zod';
import { lookUp } from '../foundation/lookup.js';
import { type Credit, creditSchema } from './credit.js';
import type { Status } from './schemas.js';

/** A status that an actor has now. */
export interface ActiveStatus {
  readonly status: Status;
  readonly stacks: number;
  readonly ticksLeft: number;
}

/** A status as it deals its damage. */
export interface Dose extends ActiveStatus {
  readonly credit: Credit;
}

interface Entry extends Dose {
  stacks: number;
  ticksLeft: number;
  /** Not reset by a fresh application, or a quick attacker would put off every dose for ever. */
  age: number;
  credit: Credit;
}

export const savedStatusesSchema = z.array(
  z.strictObject({
    id: z.string(),
    stacks: z.int().min(1).max(1000),
    ticksLeft: z.int().min(1),
    age: z.int().min(0),
    credit: creditSchema,
  }),
);

type SavedStatuses = z.infer<typeof savedStatusesSchema>;

/** Shared, so that a crowd with no statuses has nothing of its own to read on each tick. */
const NONE: readonly Entry[] = [];

/** The timed statuses on one actor. `DamagePipeline` applies them and deals their damage. */
export class Statuses {
  #entries = NONE;

  get active(): readonly ActiveStatus[] {
    return this.#entries;
  }

  /** The factor on movement speed. */
  get speedMultiplier(): number {
    return this.#entries.length === 0 ? 1 : Math.max(0, 1 + this.modifier('speed'));
  }

  /** 0 when the actor does not have the status. */
  stacksOf(statusId: string): number {
    return this.#entries.find((entry) => entry.status.id === statusId)?.stacks ?? 0;
  }

  clear(): void {
    this.#entries = NONE;
  }

  /** @internal */
  modifier(name: keyof Status['modifiers']): number {
    let sum = 0;
    for (const { status, stacks } of this.#entries) sum += status.modifiers[name] * stacks;
    return sum;
  }

  /** @internal Returns the stacks now held. The latest source takes the credit. */
  add(status: Status, stacks: number, credit: Credit): number {
    let entry = this.#entries.find((held) => held.status.id === status.id);
    if (!entry) {
      entry = { status, stacks: 0, ticksLeft: 0, age: 0, credit };
      this.#entries = [...this.#entries, entry];
    }
    entry.stacks = Math.min(status.maxStacks, entry.stacks + stacks);
    entry.ticksLeft = status.durationTicks;
    entry.credit = credit;
    return entry.stacks;
  }

  /** @internal One tick passes. */
  advance<Holder>(holder: Holder, onDose: (holder: Holder, dose: Dose) => void): void {
    let anyEnded = false;
    for (const entry of this.#entries) {
      entry.age++;
      if (--entry.ticksLeft === 0) anyEnded = true;
      if (entry.status.baseDamage > 0 && entry.age % entry.status.periodTicks === 0) onDose(holder, entry);
    }
    if (!anyEnded) return;
    const left = this.#entries.filter((entry) => entry.ticksLeft > 0);
    this.#entries = left.length > 0 ? left : NONE;
  }

  /** @internal */
  snapshot(): SavedStatuses {
    return this.#entries.map(({ status, credit, ...timers }) => ({ id: status.id, ...timers, credit: { ...credit } }));
  }

  /** @internal */
  restore(saved: SavedStatuses, known: ReadonlyMap<string, Status>): void {
    this.#entries = saved.map(({ id, ...rest }) => ({ status: lookUp(known, 'status', id), ...rest }));
  }
}
