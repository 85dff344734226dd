// A sweep is a plan and a row for each run. A row depends on the plan and its index alone, never on who played it.
import * as z from 'zod';
import type { Registry } from '../../core/content/registry.js';
import { RNGService } from '../../core/foundation/rng-service.js';
import { provenanceFields, shortText } from '../../core/records/provenance.js';

export const MAX_RUNS = 100_000;
/** Twelve digits can still be typed, and two runs of a sweep almost never share them. */
const LARGEST_RUN_SEED = 999_999_999_999;

const count = z.int().min(0);
const named = z.strictObject({ id: shortText, name: z.string() });

const botPlanSchema = z.strictObject({
  skill: shortText,
  cards: z.string(),
  loadoutId: shortText.nullable(),
  rankId: shortText.optional(),
  door: shortText.optional(),
  tickLimit: count,
});

/** Everything that decides the rows. Shards belong together only if their plans are equal. */
export const planSchema = z.strictObject({
  runs: z.int().min(1).max(MAX_RUNS),
  seed: z.int(),
  ...botPlanSchema.shape,
  ...provenanceFields,
  /** A hash of the text of each `--module`. */
  modules: z.array(shortText),
});

/** What a summary needs of the packs, so that merging needs none. */
export const legendSchema = z.strictObject({
  stages: z.array(named.extend({ kind: z.enum(['wave', 'boss', 'sacrifice']) })),
  cards: z.array(named),
  causes: z.array(named),
  routes: z.array(named).optional(),
});

export const rowSchema = z.strictObject({
  index: count,
  seed: z.int(),
  outcome: z.enum(['victory', 'defeat', 'timeout']),
  ticks: count,
  /** Where it ended. */
  stageId: shortText,
  killedBy: z.string().nullable(),
  kills: count,
  integrity: z.number(),
  dps: z.number(),
  altars: z.array(
    z.strictObject({
      stageId: shortText,
      offered: z.array(shortText),
      taken: shortText,
      doors: z.array(shortText).optional(),
      door: shortText.optional(),
    }),
  ),
  /** Of the final state. */
  hash: shortText,
});

export type BotPlan = z.infer<typeof botPlanSchema>;
export type Plan = z.infer<typeof planSchema>;
export type Legend = z.infer<typeof legendSchema>;
export type Row = z.infer<typeof rowSchema>;

/** A whole sweep, or a shard of one. Its rows are in index order. */
export interface Sweep {
  readonly plan: Plan;
  readonly legend: Legend;
  readonly rows: readonly Row[];
}

/** The `number`th of `count` shares, from 1. */
export interface Shard {
  readonly number: number;
  readonly count: number;
}

export function seedOfRun(sweepSeed: number, index: number): number {
  return new RNGService(sweepSeed).randiRange(`run_${index}`, 0, LARGEST_RUN_SEED);
}

export function indicesOf(runs: number, { number, count }: Shard): number[] {
  return Array.from({ length: runs }, (_, index) => index).filter((index) => index % count === number - 1);
}

export function legendOf(registry: Registry): Legend {
  const nameIn =
    (kind: string) =>
    ({ id }: { id: string }) => ({ id, name: registry.text(`${kind}.${id}.displayName`) || id });
  const causeKinds = ['statuses', 'projectiles', 'attacks', 'sacrifices'] as const;
  const routes = [...registry.routes.values()];
  const earned = new Set(routes.flatMap(({ offer }) => offer?.cards ?? []));
  return {
    stages: registry.stages.map((stage) => ({ ...nameIn('stages')(stage), kind: stage.kind })),
    cards: [...registry.sacrifices.values()]
      .filter((card) => card.baseWeight > 0 || earned.has(card.id))
      .map(nameIn('sacrifices')),
    causes: causeKinds.flatMap((kind) => [...registry[kind].values()].map(nameIn(kind))),
    ...(routes.length > 0 && { routes: routes.map(nameIn('routes')) }),
  };
}

/** Looks names up by id. What has no name goes by its id. */
export function namer(entries: readonly { id: string; name: string }[]): (id: string) => string {
  const names = new Map(entries.map(({ id, name }) => [id, name]));
  return (id) => names.get(id) ?? id;
}
