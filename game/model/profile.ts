// All that Tallow remembers between runs. docs/tallow.md describes the format; a fixture holds each version.
import type { ProfileFormat } from 'excalibur-scabbard/core';
import * as z from 'zod';
import { type Bindings, CONTROLS, DEFAULT_BINDINGS, DEFAULT_PAD_BINDINGS, type Slots } from './controls.js';
import { EMPTY_LOUNGE, type Lounge } from './lounge.js';
import { LONGEST_SEED } from './seeds.js';

const level = z.number().min(0).max(1);
const count = z.int().min(0);
const id = z.string().max(64);

const settingsSchema = z.object({
  masterVolume: level.default(0.8),
  musicVolume: level.default(0.7),
  effectsVolume: level.default(0.9),
  /** Null until the player chooses, and until then the system's preference counts. */
  reducedMotion: z.boolean().nullable().default(null),
  screenShake: level.default(1),
  damageNumbers: z.boolean().default(true),
});

export type Settings = Readonly<z.output<typeof settingsSchema>>;

// Checked as a whole, so that a bad key does not shift the other into its slot.
const slotsSchema = z.custom<Slots>((slots) => z.tuple([id.nullable(), id.nullable()]).safeParse(slots).success);

const bindingsSchema = (defaults: Bindings): z.ZodType<Bindings> =>
  z
    .partialRecord(z.enum(CONTROLS), slotsSchema)
    .transform((stored) => ({ ...defaults, ...stored }))
    .default(defaults);

const guestSchema = z.object({
  id,
  bond: count.default(0),
  lastBondAt: z.number().nullable().default(null),
  chaptersRead: z.array(count).default([]),
});

const loungeSchema: z.ZodType<Lounge> = z.object({
  selectedId: id.nullable().default(null),
  guests: z.array(guestSchema).default([]),
});

const historySchema = z.object({
  runs: count.default(0),
  victories: count.default(0),
  fastestVictoryTicks: count.nullable().default(null),
});

export type History = Readonly<z.output<typeof historySchema>>;

const profileSchema = z.object({
  settings: settingsSchema.prefault({}),
  bindings: bindingsSchema(DEFAULT_BINDINGS),
  padBindings: bindingsSchema(DEFAULT_PAD_BINDINGS),
  loadoutId: id.nullable().default(null),
  rankId: id.nullable().default(null),
  ranksWon: z.array(id).default([]),
  /** The last seed that was typed, so that its run can show it by name. */
  seedText: z.string().max(LONGEST_SEED).optional(),
  lessons: z.array(id).default([]),
  history: historySchema.prefault({}),
  lounge: loungeSchema.default(EMPTY_LOUNGE),
});

export type Profile = Readonly<z.output<typeof profileSchema>>;

export function newProfile(): Profile {
  return profileSchema.parse({});
}

type Fields = Record<PropertyKey, unknown>;

/** Takes out the value at a path, or whatever holds it if it is missing. Returns the path that was taken out. */
function discard(root: unknown, path: readonly PropertyKey[]): readonly PropertyKey[] {
  const owner = path.slice(0, -1).reduce((value, key) => value[key] as Fields, root as Fields);
  const key = path.at(-1)!;
  if (!Object.hasOwn(owner, key)) return discard(root, path.slice(0, -1));
  if (Array.isArray(owner)) owner.splice(Number(key), 1);
  else delete owner[key];
  return path;
}

/** A field that is left out takes its default. So does one that is not valid, and it costs no other. */
export function readProfile(stored: unknown, onBadField?: (field: string) => void): Profile {
  const mended = structuredClone(stored);
  for (;;) {
    const { data, error } = profileSchema.safeParse(mended);
    if (data) return data;
    const issue = error.issues[0]!;
    const path = issue.code === 'unrecognized_keys' ? [...issue.path, issue.keys[0]!] : issue.path;
    if (path.length === 0) throw new Error(`${issue.message}.`);
    const discarded = discard(mended, path);
    onBadField?.(discarded.join('.'));
  }
}

export const PROFILE_FORMAT: ProfileFormat<Profile> = { version: 1, parse: readProfile };

export function afterRun(history: History, outcome: 'victory' | 'defeat', ticks: number): History {
  const runs = history.runs + 1;
  if (outcome === 'defeat') return { ...history, runs };
  const fastestVictoryTicks = Math.min(ticks, history.fastestVictoryTicks ?? ticks);
  return { runs, victories: history.victories + 1, fastestVictoryTicks };
}
