// A minute of inputs. Segments stand alone, so a recorder packs each once, and a player unpacks only the one it is in.
import * as z from 'zod';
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

/** The segment that is being recorded. It is kept as columns from the start, so that an autosave has little to do. */
export class OpenSegment {
  ticks = 0;
  readonly #moveX = new Uint8Array(SEGMENT_TICKS);
  readonly #moveY = new Uint8Array(SEGMENT_TICKS);
  readonly #isAiming = new Uint8Array(SEGMENT_TICKS);
  readonly #aim = new Uint8Array(SEGMENT_TICKS);
  readonly #buttons = new Map<string, Uint8Array>();

  /** @param input As the `Arena` has rounded it. */
  add({ move, aim, pressed = [], held = [] }: ArenaInput = {}): void {
    const at = this.ticks++;
    this.#moveX[at] = ((move?.x ?? 0) + 1) * MOVE_STEPS;
    this.#moveY[at] = ((move?.y ?? 0) + 1) * MOVE_STEPS;
    this.#isAiming[at] = Number(aim !== undefined);
    this.#aim[at] = aim === undefined ? (this.#aim[at - 1] ?? 0) : Math.round(aim / AIM_STEP);
    for (const name of pressed) this.#button(name)[at]! |= PRESSED;
    for (const name of held) this.#button(name)[at]! |= HELD;
  }

  pack(): InputSegment {
    const encode = (values: Uint8Array, range: number) => encodeColumn(values.subarray(0, this.ticks), range);
    const names = [...this.#buttons.keys()].sort();
    return {
      moveX: encode(this.#moveX, MOVE_RANGE),
      moveY: encode(this.#moveY, MOVE_RANGE),
      isAiming: encode(this.#isAiming, 2),
      aim: encode(this.#aim, AIM_STEPS),
      actions: names.map((name) => ({ name, button: encode(this.#button(name), BUTTON_RANGE) })),
    };
  }

  #button(name: string): Uint8Array {
    if (!this.#buttons.has(name)) this.#buttons.set(name, new Uint8Array(SEGMENT_TICKS));
    return this.#buttons.get(name)!;
  }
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
