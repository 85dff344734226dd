// What the host's save holds beside the run. tests/fixtures/host keeps a file of each version.
import * as z from 'zod';
import type { JournalPosition } from '../../core/records/journal.js';
import type { ProfileFormat } from '../../core/records/profile.js';
import type { Lounge } from '../../game/model/lounge.js';

export interface Profile {
  readonly journal: JournalPosition;
  readonly lounge: Lounge;
}

const count = z.int().min(0);
const guestSchema = z.object({
  id: z.string(),
  bond: count,
  lastBondAt: z.number().nullable(),
  chaptersRead: z.array(count),
});

const profileSchema = z.object({
  journal: z.object({ epoch: count, head: z.string().min(1) }),
  lounge: z.object({ selectedId: z.string().nullable(), guests: z.array(guestSchema) }),
});

export const PROFILE_FORMAT: ProfileFormat<Profile> = { version: 1, parse: (data) => profileSchema.parse(data) };
