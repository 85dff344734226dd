// All that Tallow remembers between runs. docs/tallow.md describes the format; a fixture holds each version.
import type { ProfileFormat } from 'excalibur-scabbard/core';
import * as z from 'zod';
import { type Bindings, CONTROLS, DEFAULT_BINDINGS } from './controls.js';
import { EMPTY_LOUNGE, type Lounge } from './lounge.js';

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

const bindingsSchema: z.ZodType<Bindings> = z
  .partialRecord(z.enum(CONTROLS), z.tuple([id.nullable(), id.nullable()]))
  .transform((stored) => ({ ...DEFAULT_BINDINGS, ...stored }));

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
  bindings: bindingsSchema.default(DEFAULT_BINDINGS),
  loadoutId: id.nullable().default(null),
  rankId: id.nullable().default(null),
  ranksWon: z.array(id).default([]),
  lessons: z.array(id).default([]),
  history: historySchema.prefault({}),
  lounge: loungeSchema.default(EMPTY_LOUNGE),
});

export type Profile = Readonly<z.output<typeof profileSchema>>;

export function newProfile(): Profile {
  return profileSchema.parse({});
}

/** Whatever a stored profile leaves out takes its default. */
export const PROFILE_FORMAT: ProfileFormat<Profile> = {
  version: 1,
  parse(stored) {
    const { data, error } = profileSchema.safeParse(stored);
    if (data) return data;
    throw new Error(error.issues.map(({ path, message }) => `${path.join('.')}: ${message}.`).join(' '));
  },
};

export function afterRun(history: History, outcome: 'victory' | 'defeat', ticks: number): History {
  const runs = history.runs + 1;
  if (outcome === 'defeat') return { ...history, runs };
  const fastestVictoryTicks = Math.min(ticks, history.fastestVictoryTicks ?? ticks);
  return { runs, victories: history.victories + 1, fastestVictoryTicks };
}
