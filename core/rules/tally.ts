import * as z from 'zod';

const rowsSchema = z.array(z.strictObject({ cause: z.string(), damage: z.number().min(0) }));

export const tallySchema = z.strictObject({
  dealt: rowsSchema,
  taken: rowsSchema,
  kills: z.int().min(0),
  killedBy: z.string().nullable(),
});

/** A run's damage by attack or card, largest first. It counts HP really lost, not overkill. */
export type DamageTally = z.infer<typeof tallySchema>;

function rowsOf(totals: ReadonlyMap<string, number>): DamageTally['dealt'] {
  const rows = [...totals].map(([cause, damage]) => ({ cause, damage }));
  return rows.sort((a, b) => b.damage - a.damage || (a.cause < b.cause ? -1 : 1));
}

const totalsOf = (rows: DamageTally['dealt'] = []) => new Map(rows.map(({ cause, damage }) => [cause, damage]));

export class Tally {
  readonly #dealt: Map<string, number>;
  readonly #taken: Map<string, number>;
  kills: number;
  killedBy: string | null;

  constructor(saved?: DamageTally) {
    this.#dealt = totalsOf(saved?.dealt);
    this.#taken = totalsOf(saved?.taken);
    this.kills = saved?.kills ?? 0;
    this.killedBy = saved?.killedBy ?? null;
  }

  add(side: 'dealt' | 'taken', cause: string, damage: number): void {
    const totals = side === 'dealt' ? this.#dealt : this.#taken;
    totals.set(cause, (totals.get(cause) ?? 0) + damage);
  }

  snapshot(): DamageTally {
    return { dealt: rowsOf(this.#dealt), taken: rowsOf(this.#taken), kills: this.kills, killedBy: this.killedBy };
  }
}
