// Dependencies load first, then lower priority, then id. The order in which packs were given changes nothing.
import satisfies from 'semver/functions/satisfies.js';
import type { CheckedPack } from './check-pack.js';
import { ENGINE_VERSION, RELEASES } from './engine-version.js';
import type { Manifest } from './pack-schema.js';

export interface LoadedPack extends CheckedPack {
  /** The ids of the packs that it depends on, directly or not. */
  readonly ancestors: ReadonlySet<string>;
  /** False if something that it needs is missing, in which case its dangling ids are only an echo of that. */
  readonly isSupported: boolean;
}

function rangesOf(packs: Manifest['dependencies'] = {}): [id: string, range: string][] {
  const ranges = Array.isArray(packs) ? Object.fromEntries(packs.map((id) => [id, '*'])) : packs;
  return Object.entries(ranges).sort(([a], [b]) => (a < b ? -1 : 1));
}

function needsOf(pack: CheckedPack): string[] {
  return rangesOf(pack.manifest?.dependencies).map(([id]) => id);
}

function admits(range: string, version: string): boolean {
  return satisfies(version, range, { includePrerelease: true });
}

function checkManifest({ manifest, place }: CheckedPack, packs: ReadonlyMap<string, CheckedPack>): void {
  if (!manifest) return;
  if (!RELEASES.some((release) => admits(manifest.engine, release))) {
    place.at('manifest', 'engine').report(`Expected Scabbard ${manifest.engine}, but this is ${ENGINE_VERSION}`);
  }
  for (const [id, range] of rangesOf(manifest.dependencies)) {
    const at = place.at('manifest', 'dependencies', id);
    const version = packs.get(id)?.manifest?.version;
    if (!packs.has(id)) at.reportUnknown(`Expected the pack "${id}" to be loaded too`, id, packs.keys());
    else if (version && !admits(range, version)) at.report(`Expected "${id}" ${range}, but ${version} is loaded`);
  }
  for (const [id, range] of rangesOf(manifest.conflicts)) {
    const version = packs.get(id)?.manifest?.version;
    if (version && admits(range, version)) {
      place.at('manifest', 'conflicts', id).report(`Expected "${id}" ${version} not to be loaded: the two conflict`);
    }
  }
}

/** Every waiting pack needs another that waits, so following the needs must come round. Returns a pack on the way. */
function reportCycle(waiting: readonly CheckedPack[]): CheckedPack {
  const trail: CheckedPack[] = [];
  let pack = waiting[0]!;
  while (!trail.includes(pack)) {
    trail.push(pack);
    const needs = needsOf(pack);
    pack = waiting.find(({ id }) => needs.includes(id))!;
  }
  const cycle = [...trail.slice(trail.indexOf(pack)), pack].map(({ id }) => id);
  pack.place.at('manifest', 'dependencies').report(`Expected no cycle of dependencies (found ${cycle.join(' → ')})`);
  return pack;
}

/** Checks what the manifests ask of each other. It gives an order even when they fail, so that checking can go on. */
export function loadOrder(packs: readonly CheckedPack[]): LoadedPack[] {
  const byId = new Map<string, CheckedPack>();
  for (const pack of packs) {
    if (byId.has(pack.id)) pack.place.at('manifest', 'id').report(`Expected only one pack with the id "${pack.id}"`);
    else byId.set(pack.id, pack);
  }
  for (const pack of byId.values()) checkManifest(pack, byId);

  // A faulty manifest says nothing of its needs. Its pack goes last, so that no sound one is blamed for a clash with it.
  const priorityOf = (pack: CheckedPack) => pack.manifest?.priority ?? Number.MAX_VALUE;
  const waiting = [...byId.values()].sort((a, b) => priorityOf(a) - priorityOf(b) || (a.id < b.id ? -1 : 1));
  const needs = new Map(waiting.map((pack) => [pack, needsOf(pack)]));
  const loaded = new Map<string, LoadedPack>();
  while (waiting.length > 0) {
    const isReady = (pack: CheckedPack) => needs.get(pack)!.every((id) => loaded.has(id) || !byId.has(id));
    const pack = waiting.find(isReady) ?? reportCycle(waiting);
    waiting.splice(waiting.indexOf(pack), 1);
    const ids = needs.get(pack)!;
    loaded.set(pack.id, {
      ...pack,
      ancestors: new Set(ids.flatMap((id) => [id, ...(loaded.get(id)?.ancestors ?? [])])),
      isSupported: ids.every((id) => byId.has(id) && loaded.get(id)?.isSupported !== false),
    });
  }
  return [...loaded.values()];
}
