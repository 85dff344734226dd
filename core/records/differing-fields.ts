import { isFields } from '../content/schema-walk.js';
import { formatPath } from '../foundation/problems.js';

/** A field of a snapshot that came out differently the second time. */
export interface DifferingField {
  /** Such as `now.encounter.fight.enemies[2].fighter.x`. */
  readonly path: string;
  /** The enemy that the field belongs to, if any. */
  readonly actorId: string | undefined;
  readonly first: unknown;
  readonly second: unknown;
}

/** In the order of the snapshot. Of two lists that differ in length, only the lengths are given. */
export function* differingFields(
  first: unknown,
  second: unknown,
  path: readonly (string | number)[] = [],
  actorId?: string,
): Generator<DifferingField> {
  if (Array.isArray(first) && Array.isArray(second)) {
    if (first.length !== second.length)
      yield* differingFields(first.length, second.length, [...path, 'length'], actorId);
    else for (const [i, item] of first.entries()) yield* differingFields(item, second[i], [...path, i], actorId);
  } else if (isFields(first) && isFields(second)) {
    const { enemyId, serial } = first;
    const owner = typeof enemyId === 'string' && typeof serial === 'number' ? `${enemyId}#${serial}` : actorId;
    for (const key of new Set([...Object.keys(first), ...Object.keys(second)])) {
      yield* differingFields(first[key], second[key], [...path, key], owner);
    }
  } else if (first !== second) {
    yield { path: formatPath(path), actorId, first, second };
  }
}
