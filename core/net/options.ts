import * as v from 'valibot';
import { invalidArgument, isPlain } from '../foundation/checks.js';
import { ScabbardError } from '../foundation/errors.js';
import { hashOf } from '../foundation/hash.js';
import { check, fields, integer, matching, rule } from '../foundation/options.js';
import { RULES_VERSION } from '../foundation/rules-version.js';
import type { Json } from '../foundation/vocabulary.js';
import { MAX_INPUT_LENGTH, MAX_PLAYERS } from './wire.js';

/** Your game's rules, for `Rollback`. The same inputs must give the same state on every machine. */
export interface Simulation<Input = Json, Saved = unknown, Result = unknown> {
  /**
   * Plays one tick, with an input for each player. `isRollback` is true when a rollback plays the tick again.
   * What it returns comes back in the `confirmed` event.
   */
  step(inputs: Input[], info: { readonly tick: number; readonly isRollback: boolean }): Result;
  /** The state, in any form that later ticks do not change. */
  save(): Saved;
  /** Goes back to a save. One save may be loaded many times. */
  load(saved: Saved): void;
  /** Equal for equal states. */
  hash(): string | number;
}

export interface RollbackOptions<Input = Json, Saved = unknown, Result = unknown> {
  readonly simulation: Simulation<Input, Saved, Result>;
  /** From 2 to 4. */
  readonly players: number;
  /** Which player this peer is, from 0. `null` makes it a spectator. */
  readonly local: number | null;
  /** The input of a player who presses nothing. Every input is plain JSON, of at most 256 characters. */
  readonly idleInput: Input;
  /**
   * Sends a message to all the other peers. A message is at most 16 kB. It may be lost, repeated, late or out of order.
   */
  readonly send: (bytes: Uint8Array<ArrayBuffer>) => void;
  /** Ticks before a local input takes effect, up to 30. More delay makes rollbacks shorter. Default: 2. */
  readonly inputDelay?: number;
  /** The most ticks that are played on predicted input, up to 60. Past that, `advance` waits. Default: 8. */
  readonly maxRollback?: number;
  /** The input of a player who has been dropped, from then on. Default: `idleInput`. */
  readonly droppedInput?: Input;
  /** Ticks of silence before a player is dropped. Default: 300. */
  readonly timeoutTicks?: number;
  /** Ticks from one hash to the next. Raise it for a crowd, where a hash costs more than a tick. Default: 1. */
  readonly hashInterval?: number;
  /**
   * Whatever must be equal on all peers, such as the game's version and content. A peer with a different key is
   * refused.
   */
  readonly key?: unknown;
  /** Separates matches that reuse one connection. Messages of another match are ignored. */
  readonly matchId?: string | number;
}

export const MAX_DELAY = 30;
export const MAX_ROLLBACK = 60;

const isFunction = (value: unknown): value is () => unknown => typeof value === 'function';
const code = matching(isFunction, 'a function');
const isMatchId = (value: unknown): value is string | number =>
  Number.isFinite(value) || (typeof value === 'string' && value.length <= 64);

const schema = v.pipe(
  fields({
    simulation: v.object({ step: code, save: code, load: code, hash: code }, 'Expected step, save, load and hash'),
    players: integer(2, MAX_PLAYERS),
    local: v.nullable(integer()),
    idleInput: v.unknown(),
    send: code,
    inputDelay: v.optional(integer(0, MAX_DELAY), 2),
    maxRollback: v.optional(integer(1, MAX_ROLLBACK), 8),
    droppedInput: v.optional(v.unknown()),
    timeoutTicks: v.optional(integer(60), 300),
    hashInterval: v.optional(integer(1, 600), 1),
    key: v.optional(v.unknown(), null),
    matchId: v.optional(matching(isMatchId, 'a number, or text of at most 64 characters'), ''),
  }),
  rule(({ local, players }) => (local ?? 0) >= players && `local to be from 0 to ${players - 1}, or null to watch`),
);

/** JSON would turn every `Map` and `Set` into `{}`, and so make different keys equal. */
const listCollections = (_: string, value: unknown) =>
  value instanceof Map || value instanceof Set ? [...value] : value;

function jsonOf(value: unknown, name: string): string {
  try {
    const json: string | undefined = JSON.stringify(value, listCollections);
    if (json !== undefined) return json;
  } catch {
    // A cycle or a BigInt.
  }
  throw invalidArgument(name, 'a JSON value', value);
}

/** JSON would turn NaN into null, a `Set` into `{}`, and an `ex.Vector` into its private fields. */
function requirePlain(value: unknown, name: string): void {
  if (typeof value === 'number' && !Number.isFinite(value)) throw invalidArgument(name, 'a finite number', value);
  if (typeof value !== 'object' || value === null) return;
  if (!Array.isArray(value) && !isPlain(value))
    throw new ScabbardError('INVALID_ARGUMENT', `${name} must be plain JSON, but is a ${value.constructor.name}.`);
  for (const [key, child] of Object.entries(value)) requirePlain(child, `${name}.${key}`);
}

export function inputText(input: unknown, name: string): string {
  const json = jsonOf(input, name);
  requirePlain(input, name);
  if (json.length <= MAX_INPUT_LENGTH) return json;
  throw invalidArgument(`${name}'s length as JSON`, `at most ${MAX_INPUT_LENGTH}`, json.length);
}

export type Settings = ReturnType<typeof readOptions>;

export function readOptions(options: unknown) {
  const checked = check(schema, options, "Rollback's options object");
  const { players, local, inputDelay, maxRollback, timeoutTicks, hashInterval, idleInput } = checked;
  const { droppedInput = idleInput } = checked;
  const [idle, dropped] = [inputText(idleInput, 'idleInput'), inputText(droppedInput, 'droppedInput')];
  const shared = [JSON.parse(jsonOf(checked.key, 'key')), players, idle, dropped, timeoutTicks, hashInterval];
  const envelope = { match: String(checked.matchId), key: `${RULES_VERSION}:${hashOf(shared)}` };
  return { players, local, inputDelay, maxRollback, timeoutTicks, hashInterval, idle, dropped, envelope };
}

/** Why a peer with this key is refused. */
export function reasonToRefuse(key: string): 'version' | 'key' {
  return key.startsWith(`${RULES_VERSION}:`) ? 'key' : 'version';
}
