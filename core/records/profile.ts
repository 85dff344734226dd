// The part of a save that belongs to the game: settings, unlocks, records. Scabbard only keeps its version.
import * as z from 'zod';
import { copyJson } from '../foundation/copy-json.js';
import { messageOf, ScabbardError } from '../foundation/errors.js';
import { parseOrThrow } from '../foundation/problems.js';
import { type Migrations, migrate } from './migrations.js';
import type { Notify } from './save-notice.js';
import { requireStorable } from './storable.js';

/** How a game's profile is versioned and checked. */
export interface ProfileFormat<Profile> {
  /** From 1. Raise it, and add a migration, when the profile's shape changes. */
  readonly version: number;
  /** By version, the step that migrates a profile of that version to the next. */
  readonly migrations?: Migrations;
  /** Checks a profile of the current version, and throws if it is invalid. Without it, any JSON passes. */
  parse?(data: unknown): Profile;
}

const storedProfileSchema = z.strictObject({ version: z.int().min(1), data: z.unknown() });

export type StoredProfile = z.infer<typeof storedProfileSchema>;

const parseWith = <Profile>(format: ProfileFormat<Profile>, data: unknown) =>
  format.parse ? format.parse(data) : (data as Profile);

/** It refuses a profile that could not be loaded again. */
export function storeProfile<Profile>(profile: Profile, format: ProfileFormat<Profile>): StoredProfile {
  try {
    requireStorable(profile, 'The profile');
    const text = JSON.stringify(profile);
    parseWith(format, JSON.parse(text));
    return { version: format.version, data: JSON.parse(text) };
  } catch (cause) {
    if (cause instanceof ScabbardError && cause.code === 'INVALID_ARGUMENT') throw cause;
    throw new ScabbardError('INVALID_ARGUMENT', `The profile cannot be saved: ${messageOf(cause)}`, { cause });
  }
}

/** Throws if the profile is damaged. */
export function readProfile<Profile>(value: unknown, format: ProfileFormat<Profile>, notify: Notify) {
  const { version, data } = parseOrThrow(storedProfileSchema, value, 'INVALID_SAVE', 'It');
  if (version > format.version) {
    const versions = `It is version ${version}, and this release reads up to ${format.version}`;
    notify({ code: 'newer_format', message: `The profile is from a newer release of the game. ${versions}.` });
    return undefined;
  }
  const lifted = migrate(data, version, format.version, format.migrations);
  if (version < format.version) requireStorable(lifted, 'What its migrations return');
  // Copied first, so that what the game does with its profile cannot reach what is written back.
  const stored: StoredProfile = { version: format.version, data: copyJson(lifted) };
  const parsed = parseWith(format, lifted);
  if (version < format.version)
    notify({ code: 'upgraded', message: `The profile was upgraded from version ${version} to ${format.version}.` });
  return { stored, parsed };
}
