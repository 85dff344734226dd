// Every pack's definitions together, by kind and id. Faulty ones are kept: their ids exist all the same.
import type { Stage } from '../actors/schemas/stage.js';
import { describeValue } from '../foundation/errors.js';
import type { Entry } from './check-pack.js';
import type { LoadedPack } from './load-order.js';
import { DEFINITION_KINDS, type Definition, type ContentKind } from './pack-schema.js';

export type Catalogue = { readonly [Kind in ContentKind]: ReadonlyMap<string, Entry<Definition<Kind>>> } & {
  readonly assets: ReadonlyMap<string, Entry<string>>;
};

export function reportTaken(entry: Entry, first: Entry): void {
  const message = `Expected a new id, but ${describeValue(entry.key)} is taken at ${first.place.toString()}`;
  entry.place.inDefinition(undefined).report(message);
}

export function catalogueOf(packs: readonly LoadedPack[]): Catalogue {
  const byKind = [...DEFINITION_KINDS, 'assets' as const].map((kind) => {
    const byId = new Map<string, Entry>();
    for (const entry of packs.flatMap((pack) => pack.entries[kind])) {
      if (entry.key === undefined) continue;
      const first = byId.get(entry.key);
      if (first) reportTaken(entry, first);
      else byId.set(entry.key, entry);
    }
    return [kind, byId];
  });
  return Object.fromEntries(byKind);
}

/** The definitions that have no problems of their own, each with its place. */
export function soundEntries<Value>(entries: ReadonlyMap<string, Entry<Value>>): (Entry<Value> & { value: Value })[] {
  return [...entries.values()].filter((entry): entry is Entry<Value> & { value: Value } => entry.value !== undefined);
}

/** Stages play in load order, except that one with `after` follows the stage it names, and brings its own followers. */
export function stageOrder({ stages }: Catalogue): Stage[] {
  const entries = soundEntries(stages);
  const followers = new Map<string | undefined, Stage[]>();
  for (const { value: stage } of entries) {
    // An `after` that names no sound stage has been reported already.
    const leader = stages.get(stage.after ?? '')?.value?.id;
    if (!followers.get(leader)?.push(stage)) followers.set(leader, [stage]);
  }

  const ordered = new Set<Stage>();
  const pending = followers.get(undefined)?.toReversed() ?? [];
  for (let stage = pending.pop(); stage; stage = pending.pop()) {
    ordered.add(stage);
    for (const follower of followers.get(stage.id)?.toReversed() ?? []) pending.push(follower);
  }
  for (const { value, place } of entries) {
    if (!ordered.has(value))
      place.at('after').report('Expected a stage that has a place in the run, but the "after" fields form a cycle');
  }
  return [...ordered];
}
