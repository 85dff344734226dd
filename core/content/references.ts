// Fields that name other definitions are found by walking the schemas, so a new one is checked without a word here.
import { teamsWith } from '../combat/teams.js';
import { describeValue } from '../foundation/errors.js';
import type { Aliases } from './aliases.js';
import type { Catalogue } from './catalogue.js';
import type { LoadedPack } from './load-order.js';
import { reportName } from './names.js';
import { DEFINITION_KINDS } from './pack-schema.js';
import { isFields, walkReferences } from './schema-walk.js';

/** A pool exists as soon as an enemy joins it. */
function poolsOf(catalogue: Catalogue): Set<string> {
  const joined = [...catalogue.enemies.values()].flatMap(({ written }) =>
    isFields(written) && isFields(written.pools) ? Object.entries(written.pools) : [],
  );
  return new Set(joined.filter(([, weight]) => weight !== 0).map(([pool]) => pool));
}

/** Reports ids that name nothing, and puts today's id in place of each old one. */
export function linkReferences(
  packs: readonly LoadedPack[],
  catalogue: Catalogue,
  aliases: Aliases,
  teams: readonly string[],
): void {
  const targets = new Map<string, Pick<ReadonlySet<string>, 'has' | 'keys'>>(Object.entries(catalogue));
  targets.set('pools', poolsOf(catalogue));
  targets.set('teams', new Set(teamsWith(teams))).set('sides', new Set([...teamsWith(teams), 'neutral']));
  for (const pack of packs.filter(({ isSupported }) => isSupported)) {
    const entries = ['player' as const, ...DEFINITION_KINDS].flatMap((section) => pack.entries[section]);
    for (const { schema, written, value, place } of entries) {
      walkReferences(schema, value ?? written, (kind, id, path) => {
        const known = targets.get(kind)!;
        if (known.has(id)) return undefined;
        if (kind === 'teams' || kind === 'sides') return reportName(place.at(...path), 'a team', id, [...known.keys()]);
        const renamed = aliases.get(kind)?.get(id);
        // What the caller wrote is never changed: only the checked copy is.
        if (renamed) return value === undefined ? undefined : renamed;
        const wanted = kind === 'pools' ? 'a pool that some enemy joins' : `the id of one of the ${kind}`;
        return place.at(...path).reportUnknown(`Expected ${wanted} (found ${describeValue(id)})`, id, known.keys());
      });
    }
  }
}
