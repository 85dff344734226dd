// Commands run one at a time, and each publishes its events only when it is over. So a listener always sees a whole
// state, and a command that it gives waits for its turn.
import type { Command, CommandResult } from './commands.js';
import type { RunFlow } from './run-flow.js';

/** `working` while the state is half changed; `publishing` once it is whole again and listeners are being called. */
type Activity = 'idle' | 'working' | 'publishing' | 'disposed';

export class CommandQueue {
  readonly #flow: RunFlow;
  readonly #execute: (command: Command) => CommandResult;
  readonly #onError: (error: unknown, commandType: string) => void;
  readonly #waiting: Command[] = [];
  #activity: Activity = 'idle';

  /** @param onError Receives the error of a command that had to wait. */
  constructor(
    flow: RunFlow,
    execute: (command: Command) => CommandResult,
    onError: (error: unknown, commandType: string) => void,
  ) {
    this.#flow = flow;
    this.#execute = execute;
    this.#onError = onError;
  }

  get activity(): Activity {
    return this.#activity;
  }

  submit(command: Command): CommandResult {
    if (this.#activity === 'idle') return this.transact(() => this.#execute(command));
    this.#waiting.push(command);
    return { ok: true, deferred: true };
  }

  /** Does the work, then publishes its events, runs the commands that were given meanwhile, and throws any fault. */
  transact<T>(work: () => T): T {
    try {
      return this.#publishAfter(work);
    } finally {
      this.#executeWaiting();
      this.#flow.services.faults.throwFirst();
    }
  }

  dispose(): void {
    this.#waiting.length = 0;
    this.#activity = 'disposed';
  }

  #executeWaiting(): void {
    for (let next = this.#waiting.shift(); next; next = this.#waiting.shift()) {
      const command = next;
      try {
        this.#publishAfter(() => this.#execute(command));
      } catch (error) {
        // It is the mistake of the listener that gave it, and must not fail the tick that it waited for.
        this.#onError(error, command.type);
      }
    }
  }

  #publishAfter<T>(work: () => T): T {
    const { profiler, services } = this.#flow;
    const isWholeTick = !profiler?.isInTick;
    try {
      return services.events.hold(() => {
        this.#activity = 'working';
        this.#flow.beginWork();
        try {
          return work();
        } finally {
          this.#flow.endWork();
          this.#activity = 'publishing';
        }
      });
    } finally {
      if (this.#activity === 'publishing') this.#activity = 'idle';
      if (isWholeTick) profiler?.endTick();
    }
  }
}
