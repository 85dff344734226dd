// A finished run, as the result screen shows it. It holds words rather than ids, so it reads the same once its mod is gone.
import { type Replay, TICK_RATE } from 'excalibur-scabbard/core';
import * as z from 'zod';
import { damageSources } from './damage-sources.js';
import type { Names } from './names.js';
import { floorOf } from './progress.js';
import type { RunView } from './run-view.js';
import type { RunPlan } from './seeds.js';

export const MOST_PAST_RUNS = 10;
const MOST_SOURCES = 7;
/** The last moment that a `Date` can hold. */
const LATEST_TIME = 8.64e15;

const namedSchema = z.object({ id: z.string(), name: z.string() });
const sourcesSchema = z.array(z.object({ name: z.string(), damage: z.number() }));

export const pastRunSchema = z.object({
  /** Unix milliseconds. */
  endedAt: z.number().min(0).max(LATEST_TIME),
  outcome: z.enum(['victory', 'defeat']),
  seedText: z.string(),
  loadout: namedSchema.nullable(),
  rank: namedSchema.nullable(),
  ticks: z.int().min(0),
  integrity: z.number().min(0).max(1),
  kills: z.int().min(0),
  place: z.string().nullable(),
  killedBy: z.string().nullable(),
  dealt: sourcesSchema,
  taken: sourcesSchema,
  cards: z.array(namedSchema.extend({ tags: z.array(z.string()) })),
  /** Checked when it is played. Null once it has given way to the save. */
  replay: z.custom<Replay>((value) => typeof value === 'object').nullable(),
});

export type PastRun = Readonly<z.output<typeof pastRunSchema>>;

export function cardsOf({ state, registry }: RunView, names: Names): PastRun['cards'] {
  return state.sacrificeHistory.map((id) => {
    return { id, name: names.of('sacrifices', id), tags: [...(registry.sacrifices.get(id)?.tags ?? [])] };
  });
}

export function pastRunOf(run: RunView, names: Names, rest: Pick<PastRun, 'endedAt' | 'seedText' | 'replay'>): PastRun {
  const { state, tally, stage, loadout, rank } = run;
  return {
    outcome: state.runStatus === 'victory' ? 'victory' : 'defeat',
    loadout: loadout ? { id: loadout.id, name: names.of('loadouts', loadout.id) } : null,
    rank: rank ? { id: rank.id, name: names.of('ranks', rank.id) } : null,
    ticks: run.tick,
    integrity: state.integrity,
    kills: tally.kills,
    place: stage ? names.floor(floorOf(run.registry, stage)) : null,
    killedBy: tally.killedBy && names.cause(tally.killedBy),
    dealt: damageSources(tally.dealt, names, MOST_SOURCES),
    taken: damageSources(tally.taken, names, MOST_SOURCES),
    cards: cardsOf(run, names),
    ...rest,
  };
}

export function planOf({ seedText, loadout, rank }: PastRun): RunPlan {
  return { seedText, loadoutId: loadout?.id, rankId: rank?.id };
}

/** All the damage that was dealt, over the whole time of the run. */
export function damagePerSecond({ dealt, ticks }: PastRun): number {
  return ticks === 0 ? 0 : dealt.reduce((sum, { damage }) => sum + damage, 0) / (ticks / TICK_RATE);
}

/** Ever smaller lists, for a storage that is short: the replays go first, and then the results, oldest first. */
export function* shrinking(runs: readonly PastRun[]): Generator<readonly PastRun[]> {
  let left = runs;
  while (left.length > 0) {
    const oldest = left.findLastIndex(({ replay }) => replay !== null);
    left = oldest < 0 ? left.slice(0, -1) : left.map((run, i) => (i === oldest ? { ...run, replay: null } : run));
    yield left;
  }
}
