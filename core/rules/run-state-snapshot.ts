import * as z from 'zod';
import { type Problem, problemsError } from '../foundation/errors.js';
import { parseOrThrow } from '../foundation/problems.js';
import { type BalanceConfig, STRUCTURAL_STATS } from './balance.js';

export const RUN_STATUSES = ['idle', 'active', 'victory', 'defeat'] as const;

/** Whether a run is in progress, and how it ended. */
export type RunStatus = (typeof RUN_STATUSES)[number];

/** Far past any real run, and low enough that a hit, which multiplies several stats, stays finite. */
export const LARGEST_STAT = 1e50;

const amount = z.number().min(0);
const id = z.string().min(1);
const distinctIds = z.array(id).refine((ids) => new Set(ids).size === ids.length, 'Expected each id only once');

export const runStateSnapshotSchema = z.strictObject({
  runSeed: z.int(),
  runStatus: z.enum(RUN_STATUSES),
  maxHp: amount,
  currentHp: amount,
  maxStamina: amount,
  currentStamina: amount,
  armour: amount,
  staminaRecovery: amount,
  attack: amount,
  additiveSum: z.number(),
  moreProduct: amount,
  critRate: z.number(),
  critDamage: amount,
  attackSpeed: z.number().positive(),
  imbalance: amount,
  structuralLocks: distinctIds,
  actionTaxes: distinctIds,
  sacrificeHistory: z.array(id),
  /** A tag is listed once for each held card that has it. */
  heldTags: z.array(id),
  usedGroups: z.array(id),
  bannedCards: z.array(id),
});

/** A `RunState` as plain data. Integrity, effective HP and DPS follow from it, and are left out. */
export type RunStateSnapshot = z.infer<typeof runStateSnapshotSchema>;

export function startingSnapshot({ start }: BalanceConfig, runSeed: number): RunStateSnapshot {
  return {
    runSeed,
    runStatus: 'idle',
    ...start,
    currentHp: start.maxHp,
    currentStamina: start.maxStamina,
    additiveSum: 0,
    moreProduct: 1,
    imbalance: 0,
    structuralLocks: [],
    actionTaxes: [],
    sacrificeHistory: [],
    heldTags: [],
    usedGroups: [],
    bannedCards: [],
  };
}

/** A copy of the snapshot, if a run under this balance could have reached it. */
export function parseRunState(snapshot: unknown, { floors, caps }: BalanceConfig): RunStateSnapshot {
  const stats = parseOrThrow(runStateSnapshotSchema, snapshot, 'INVALID_SNAPSHOT', 'The run state');
  const problems: Problem[] = [];
  const expectWithin = (path: string, value: number, low: number, high: number) => {
    if (value < low) problems.push({ path, message: `Expected at least ${low} (found ${value})` });
    if (value > high) problems.push({ path, message: `Expected at most ${high} (found ${value})` });
  };
  for (const stat of STRUCTURAL_STATS) expectWithin(stat, stats[stat], floors[stat], Infinity);
  expectWithin('currentHp', stats.currentHp, 0, stats.maxHp);
  expectWithin('currentStamina', stats.currentStamina, 0, stats.maxStamina);
  expectWithin('imbalance', stats.imbalance, 0, caps.imbalance);
  expectWithin('structuralLocks.length', stats.structuralLocks.length, 0, caps.locks);
  expectWithin('actionTaxes.length', stats.actionTaxes.length, 0, caps.taxes);
  if (problems.length) throw problemsError('INVALID_SNAPSHOT', 'The run state is not valid', problems);
  return stats;
}
