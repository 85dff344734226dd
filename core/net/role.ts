import type { Emit } from './events.js';
import type { Settings } from './options.js';
import type { Remote } from './remote.js';
import type { Timeline } from './timeline.js';
import type { Message } from './wire.js';

/** What a peer does: it plays, or it watches. */
export interface Role {
  /** Returns whether it played a tick. */
  advance(input: unknown): boolean;
  /** Only stores the message. It neither plays nor sends. */
  receive(message: Message): void;
}

/** What a role works with. */
export interface Peer {
  readonly settings: Settings;
  readonly timeline: Timeline;
  /** By player. The local player's is never heard from. */
  readonly remotes: readonly Remote[];
  readonly emit: Emit;
  readonly send: (message: Message) => void;
}
