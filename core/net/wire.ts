// The messages between peers. A message is four bytes, "SRB" and the version of the format, and then JSON in UTF-8.
// Those four bytes never change their meaning, so that any two releases can tell that they differ.
import { strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { type Checked, fields, integer, list, matching, text } from '../foundation/options.js';

export const WIRE_VERSION = 1;
const MAGIC = [0x53, 0x52, 0x42];
const HEADER = [...MAGIC, WIRE_VERSION];

export const MAX_PLAYERS = 4;
export const MAX_MESSAGE_BYTES = 16_384;
/** A span for each player leaves room for the rest of a message. */
export const MAX_SPAN_BYTES = 3800;
/** In characters of JSON. */
export const MAX_INPUT_LENGTH = 256;

function isInput(value: unknown): value is string {
  if (typeof value !== 'string' || value.length > MAX_INPUT_LENGTH) return false;
  try {
    JSON.parse(value);
    return true;
  } catch {
    return false;
  }
}

const count = integer(0, 0x7fff_ffff);
const player = integer(0, MAX_PLAYERS - 1);
const forEachPlayer = <Item extends v.GenericSchema>(item: Item) => v.pipe(list(item), v.maxLength(MAX_PLAYERS));

/** One player's inputs from a tick on. A run is an input as JSON, and for how many ticks it was held. */
const span = fields({ player, from: count, runs: list(v.strictTuple([matching(isInput, 'an input'), count])) });

const envelope = { match: text, key: text };

/** From a player to all, once a tick. It repeats all that is not acknowledged, so only the newest one matters. */
const status = fields({
  ...envelope,
  type: v.literal('status'),
  player,
  /** The sender's calls of `advance`, which go on while it waits. They are the only clock. */
  frame: count,
  tick: count,
  confirmed: count,
  /** The players whom it no longer listens to. */
  cut: forEachPlayer(player),
  /** By player: how many of their inputs it has, how many of their hashes it has compared, and their frame. */
  have: forEachPlayer(count),
  compared: forEachPlayer(count),
  echo: forEachPlayer(count),
  spans: forEachPlayer(span),
  hashesFrom: count,
  hashes: list(count),
});

/** From a spectator, which asks one player for the ticks from `from` on. */
const request = fields({ ...envelope, type: v.literal('request'), to: player, from: count });

/** The answer, which any spectator can use. */
const history = fields({
  ...envelope,
  type: v.literal('history'),
  player,
  spans: forEachPlayer(span),
  /** By player: the tick at which it was dropped. */
  ends: forEachPlayer(v.nullable(count)),
  check: v.nullable(fields({ index: count, hash: count })),
});

const message = v.variant('type', [status, request, history]);

export type Span = Checked<typeof span>;
export type Status = Checked<typeof status>;
export type Request = Checked<typeof request>;
export type History = Checked<typeof history>;
export type Message = Status | Request | History;

export function byteLengthOf(value: unknown): number {
  return strToU8(JSON.stringify(value)).length;
}

export function encode(value: Message): Uint8Array<ArrayBuffer> {
  const body = strToU8(JSON.stringify(value));
  const bytes = new Uint8Array(HEADER.length + body.length);
  bytes.set(HEADER);
  bytes.set(body, HEADER.length);
  return bytes;
}

/** Undefined for anything that is not a whole message. */
export function decode(bytes: Uint8Array): Message | 'other version' | undefined {
  if (bytes.length <= HEADER.length || MAGIC.some((byte, i) => bytes[i] !== byte)) return undefined;
  if (bytes[MAGIC.length] !== WIRE_VERSION) return 'other version';
  if (bytes.length > MAX_MESSAGE_BYTES) return undefined;
  try {
    return v.parse(message, JSON.parse(strFromU8(bytes.subarray(HEADER.length))), { abortEarly: true });
  } catch {
    return undefined;
  }
}
