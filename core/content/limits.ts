// What a pack may hold. These are checked before any schema runs, so that input past them costs almost nothing.
import type { ScabbardError } from '../foundation/errors.js';
import type { Path, Place } from './place.js';

export const PACK_LIMITS = Object.freeze({
  packs: 256,
  files: 256,
  characters: 16_000_000,
  values: 1_000_000,
  depth: 16,
  definitionsOfAKind: 20_000,
  valuesInADefinition: 10_000,
});

export interface Bounds {
  readonly values: number;
  readonly characters: number;
  readonly depth: number;
}

export function limitExceeded(place: Place, most: number, things: string): ScabbardError {
  return place.error('LIMIT_EXCEEDED', `Expected at most ${most} ${things}`);
}

/** Throws unless the value is a tree of JSON within the bounds. A cycle ends at the depth limit. */
export function requireWithin(bounds: Bounds, root: unknown, place: Place): void {
  let values = 0;
  let characters = 0;
  const path: Path = [];
  const visitChild = (key: string | number, child: unknown) => {
    path.push(key);
    visit(child);
    path.pop();
  };
  const visit = (value: unknown): void => {
    if (++values > bounds.values) throw limitExceeded(place, bounds.values, 'values');
    if (typeof value === 'string') characters += value.length;
    if (characters > bounds.characters) throw limitExceeded(place, bounds.characters, 'characters');
    if (typeof value !== 'object' || value === null) return;
    if (path.length >= bounds.depth) throw limitExceeded(place.at(...path), bounds.depth, 'levels of nesting');
    if (Array.isArray(value)) {
      for (let i = 0; i < value.length; i++) visitChild(i, value[i]);
    } else {
      for (const key of Object.keys(value)) {
        characters += key.length;
        visitChild(key, Reflect.get(value, key));
      }
    }
  };
  visit(root);
}
