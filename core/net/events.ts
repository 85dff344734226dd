import type { Json } from '../foundation/vocabulary.js';

/** Ticks count from 0, and players too. */
export interface RollbackEvents<Input = Json, Result = unknown> {
  /** A tick has been played with everyone's real input. It comes once for each tick, in order. */
  confirmed: {
    readonly tick: number;
    readonly inputs: Input[];
    /** What `step` returned. */
    readonly result: Result;
    /** Of the state after the tick, if `hashInterval` asked for one. */
    readonly hash: string | number | undefined;
  };
  /** A prediction was wrong, and `depth` ticks have been played again, from `tick` on. */
  rollback: { readonly tick: number; readonly depth: number };
  /** A player's state after this tick differs from ours. It comes once for each player, and the match continues. */
  desync: { readonly tick: number; readonly player: number };
  /** Nothing has come from a player for half a second. */
  silent: { readonly player: number };
  /** From this tick on, the player's input is `droppedInput`. If it is the local player, its match is over. */
  dropped: { readonly tick: number; readonly player: number };
  /**
   * A peer is ignored. `version` is that of Scabbard. `key` also covers the options that must match: `players`,
   * `idleInput`, `droppedInput`, `timeoutTicks` and `hashInterval`. `player` is its seat, if that is known.
   */
  refused: { readonly reason: 'version' | 'key'; readonly player: number | undefined };
}

export const EVENT_NAMES = ['confirmed', 'rollback', 'desync', 'silent', 'dropped', 'refused'] as const;

export type Emit = <E extends keyof RollbackEvents>(event: E, payload: RollbackEvents<unknown>[E]) => void;
