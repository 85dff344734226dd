import { invalidArgument } from './checks.js';

interface Entry {
  readonly listener: (payload: never) => void;
  /** How many more events it gets. */
  left: number;
}

/** Told when a listener throws. */
export type ListenerErrorHandler = (error: unknown, event: string) => void;

/** @internal */
export function logListenerError(error: unknown, event: string): void {
  console.error(`Scabbard: a listener of '${event}' threw.`, error);
}

/** Typed events in which a listener that throws is reported, and disturbs neither the emitter nor other listeners. */
export class Emitter<Events> {
  // Made on first use: thousands of enemies and hitboxes never get a listener.
  // A list is replaced, never changed, so an event goes to those who listened when it began.
  #listeners: Map<keyof Events, readonly Entry[]> | undefined;
  /** @internal */
  readonly onListenerError: ListenerErrorHandler;

  constructor(onListenerError: ListenerErrorHandler = logListenerError) {
    this.onListenerError = onListenerError;
  }

  /** Adds a listener. */
  on<E extends keyof Events>(event: E, listener: (payload: Events[E]) => void): this {
    return this.#add(event, { listener, left: Infinity });
  }

  /** Adds a listener for the next such event only. */
  once<E extends keyof Events>(event: E, listener: (payload: Events[E]) => void): this {
    return this.#add(event, { listener, left: 1 });
  }

  /** Removes a listener, if it is there. */
  off<E extends keyof Events>(event: E, listener: (payload: Events[E]) => void): this {
    const entry = this.#listeners?.get(event)?.findLast((each) => each.listener === listener);
    if (entry) this.#remove(event, entry);
    return this;
  }

  removeAllListeners(): this {
    this.#listeners = undefined;
    return this;
  }

  listenerCount(event: keyof Events): number {
    return this.#listeners?.get(event)?.length ?? 0;
  }

  /** @internal */
  emit<E extends keyof Events>(event: E, payload: Events[E]): void {
    const entries = this.#listeners?.get(event);
    if (!entries) return;
    for (const entry of entries) {
      if (entry.left === 0) continue;
      if (--entry.left === 0) this.#remove(event, entry);
      const { listener } = entry;
      try {
        listener(payload as never);
      } catch (error) {
        this.onListenerError(error, String(event));
      }
    }
  }

  #add(event: keyof Events, entry: Entry): this {
    if (typeof entry.listener !== 'function') throw invalidArgument('The listener', 'a function', entry.listener);
    this.#listeners ??= new Map();
    this.#listeners.set(event, [...(this.#listeners.get(event) ?? []), entry]);
    return this;
  }

  #remove(event: keyof Events, entry: Entry): void {
    const rest = this.#listeners?.get(event)?.filter((each) => each !== entry);
    if (rest) this.#listeners?.set(event, rest);
  }
}

/** @internal Keeps announcements back while work is under way, so that no listener sees half of it. */
export class EventQueue {
  #held: (() => void)[] | undefined;

  get isHolding(): boolean {
    return this.#held !== undefined;
  }

  /** Runs at once, unless work is under way. */
  add(announce: () => void): void {
    if (this.#held) this.#held.push(announce);
    else announce();
  }

  hold<T>(work: () => T): T {
    if (this.#held) return work();
    const held: (() => void)[] = [];
    this.#held = held;
    try {
      return work();
    } finally {
      this.#held = undefined;
      for (const announce of held) announce();
    }
  }

  drop(): void {
    this.#held?.splice(0);
  }
}

/** Ends a listener. */
export interface Subscription {
  close(): void;
}

/** @internal Refuses a misspelt name, to which an emitter would listen for ever in silence. */
export function requireEvent(event: unknown, names: readonly unknown[]): void {
  if (!names.includes(event)) throw invalidArgument('The event', `one of ${names.join(', ')}`, event);
}

/** @internal */
export function subscribe<Events, E extends keyof Events>(
  emitter: Emitter<Events>,
  names: readonly (keyof Events)[],
  event: E,
  listener: (payload: Events[E]) => void,
): Subscription {
  requireEvent(event, names);
  emitter.on(event, listener);
  return { close: () => void emitter.off(event, listener) };
}
