import { Emitter, EventQueue, type ListenerErrorHandler } from './emitter.js';
import type { BusEvents, EventContext, EventFields } from './events.js';
import { TICK_RATE } from './vocabulary.js';

/** Any event with its name. */
export type BusEvent = { [E in keyof BusEvents]: { readonly event: E } & BusEvents[E] }[keyof BusEvents];

const timestampOf = (tick: number) => (tick * 1000) / TICK_RATE;

/** The event bus. It is only for observing: no rule depends on it. */
export class EventBus extends Emitter<BusEvents> {
  /** @internal What `context` stamps on a payload. Whoever steps the run keeps it current. */
  readonly now: { tick: number; runId: string; stageId: string | null } = { tick: 0, runId: '', stageId: null };

  readonly #watchers: Emitter<{ any: BusEvent }>;
  readonly #queue = new EventQueue();
  #isSilent = false;

  /** @param options.onListenerError Called when a listener throws. Default: log to the console. */
  constructor(options: { onListenerError?: ListenerErrorHandler } = {}) {
    super(options.onListenerError);
    this.#watchers = new Emitter(options.onListenerError);
  }

  /** A payload: the time and place in the run, then the given fields. */
  context<const Extra extends object>(extra: Extra): EventContext & Extra {
    const { tick, runId, stageId } = this.now;
    return Object.assign({ timestamp: timestampOf(tick), tick, runId, stageId }, extra);
  }

  /** Emits an event with its context. */
  publish<E extends keyof EventFields>(event: E, fields: EventFields[E]): void {
    if (!this.isHeard(event)) return;
    if (this.listenerCount(event) > 0) return this.emit(event, this.context(fields) as BusEvents[E]);
    // Only `onAny` is listening, so one object is made in place of two.
    const { tick, runId, stageId } = this.now;
    const named = Object.assign({ event, timestamp: timestampOf(tick), tick, runId, stageId }, fields);
    this.defer(() => {
      if (this.listenerCount(event) > 0) {
        const { event: name, ...payload } = named;
        super.emit(name, payload as object as BusEvents[E]);
      }
      this.#watchers.emit('any', named as object as BusEvent);
    });
  }

  /** Emits a whole payload, such as one that `context` built. */
  override emit<E extends keyof BusEvents>(event: E, payload: BusEvents[E]): void {
    if (!this.isHeard(event)) return;
    this.defer(() => {
      super.emit(event, payload);
      if (this.#watchers.listenerCount('any'))
        this.#watchers.emit('any', Object.assign({ event }, payload) as object as BusEvent);
    });
  }

  /** Listens to every event, until the returned function is called. */
  onAny(listener: (event: BusEvent) => void): () => void {
    this.#watchers.on('any', listener);
    return () => void this.#watchers.off('any', listener);
  }

  override removeAllListeners(): this {
    this.#watchers.removeAllListeners();
    return super.removeAllListeners();
  }

  /** @internal Runs an announcement in its turn among the bus's own events. */
  defer(announce: () => void): void {
    if (!this.#isSilent) this.#queue.add(announce);
  }

  /** @internal Keeps events back until `work` is over, so that listeners never see half a tick. */
  hold<T>(work: () => T): T {
    return this.#queue.hold(work);
  }

  /** @internal Forgets what has been kept back, because the work is being undone. */
  dropHeld(): void {
    this.#queue.drop();
  }

  /** @internal Drops the events of `work`, as seeking and sync tests must. */
  silently<T>(work: () => T): T {
    const wasSilent = this.#isSilent;
    this.#isSilent = true;
    try {
      return work();
    } finally {
      this.#isSilent = wasSilent;
    }
  }

  /** @internal */
  isHeard(event: keyof BusEvents): boolean {
    return !this.#isSilent && this.listenerCount(event) + this.#watchers.listenerCount('any') > 0;
  }
}

/** Passes every event to `write` as one line of JSON Lines, until the returned function is called. */
export function recordTelemetry(events: EventBus, write: (line: string) => void): () => void {
  return events.onAny((event) => write(`${JSON.stringify(event)}\n`));
}
