import type { Catalogue } from './catalogue.js';
import type { LoadedPack } from './load-order.js';
import type { ContentKind } from './pack-schema.js';
import type { Place } from './place.js';

/** By kind, each old id with the one that stands for it today. */
export type Aliases = ReadonlyMap<string, ReadonlyMap<string, string>>;

type Renames = Map<string, { readonly to: string; readonly place: Place }>;

function followRenames(kind: ContentKind, renames: Renames, catalogue: Catalogue): Map<string, string> {
  const resolved = new Map<string, string>();
  for (const from of renames.keys()) {
    const trail = new Set<string>();
    let id = from;
    for (; renames.has(id) && !resolved.has(id) && !trail.has(id); id = renames.get(id)!.to) trail.add(id);
    const last = renames.get([...trail].at(-1) ?? from)!.place;
    if (trail.has(id)) last.report(`Expected an alias that leads to one of the ${kind}, but it leads back to "${id}"`);
    else if (!resolved.has(id) && !catalogue[kind].has(id)) {
      last.reportUnknown(`Expected the id of one of the ${kind} (found "${id}")`, id, catalogue[kind].keys());
    }
    for (const old of trail) resolved.set(old, resolved.get(id) ?? id);
  }
  return resolved;
}

/** Follows chains of renames to their ends, which must exist. An old id must no longer be in use. */
export function aliasesOf(packs: readonly LoadedPack[], catalogue: Catalogue): Aliases {
  const byKind = new Map<ContentKind, Renames>();
  for (const entry of packs.flatMap((pack) => pack.entries.aliases)) {
    const kind = entry.key as ContentKind;
    const renames: Renames = byKind.get(kind) ?? new Map();
    byKind.set(kind, renames);
    for (const [from, to] of Object.entries((entry.value ?? {}) as Record<string, string>)) {
      const place = entry.place.at(from);
      const holder = catalogue[kind].get(from) ?? renames.get(from);
      if (holder) place.report(`Expected an id that is no longer used, but "${from}" is at ${holder.place.toString()}`);
      else renames.set(from, { to, place });
    }
  }
  return new Map([...byKind].map(([kind, renames]) => [kind, followRenames(kind, renames, catalogue)]));
}
