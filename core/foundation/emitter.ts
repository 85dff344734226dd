import { EventEmitter } from 'events';

type TypedEmitter<Events> = import('typed-emitter').default<{ [E in keyof Events]: (payload: Events[E]) => void }>;

/** Told when a listener throws. */
export type ListenerErrorHandler = (error: unknown, event: string) => void;

function logListenerError(error: unknown, event: string): void {
  console.error(`Scabbard: a listener of '${event}' threw.`, error);
}

/** Typed events in which a listener that throws is reported, and disturbs neither the emitter nor other listeners. */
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
    this.#open().on(event, listener);
    return this;
  }

  /** Adds a listener for the next such event only. */
  once<E extends keyof Events>(event: E, listener: (payload: Events[E]) => void): this {
    this.#open().once(event, listener);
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

  #open(): TypedEmitter<Events> {
    this.#listeners ??= new EventEmitter().setMaxListeners(0) as unknown as TypedEmitter<Events>;
    return this.#listeners;
  }
}
