// An enemy that no player would ever meet is most likely a slip. It is no error: another pack may yet draw from its
// pool, and a game's own code may spawn it.
import { nearest } from '../../core/foundation/nearest.js';
import type { Pack } from '../../core/content/pack.js';
import { DEFINITION_KINDS, DEFINITION_SCHEMAS } from '../../core/content/pack-schema.js';
import type { Registry } from '../../core/content/registry.js';
import { walkReferences } from '../../core/content/schema-walk.js';
import type { Problem } from '../../core/foundation/errors.js';
import { definitionsOf, packId } from './given-pack.js';

/** The pools that stages draw from, and the enemies that stages and summons name. */
function namedIn(registry: Registry): Record<'pools' | 'enemies', Set<string>> {
  const named = { pools: new Set<string>(), enemies: new Set<string>() };
  for (const kind of DEFINITION_KINDS) {
    for (const definition of registry[kind].values()) {
      walkReferences(DEFINITION_SCHEMAS[kind], definition, (target, id) => {
        if (target === 'pools' || target === 'enemies') named[target].add(id);
      });
    }
  }
  return named;
}

export function unseenEnemiesOf(packs: readonly Pack[], registry: Registry): Problem[] {
  if (registry.stages.length === 0) return [];
  const named = namedIn(registry);
  const drawn = `Stages draw from ${[...named.pools].join(', ') || 'none'}`;
  return packs.flatMap((pack) =>
    definitionsOf(pack, 'enemies').flatMap(({ file, path, written }) => {
      const { id, pools } = registry.enemies.get(written.id as string)!;
      const warning = (at: string, message: string) => ({ pack: packId(pack)!, file, path: at, message });
      const joined = Object.keys(pools).filter((pool) => pools[pool]! > 0);
      if (joined.length === 0 && !named.enemies.has(id))
        return warning(path, `"${id}" never appears: it joins no pool, and no stage or summon names it. ${drawn}`);
      return joined
        .filter((pool) => !named.pools.has(pool))
        .map((pool) => {
          const guess = nearest(pool, named.pools);
          const advice = guess ? `; did you mean "${guess}"?` : `. ${drawn}`;
          return warning(`${path}.pools.${pool}`, `No stage draws from this pool, which "${id}" joins${advice}`);
        });
    }),
  );
}
