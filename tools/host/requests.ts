// What a client may ask. Every object is strict, so a time, a score or a debug command is refused and not ignored.
import * as z from 'zod';
import { TICK_RATE } from '../../core/foundation/vocabulary.js';

export const MAX_BODY_BYTES = 16_384;
export const MAX_STEP_TICKS = 10 * TICK_RATE;

const id = z.string().max(64);
const buttons = z.array(id).max(64).optional();

const inputSchema = z.strictObject({
  move: z.strictObject({ x: z.number(), y: z.number() }).optional(),
  aim: z.number().optional(),
  pressed: buttons,
  held: buttons,
});

const actionSchema = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('step'),
    input: inputSchema.optional(),
    ticks: z.int().min(1).max(MAX_STEP_TICKS).default(1),
  }),
  z.strictObject({ type: z.literal('confirm_sacrifice'), cardId: id }),
  z.strictObject({ type: z.literal('choose_door'), routeId: id }),
  z.strictObject({ type: z.enum(['visit', 'select', 'release']), companionId: id }),
  z.strictObject({ type: z.literal('read_chapter'), companionId: id, chapter: z.int().min(0) }),
]);

const position = { epoch: z.int().min(0), parent: z.string().min(1).max(64) };

export const actionRequestSchema = z.strictObject({ ...position, action: actionSchema });
export const resetRequestSchema = z.strictObject({
  ...position,
  seed: z.int().optional(),
  loadoutId: id.optional(),
  rankId: id.optional(),
});

export type Action = z.output<typeof actionSchema>;
export type LoungeAction = Extract<Action, { companionId: string }>;

export interface Reset {
  readonly type: 'reset';
  readonly seed?: number | undefined;
  readonly loadoutId?: string | undefined;
  readonly rankId?: string | undefined;
}

/** An action or a reset, and the place in the journal that its author believes it takes. */
export interface Proposal {
  readonly epoch: number;
  readonly parent: string;
  readonly action: Action | Reset;
}
