import * as z from 'zod';
import { ScabbardError } from '../foundation/errors.js';
import { lookUp } from '../foundation/lookup.js';
import { RULES_VERSION } from '../foundation/rules-version.js';
import { savedPipelineSchema } from '../rules/damage-pipeline.js';
import { LARGEST_STAT, runStateSnapshotSchema } from '../rules/run-state-snapshot.js';
import type { RunServices } from './services.js';

export const PHASES = ['boot', 'wave', 'sacrifice', 'boss', 'result'] as const;

/** The current phase of a run. */
export type Phase = (typeof PHASES)[number];

const savedStateSchema = runStateSnapshotSchema.refine(
  (state) => Object.values(state).every((stat) => typeof stat !== 'number' || Math.abs(stat) <= LARGEST_STAT),
  `Expected no stat beyond ${LARGEST_STAT}`,
);

const rngSnapshotSchema = z.strictObject({
  seed: z.int(),
  streams: z.array(
    z.strictObject({
      name: z.string(),
      state: z
        .array(z.int32())
        .length(4)
        .refine((words) => words.some(Boolean), 'Expected a state that is not all zeros'),
    }),
  ),
});

const momentSchema = z.strictObject({
  tick: z.int().min(0).max(1e15),
  hitStop: z.int().min(0),
  state: savedStateSchema,
  rng: rngSnapshotSchema,
  pipeline: savedPipelineSchema,
  /** What the encounter saved, which only it can check; null if it saves nothing. */
  encounter: z.unknown(),
});

/** Everything that ticks change. */
export type Moment = z.infer<typeof momentSchema>;

export const runSnapshotSchema = z.strictObject({
  /** Left out for version 1, whose hashes were made without it. */
  rulesVersion: z.int().min(2).optional(),
  phase: z.enum(PHASES),
  stageId: z.string().nullable(),
  loadoutId: z.string().nullable(),
  rankId: z.string().optional(),
  /** Of the present fight, or of the one before the present altar. */
  routeId: z.string().optional(),
  /** At an altar, the route of the chosen door, if that is not the first. */
  doorId: z.string().optional(),
  offer: z.array(z.string()).max(3),
  now: momentSchema,
  /** In a fight, the moment just before it began. If `now` has no encounter, the stage starts again from here. */
  stageStart: momentSchema.nullable(),
});

/** A run between two ticks, as plain JSON. To store one for later releases, use a save. */
export type RunSnapshot = z.infer<typeof runSnapshotSchema>;

export const rulesVersionOf = (snapshot: RunSnapshot): number => snapshot.rulesVersion ?? 1;

export const rulesField = (rulesVersion: number) => (rulesVersion > 1 ? { rulesVersion } : {});

/** @internal Throws for what can be found wrong with a well-formed snapshot without touching the run. */
export function checkSnapshot(snapshot: RunSnapshot, { registry, state }: RunServices, hasEncounter: boolean): void {
  const { phase, stageId, loadoutId, offer, now, stageStart } = snapshot;
  if (rulesVersionOf(snapshot) > RULES_VERSION) {
    const versions = `Its rules are version ${snapshot.rulesVersion}, and this release plays up to ${RULES_VERSION}`;
    throw new ScabbardError('NEWER_FORMAT', `The snapshot is from a newer release. ${versions}.`);
  }
  const stage = registry.stages.find(({ id }) => id === stageId);
  const invalid = (why: string) =>
    new ScabbardError('INVALID_SNAPSHOT', `The snapshot is in the ${phase} phase, but ${why}.`);
  if (stageId !== null && !stage) throw invalid(`the packs have no stage "${stageId}"`);
  if (phase !== 'boot' && phase !== 'result' && stage?.kind !== phase) throw invalid('its stage is of another kind');
  if ((phase === 'wave' || phase === 'boss') !== (stageStart !== null)) throw invalid('its stageStart does not fit');
  if (phase !== 'boot' && !hasEncounter) throw invalid('this run has no encounter to play it');

  if (loadoutId !== null) lookUp(registry.loadouts, 'loadout', loadoutId);
  if (snapshot.rankId !== undefined) lookUp(registry.ranks, 'rank', snapshot.rankId);
  for (const id of [snapshot.routeId, snapshot.doorId]) if (id !== undefined) lookUp(registry.routes, 'route', id);
  for (const id of offer) lookUp(registry.sacrifices, 'sacrifice', id);
  for (const moment of [now, stageStart]) if (moment) state.clone().restore(moment.state);
}
