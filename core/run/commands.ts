import * as z from 'zod';
import { amountField } from '../foundation/fields.js';
import { parseOrThrow } from '../foundation/problems.js';
import { RULES_VERSION } from '../foundation/rules-version.js';
import type { SacrificeResult } from '../rules/sacrifice-result.js';

const id = z.string().max(64);
const command = <T extends string, Fields extends z.ZodRawShape>(type: T, fields: Fields) =>
  z.strictObject({ type: z.literal(type), ...fields });

/** Every command but `step`, whose input only the encounter can judge. */
export const directiveSchema = z.discriminatedUnion('type', [
  command('start_run', {
    seed: z.int(),
    restarted: z.boolean().optional(),
    loadoutId: id.optional(),
    rankId: id.optional(),
    rulesVersion: z.int().min(1).max(RULES_VERSION).optional(),
  }),
  command('restart_run', { reuseSeed: z.boolean().optional() }),
  command('confirm_sacrifice', { cardId: id }),
  command('choose_door', { routeId: id }),
  command('begin_boss', {}),
  command('spawn_enemy', { x: z.number(), y: z.number(), enemyId: id.optional() }),
  command('apply_status', {
    statusId: id,
    stacks: z.int().min(1).max(1000).optional(),
    targetId: z.string().max(100).optional(),
  }),
  command('debug_heal', { amount: amountField.optional() }),
  command('debug_damage', { amount: amountField }),
  command('debug_spawn_reference_enemy', {}),
  command('debug_preview_sacrifice', { cardId: id.optional() }),
  command('debug_apply_sacrifice', { cardId: id.optional() }),
]);

export type Directive = z.infer<typeof directiveSchema>;

/** Anything that changes a run, as plain data. This is what a replay records. */
export type Command<Input = unknown> = Directive | { readonly type: 'step'; readonly input?: Input | undefined };

/** The result of a command. A refusal is normal gameplay, so it is not an error. A refused command changes nothing. */
export type CommandResult =
  | {
      readonly ok: true;
      /** It was given during a tick, and will run at the tick's end. */
      readonly deferred?: true;
      /** The trade, for a command that previews or takes a card. */
      readonly sacrifice?: SacrificeResult;
    }
  | { readonly ok: false; readonly reason: string };

export const DONE: CommandResult = Object.freeze({ ok: true });

export function refuse(reason: string): CommandResult {
  return { ok: false, reason };
}

export function parseDirective(value: unknown): Directive {
  return parseOrThrow(directiveSchema, value, 'INVALID_ARGUMENT', 'The command');
}
