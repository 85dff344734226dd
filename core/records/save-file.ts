// The save format: see docs/saves.md, and CONTRIBUTING.md to change it. tests/fixtures/records has each version.
import * as z from 'zod';
import type { Registry } from '../content/registry.js';
import { messageOf, ScabbardError } from '../foundation/errors.js';
import { parseOrThrow } from '../foundation/problems.js';
import { type RunSnapshot, rulesVersionOf, runSnapshotSchema } from '../run/run-snapshot.js';
import { adaptRun } from './adapt-run.js';
import { type Format, openEnvelope, parseText, RECORD_BOUNDS, requireWithinBounds, seal } from './envelope.js';
import { type ProfileFormat, readProfile, type StoredProfile } from './profile.js';
import { differencesFrom, provenanceFields, provenanceOf } from './provenance.js';
import { openReplay, type Replay } from './replay.js';
import type { Notify } from './save-notice.js';

export const SAVE_FORMAT: Format = Object.freeze({
  name: 'scabbard-save',
  version: 1,
  migrations: {},
  noun: 'save',
  code: 'INVALID_SAVE',
});

// Each part of the state is checked alone, so that damage to one does not cost the others.
const saveSchema = z.object({
  ...provenanceFields,
  state: z.object({ profile: z.unknown().optional(), run: z.unknown().optional(), recording: z.unknown().optional() }),
});

const storedRunSchema = z.strictObject({
  snapshot: runSnapshotSchema,
  /** The order that the stages had, to find the run's place if its own stage is gone. */
  stages: z.array(z.string()),
});

/** What a save holds, fitted to the present packs and rules. */
export interface SaveContent {
  readonly profile?: StoredProfile | undefined;
  readonly snapshot?: RunSnapshot | undefined;
  readonly recording?: Replay | undefined;
}

/** It refuses a save that could not be loaded again. */
export function writeSave({ profile, snapshot, recording }: SaveContent, registry: Registry): string {
  const run = snapshot ? { snapshot, stages: registry.stages.map(({ id }) => id) } : null;
  const provenance = provenanceOf(registry, snapshot && rulesVersionOf(snapshot));
  const content = { ...provenance, state: { profile: profile ?? null, run, recording: recording ?? null } };
  const save = seal(SAVE_FORMAT, content);
  requireWithinBounds(SAVE_FORMAT, save);
  const text = JSON.stringify(save);
  if (text.length <= RECORD_BOUNDS.characters) return text;
  throw new ScabbardError('LIMIT_EXCEEDED', `A save holds at most ${RECORD_BOUNDS.characters} characters.`);
}

interface Reader<Profile> {
  readonly registry: Registry;
  readonly profileFormat: ProfileFormat<Profile>;
  readonly notify: Notify;
}

function openSave(text: string, format: Format, notify: Notify): z.infer<typeof saveSchema> | undefined {
  try {
    const { fields, storedVersion, isIntact } = openEnvelope(format, parseText(format, text));
    const save = parseOrThrow(saveSchema, fields, 'INVALID_SAVE', 'The save');
    if (!isIntact) notify({ code: 'edited', message: 'The save was changed outside the game: its checksum differs.' });
    if (storedVersion < format.version)
      notify({ code: 'upgraded', message: `The save was upgraded from format ${storedVersion} to ${format.version}.` });
    return save;
  } catch (error) {
    if (!(error instanceof ScabbardError)) throw error;
    const message = error.code === 'LIMIT_EXCEEDED' ? `The save is too large. ${error.message}` : error.message;
    notify({ code: error.code === 'NEWER_FORMAT' ? 'newer_format' : 'damaged', message });
    return undefined;
  }
}

/** Takes all that can be taken from any text, and gives notice of whatever is not taken as it is. */
export function readSave<Profile>(
  text: string,
  reader: Reader<Profile>,
  format = SAVE_FORMAT,
): SaveContent & { readonly parsedProfile?: Profile | undefined } {
  const { registry, profileFormat, notify } = reader;
  const save = openSave(text, format, notify);
  if (!save) return {};

  const differences = differencesFrom(save, registry);
  for (const { kind, ...rest } of differences)
    notify({ code: kind === 'rules' ? 'rules_changed' : 'packs_changed', ...rest });

  const take = <Part>(name: keyof typeof save.state, read: (value: unknown) => Part): Part | undefined => {
    const value = save.state[name] ?? null;
    try {
      return value === null ? undefined : read(value);
    } catch (error) {
      notify({ code: 'damaged', message: `The saved ${name} cannot be read. ${messageOf(error)}` });
      return undefined;
    }
  };
  const profile = take('profile', (value) => readProfile(value, profileFormat, notify));
  const snapshot = take('run', (value) => {
    const run = parseOrThrow(storedRunSchema, value, 'INVALID_SAVE', 'It');
    return differences.length > 0 ? adaptRun(run.snapshot, run.stages, registry, notify) : run.snapshot;
  });
  // Inputs that were played under other packs or rules would not lead here again.
  const recording = snapshot && differences.length === 0 ? take('recording', openReplay) : undefined;
  return { profile: profile?.stored, parsedProfile: profile?.parsed, snapshot, recording };
}
