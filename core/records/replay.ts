// The replay format. docs/saves.md describes it, and tests/fixtures/records keeps a file of each version.
import * as z from 'zod';
import { messageOf, ScabbardError } from '../foundation/errors.js';
import { hashOf } from '../foundation/hash.js';
import { parseOrThrow } from '../foundation/problems.js';
import { TICK_RATE } from '../foundation/vocabulary.js';
import { type Format, openEnvelope, parseText, requireWithinBounds } from './envelope.js';
import { decodeSegment, SEGMENT_TICKS, segmentSchema } from './input-segment.js';
import { Journal } from './journal.js';
import { provenanceFields, shortText } from './provenance.js';

export const REPLAY_FORMAT: Format = Object.freeze({
  name: 'scabbard-replay',
  version: 1,
  migrations: {},
  noun: 'replay',
  code: 'INVALID_REPLAY',
});

export const CHECKPOINT_TICKS = TICK_RATE;
export const MAX_REPLAY_TICKS = 6 * 60 * 60 * TICK_RATE;
export const MAX_REPLAY_COMMANDS = 100_000;

/** Half a hash is enough to tell when a run went astray. The final hash is kept whole. */
export const CHECKPOINT_DIGITS = 8;

const hexField = (digits: number) =>
  z
    .string()
    .length(digits)
    .regex(/^[0-9a-f]*$/, 'Expected hex digits');
const hashField = hexField(16);
const namesField = z.array(z.string().max(256)).max(10_000);

const replaySchema = z.strictObject({
  format: z.string(),
  formatVersion: z.int(),
  ...provenanceFields,
  behaviours: namesField,
  playerStates: namesField,
  seed: z.int(),
  loadoutId: shortText.nullable(),
  /** Left out if the packs have no ranks. */
  rankId: shortText.optional(),
  /** The snapshot that it begins from, or null if it begins where the run did. */
  start: z.looseObject({}).nullable(),
  /** Its length. Every tick that it names counts from its own beginning. */
  ticks: z.int().min(0).max(MAX_REPLAY_TICKS),
  /** Null if the run was still in progress. */
  outcome: z.enum(['victory', 'defeat']).nullable(),
  /** Of the state at its end. */
  hash: hashField,
  /** Of the journal of its checkpoints. */
  head: hashField,
  // Only the run checks `start` and the commands' fields, so that a replay from other rules still opens.
  commands: z
    .array(z.strictObject({ tick: z.int().min(0), command: z.looseObject({ type: shortText }) }))
    .max(MAX_REPLAY_COMMANDS),
  inputs: z.array(segmentSchema).max(MAX_REPLAY_TICKS / SEGMENT_TICKS),
  checkpoints: z.array(hexField(CHECKPOINT_DIGITS)).max(MAX_REPLAY_TICKS / CHECKPOINT_TICKS),
});

/** A recorded run, as plain JSON: `JSON.stringify` makes it a file. What it claims is proved by `verifyReplay`. */
export type Replay = Readonly<z.infer<typeof replaySchema> & { checksum: string }>;

/** Where a recording begins. */
export type Origin = Pick<Replay, 'seed' | 'loadoutId' | 'rankId' | 'start'>;

export function journalOf({ seed, loadoutId, rankId, start }: Origin, checkpoints: readonly string[]): Journal {
  const journal = new Journal({ head: hashOf([seed, loadoutId, start, ...(rankId === undefined ? [] : [rankId])]) });
  for (const hash of checkpoints) journal.append(hash);
  return journal;
}

export function ticksInSegment({ ticks }: Pick<Replay, 'ticks'>, index: number): number {
  return Math.min(SEGMENT_TICKS, ticks - index * SEGMENT_TICKS);
}

const damaged = (why: string) => new ScabbardError('INVALID_REPLAY', `The replay is damaged: ${why}.`);

function requireConsistent(replay: Replay): void {
  const { ticks, inputs, checkpoints, commands } = replay;
  if (inputs.length !== Math.ceil(ticks / SEGMENT_TICKS)) throw damaged(`its inputs do not cover ${ticks} ticks`);
  if (checkpoints.length !== Math.floor(ticks / CHECKPOINT_TICKS))
    throw damaged(`its checkpoints do not cover ${ticks} ticks`);
  if (journalOf(replay, checkpoints).head !== replay.head)
    throw damaged('its seed and checkpoints do not lead to its head');
  for (const [i, { tick, command }] of commands.entries()) {
    if (tick > ticks || tick < (commands[i - 1]?.tick ?? 0)) throw damaged(`commands[${i}] is out of order`);
    if (['step', 'start_run', 'restart_run'].includes(command.type))
      throw damaged(`commands[${i}] is ${command.type}, which a replay cannot hold`);
  }
  for (const [i, segment] of inputs.entries()) {
    try {
      decodeSegment(segment, ticksInSegment(replay, i));
    } catch (error) {
      throw damaged(`inputs[${i}] cannot be unpacked (${messageOf(error)})`);
    }
  }
}

/** A checked copy of a value that claims to be a replay. */
export function openReplay(value: unknown): Replay {
  requireWithinBounds(REPLAY_FORMAT, value);
  const { fields, isIntact } = openEnvelope(REPLAY_FORMAT, value);
  if (!isIntact) throw damaged('its checksum does not match, so it was changed after it was recorded');
  const checked = parseOrThrow(replaySchema, fields, 'INVALID_REPLAY', 'The replay');
  const replay = { ...checked, checksum: hashOf(checked) };
  requireConsistent(replay);
  return replay;
}

/**
 * Reads a replay file of this or any earlier release, whatever packs and rules it was made with.
 * @throws A `ScabbardError`: `INVALID_REPLAY`, `NEWER_FORMAT` or `LIMIT_EXCEEDED`.
 */
export function parseReplay(text: string): Replay {
  return openReplay(parseText(REPLAY_FORMAT, text));
}
