import { nearest } from '../../core/foundation/nearest.js';
import type { Definition, ContentKind } from '../../core/content/pack-schema.js';
import type { Registry } from '../../core/content/registry.js';
import { describeValue } from '../../core/foundation/errors.js';
import { MultilineError } from '../node/multiline-error.js';

const MOST_LISTED = 60;
const NOUNS = {
  sacrifices: 'card',
  loadouts: 'loadout',
  enemies: 'enemy',
  ranks: 'rank',
  routes: 'route',
} satisfies Partial<Record<ContentKind, string>>;

/** What a typed id names. An old id is followed to its new one, and a wrong one gets the nearest or a list. */
export function definitionNamed<Kind extends keyof typeof NOUNS>(
  registry: Registry,
  kind: Kind,
  id: string,
): Definition<Kind> {
  const current = registry.resolveAlias(kind, id);
  if (current !== undefined) return registry[kind].get(current) as Definition<Kind>;
  const known = [...registry[kind].keys()];
  const guess = nearest(id, known);
  const listed = known.slice(0, MOST_LISTED).join(', ') + (known.length > MOST_LISTED ? ' and more' : '');
  const unknown = `There is no ${NOUNS[kind]} ${describeValue(id)}.`;
  const said = guess
    ? [`${unknown} Did you mean "${guess}"?`]
    : [`${unknown} If it is in a pack of yours, give that with --pack.`, `The packs loaded have ${listed || 'none'}.`];
  throw new MultilineError('UNKNOWN_ID', said);
}
