// Server-sent events, written straight to each socket, whose own buffer is then the only queue there is.
import type { ServerResponse } from 'node:http';
import type { BusEvent } from '../../core/foundation/event-bus.js';
import type { HostState } from './views.js';

export const MAX_LISTENERS = 64;
/** A listener this far behind is dropped. It loses nothing that lasts: a new stream opens with the whole state. */
export const MAX_BACKLOG_BYTES = 1_048_576;

const stateMessage = (state: HostState) => `event: state\nid: ${state.epoch}\ndata: ${JSON.stringify(state)}\n\n`;

export class EventStreams {
  readonly #listeners = new Set<ServerResponse>();

  get count(): number {
    return this.#listeners.size;
  }

  /** The bytes that wait for slow listeners. */
  get backlog(): number {
    return [...this.#listeners].reduce((sum, { writableLength }) => sum + writableLength, 0);
  }

  add(response: ServerResponse, state: HostState): void {
    this.#listeners.add(response);
    response.on('close', () => this.#listeners.delete(response));
    response.write(stateMessage(state));
  }

  publish(state: HostState, events: readonly BusEvent[]): void {
    if (this.count === 0) return;
    const happened = events.length > 0 ? `event: events\ndata: ${JSON.stringify(events)}\n\n` : '';
    const message = Buffer.from(happened + stateMessage(state));
    for (const response of this.#listeners) {
      if (response.writableLength > MAX_BACKLOG_BYTES) response.destroy();
      else response.write(message);
    }
  }
}
