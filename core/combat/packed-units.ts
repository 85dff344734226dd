// The units of a saved combat, as they are kept in memory. A rollback saves on every tick, and an object for each unit,
// with a box for each of its numbers, would cost as much as the tick.
import type { SavedCombat, SavedUnit } from './snapshot-schema.js';
import type { Unit } from './unit.js';

/** @internal The columns that are state, in the order in which they are packed. */
export const PACKED_COLUMNS = [
  'armour',
  'dormantId',
  'facingX',
  'facingY',
  'hp',
  'invulnerableTicks',
  'maxHp',
  'pushX',
  'pushY',
  'velocityX',
  'velocityY',
  'x',
  'y',
] as const;

/** @internal What a unit has beyond its numbers. */
export type UnitParts = Omit<SavedUnit, (typeof PACKED_COLUMNS)[number] | 'id' | 'kind'>;

/** @internal Those of a unit that has nothing more. */
export const NO_PARTS: UnitParts = { attacks: null, closed: [], statuses: [] };

/** @internal In the order of their ids. */
export interface PackedUnits {
  readonly ids: readonly number[];
  readonly kinds: readonly string[];
  /** One column after another. */
  readonly numbers: Float64Array;
  readonly parts: readonly UnitParts[];
  /** The very units, which JSON cannot hold. An id is not enough, since after a load it may be given to another. */
  readonly handles?: readonly Unit[];
}

/** @internal */
export type PackedCombat = Omit<SavedCombat, 'units'> & { readonly units: PackedUnits };

/** @internal */
export function packUnits(units: readonly SavedUnit[]): PackedUnits {
  const numbers = new Float64Array(PACKED_COLUMNS.length * units.length);
  for (const [column, name] of PACKED_COLUMNS.entries()) {
    for (const [i, unit] of units.entries()) numbers[column * units.length + i] = unit[name] ?? Infinity;
  }
  return { ids: units.map(({ id }) => id), kinds: units.map(({ kind }) => kind), numbers, parts: units };
}

/** @internal JSON has no Infinity, and no −0. Keys are in alphabetical order, which is quickest to hash. */
export function unpackUnits({ ids, kinds, numbers, parts }: PackedUnits): SavedUnit[] {
  return ids.map((id, i) => {
    let column = 0;
    const next = () => numbers[column++ * ids.length + i]! + 0;
    const finite = (value: number) => (value === Infinity ? null : value);
    const { attacks, closed, statuses, ...rare } = parts[i]!;
    return {
      armour: next(),
      attacks,
      closed: [...closed],
      dormantId: next(),
      facingX: next(),
      facingY: next(),
      hp: finite(next()),
      id,
      invulnerableTicks: next(),
      kind: kinds[i]!,
      maxHp: finite(next()),
      pushX: next(),
      pushY: next(),
      statuses: [...statuses],
      velocityX: next(),
      velocityY: next(),
      x: next(),
      y: next(),
      ...rare,
    };
  });
}
