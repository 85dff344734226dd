// A minute of inputs. Segments stand alone, so a recorder packs each once, and a player unpacks only the one it is in.
import { z } from 'zod';
import { AIM_STEPS, type ArenaInput, MOVE_STEPS } from '../actors/arena-input.js';
import { TAU } from '../foundation/maths.js';
import { decodeColumn, encodeColumn } from './input-column.js';

export const SEGMENT_TICKS = 3600;
const MAX_ACTIONS = 64;
const MOVE_RANGE = 2 * MOVE_STEPS + 1;
const AIM_STEP = TAU / AIM_STEPS;
const [PRESSED, HELD, BUTTON_RANGE] = [1, 2, 4];

const column = z.string().max(2 * SEGMENT_TICKS);

export const segmentSchema = z.strictObject({
  moveX: column,
  moveY: column,
  isAiming: column,
  aim: column,
  actions: z.array(z.strictObject({ name: z.string().max(256), button: column })).max(MAX_ACTIONS),
});

export type InputSegment = z.infer<typeof segmentSchema>;

/** Inputs as the `Arena` has rounded them. */
export type Inputs = readonly (ArenaInput | undefined)[];

export function encodeSegment(inputs: Inputs): InputSegment {
  const encode = (range: number, read: (input: ArenaInput) => number) =>
    encodeColumn(
      inputs.map((input) => read(input ?? {})),
      range,
    );
  const names = new Set<string>();
  for (const input of inputs) {
    input?.pressed?.forEach((name) => names.add(name));
    input?.held?.forEach((name) => names.add(name));
  }
  let lastAim = 0;
  return {
    moveX: encode(MOVE_RANGE, ({ move }) => ((move?.x ?? 0) + 1) * MOVE_STEPS),
    moveY: encode(MOVE_RANGE, ({ move }) => ((move?.y ?? 0) + 1) * MOVE_STEPS),
    isAiming: encode(2, ({ aim }) => Number(aim !== undefined)),
    aim: encode(AIM_STEPS, ({ aim }) => (lastAim = aim === undefined ? lastAim : Math.round(aim / AIM_STEP))),
    actions: [...names].sort().map((name) => ({
      name,
      button: encode(
        BUTTON_RANGE,
        ({ pressed, held }) => (pressed?.includes(name) ? PRESSED : 0) | (held?.includes(name) ? HELD : 0),
      ),
    })),
  };
}

/** Unpacks a segment, or throws. Returns the way to read the input at an offset into it. */
export function decodeSegment(segment: InputSegment, ticks: number): (offset: number) => ArenaInput {
  const moveX = decodeColumn(segment.moveX, MOVE_RANGE, ticks);
  const moveY = decodeColumn(segment.moveY, MOVE_RANGE, ticks);
  const isAiming = decodeColumn(segment.isAiming, 2, ticks);
  const aim = decodeColumn(segment.aim, AIM_STEPS, ticks);
  const actions = segment.actions.map(({ name, button }) => ({ name, at: decodeColumn(button, BUTTON_RANGE, ticks) }));
  const namesWith = (flag: number, offset: number) =>
    actions.filter(({ at }) => at[offset]! & flag).map(({ name }) => name);
  return (offset) => ({
    move: { x: moveX[offset]! / MOVE_STEPS - 1, y: moveY[offset]! / MOVE_STEPS - 1 },
    aim: isAiming[offset] ? aim[offset]! * AIM_STEP : undefined,
    pressed: namesWith(PRESSED, offset),
    held: namesWith(HELD, offset),
  });
}
