import { type Problem, problemsError, ScabbardError } from '../../core/foundation/errors.js';
import { hashOf } from '../../core/foundation/hash.js';
import { counted } from './figures.js';
import type { Plan, Row, Sweep } from './sweep.js';

export interface ShardFile {
  readonly file: string;
  readonly sweep: Sweep;
}

const INDICES_LISTED = 8;

function describe(plan: Plan, field: keyof Plan): string {
  if (field !== 'packs') return JSON.stringify(plan[field] ?? null);
  return plan.packs.map(({ id, version, hash }) => `${id} ${version} (${hash})`).join(', ');
}

function differences({ file, sweep }: ShardFile, first: ShardFile): Problem[] {
  const problems = (Object.keys({ ...first.sweep.plan, ...sweep.plan }) as (keyof Plan)[]).flatMap((field) => {
    const [expected, found] = [describe(first.sweep.plan, field), describe(sweep.plan, field)];
    if (expected === found) return [];
    return { file, path: `plan.${field}`, message: `Expected ${expected}, as in ${first.file}, but found ${found}` };
  });
  if (problems.length > 0 || hashOf(sweep.legend) === hashOf(first.sweep.legend)) return problems;
  return [{ file, path: 'legend', message: `Expected the stages and cards of ${first.file}` }];
}

/** The whole sweep, from shards in any order. Each of its runs must be there exactly once. */
export function mergeShards(shards: readonly ShardFile[]): Sweep {
  const first = shards[0]!;
  const problems = shards.flatMap((shard) => differences(shard, first));
  if (problems.length > 0) throw problemsError('INVALID_SHARD', 'The shards are of different sweeps', problems);

  const { plan, legend } = first.sweep;
  const found = new Map<number, { row: Row; file: string }>();
  for (const { file, sweep } of shards) {
    for (const row of sweep.rows) {
      const earlier = found.get(row.index)?.file;
      if (earlier !== undefined)
        throw new ScabbardError('INVALID_SHARD', `Run ${row.index} is a duplicate: it is in ${earlier} and ${file}.`);
      found.set(row.index, { row, file });
    }
  }
  const indices = Array.from({ length: plan.runs }, (_, index) => index);
  const missing = indices.filter((index) => !found.has(index));
  if (missing.length > 0) {
    const listed = missing.slice(0, INDICES_LISTED).join(', ') + (missing.length > INDICES_LISTED ? ', …' : '');
    const gap = `The shards leave a gap of ${counted(missing.length, 'run')} in ${plan.runs} (${listed})`;
    throw new ScabbardError('INVALID_SHARD', `${gap}. Give every shard of the sweep.`);
  }
  return { plan, legend, rows: indices.map((index) => found.get(index)!.row) };
}
