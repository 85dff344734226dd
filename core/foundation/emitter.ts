// By its file, since to Rollup the bare name `events` is Node's own module.
import EventEmitter from 'events/events.js';
import { invalidArgument } from './checks.js';

type TypedEmitter<Events> = import('typed-emitter').default<{ [E in keyof Events]: (payload: Events[E]) => void }>;

/** Called when a listener throws. */
export type ListenerErrorHandler = (error: unknown, event: string) => void;

/** @internal */
export function logListenerError(error: unknown, event: string): void {
  console.error(`Scabbard: a listener of '${event}' threw.`, error);
}

/** A typed event emitter. A listener that throws is reported, and does not affect the emitter or other listeners. */
export class Emitter<Events> {
  // Made on first use: thousands of enemies and hitboxes never get a listener.
  #listeners: TypedEmitter<Events> | undefined;
  /** @internal */
  readonly onListenerError: ListenerErrorHandler;

  constructor(onListenerError: ListenerErrorHandler = logListenerError) {
    this.onListenerError = onListenerError;
  }

  /** Adds a listener. */
  on<E extends keyof Events>(event: E, listener: (payload: Events[E]) => void): this {
    this.#open(listener).on(event, listener);
    return this;
  }

  /** Adds a listener for the next such event only. */
  once<E extends keyof Events>(event: E, listener: (payload: Events[E]) => void): this {
    this.#open(listener).once(event, listener);
    return this;
  }

  /** Removes a listener, if it is there. */
  off<E extends keyof Events>(event: E, listener: (payload: Events[E]) => void): this {
    this.#listeners?.off(event, listener);
    return this;
  }

  removeAllListeners(): this {
    this.#listeners = undefined;
    return this;
  }

  listenerCount(event: keyof Events): number {
    return this.#listeners?.listenerCount(event) ?? 0;
  }

  /** @internal False if it has never had one. */
  get hasListeners(): boolean {
    return this.#listeners !== undefined;
  }

  /** @internal */
  emit<E extends keyof Events>(event: E, payload: Events[E]): void {
    if (!this.#listeners?.listenerCount(event)) return;
    for (const listener of this.#listeners.rawListeners(event)) {
      try {
        listener(payload);
      } catch (error) {
        this.onListenerError(error, String(event));
      }
    }
  }

  #open(listener: unknown): TypedEmitter<Events> {
    if (typeof listener !== 'function') throw invalidArgument('The listener', 'a function', listener);
    return (this.#listeners ??= new EventEmitter().setMaxListeners(0) as unknown as TypedEmitter<Events>);
  }
}

/** @internal Keeps announcements back while work is under way, so that no listener sees half of it. */
export class EventQueue {
  #held: (() => void)[] | undefined;

  get isHolding(): boolean {
    return this.#held !== undefined;
  }

  /** Runs at once, unless work is in progress. */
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

/** Call `close` to remove the listener or interceptor. */
export interface Subscription {
  close(): void;
}

/** @internal Throws for a misspelt event name, whose listener would never be called. */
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
