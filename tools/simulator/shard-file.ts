// A sweep's rows as a file, in the envelope that saves and replays use.
import * as z from 'zod';
import { isFields } from '../../core/content/schema-walk.js';
import { messageOf, ScabbardError } from '../../core/foundation/errors.js';
import { parseOrThrow } from '../../core/foundation/problems.js';
import { type Format, openEnvelope, seal } from '../../core/records/envelope.js';
import { legendSchema, MAX_RUNS, planSchema, rowSchema, type Sweep } from './sweep.js';

/** Just under the longest string that Node can hold. */
export const MAX_SHARD_BYTES = 500_000_000;

const SHARD_FORMAT: Format = {
  name: 'scabbard-shard',
  version: 1,
  migrations: {},
  noun: 'shard',
  code: 'INVALID_SHARD',
};

const shardSchema = z.object({ plan: planSchema, legend: legendSchema, rows: z.array(rowSchema).max(MAX_RUNS) });

const damaged = (why: string) => new ScabbardError('INVALID_SHARD', `The shard is damaged: ${why}.`);

export function sealShard({ plan, legend, rows }: Sweep): object {
  return seal(SHARD_FORMAT, { plan, legend, rows });
}

function requireConsistent({ plan, legend, rows }: Sweep): void {
  const [stages, cards] = [legend.stages, legend.cards].map((list) => new Set(list.map(({ id }) => id)));
  for (const { index, stageId, altars } of rows) {
    const isKnown =
      stages!.has(stageId) &&
      altars.every(
        (altar) => stages!.has(altar.stageId) && [altar.taken, ...altar.offered].every((id) => cards!.has(id)),
      );
    if (index >= plan.runs || !isKnown) throw damaged(`run ${index} does not belong to its sweep`);
  }
}

/** @param text What `--out` wrote, or the whole answer of `simulate --shard --json`. */
export function parseShard(text: string): Sweep {
  let opened: ReturnType<typeof openEnvelope>;
  try {
    const value: unknown = JSON.parse(text);
    opened = openEnvelope(SHARD_FORMAT, isFields(value) && isFields(value.shard) ? value.shard : value);
  } catch (error) {
    throw error instanceof ScabbardError ? error : damaged(`it is not whole JSON (${messageOf(error)})`);
  }
  if (!opened.isIntact) throw damaged('its checksum does not match, so it was changed after it was written');
  const sweep = parseOrThrow(shardSchema, opened.fields, 'INVALID_SHARD', 'The shard');
  requireConsistent(sweep);
  return sweep;
}
