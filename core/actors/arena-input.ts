import { invalidArgument, requireFinite } from '../foundation/checks.js';
import { TAU } from '../foundation/maths.js';
import type { Point } from '../foundation/vocabulary.js';

/** What the player does on one tick. Whatever is left out is idle. */
export interface ArenaInput {
  /** The direction to walk; a length of 1 or more is full speed. Rounded to sixteenths. */
  readonly move?: Point | undefined;
  /** Radians, rounded to 256 steps a turn. Without it, the player faces the way they walk. */
  readonly aim?: number | undefined;
  /** Actions whose button went down since the last tick: attack, heavy_attack, dodge, block, heal, or a game's own. */
  readonly pressed?: readonly string[] | undefined;
  /** Actions whose button is down. */
  readonly held?: readonly string[] | undefined;
}

export const MOVE_STEPS = 16;
export const AIM_STEPS = 256;

const toStep = (value: number) => Math.round(value * MOVE_STEPS) / MOVE_STEPS || 0;

function roundMove({ x, y }: Point): Point | undefined {
  const longest = Math.max(
    Math.abs(requireFinite(x, "The input's move.x")),
    Math.abs(requireFinite(y, "The input's move.y")),
  );
  const scale = Math.max(1, longest);
  const rounded = { x: toStep(x / scale), y: toStep(y / scale) };
  return rounded.x === 0 && rounded.y === 0 ? undefined : rounded;
}

function roundAim(aim: number): number {
  const step = Math.round(((requireFinite(aim, "The input's aim") % TAU) / TAU) * AIM_STEPS);
  return (step & (AIM_STEPS - 1)) * (TAU / AIM_STEPS);
}

function listActions(names: readonly string[], field: string, actions: readonly string[]): string[] | undefined {
  if (!Array.isArray(names)) throw invalidArgument(`The input's ${field}`, 'a list of actions', names);
  for (const name of names) {
    if (!actions.includes(name)) throw invalidArgument(`An action in ${field}`, `one of ${actions.join(', ')}`, name);
  }
  return names.length > 0 ? [...new Set<string>(names)].sort() : undefined;
}

/** The input as it is played and recorded: checked, rounded, and without idle fields. Doing it twice changes nothing. */
export function normaliseInput(input: ArenaInput | undefined, actions: readonly string[]): ArenaInput | undefined {
  if (input === undefined || input === null) return undefined;
  if (typeof input !== 'object') throw invalidArgument('The input', 'an object with move, aim, pressed or held', input);
  const move = input.move && roundMove(input.move);
  const pressed = input.pressed && listActions(input.pressed, 'pressed', actions);
  const held = input.held && listActions(input.held, 'held', actions);
  if (!move && !pressed && !held && input.aim === undefined) return undefined;
  // Not by spreads, which would be a twentieth of a replay's whole time.
  const played: { -readonly [Field in keyof ArenaInput]: ArenaInput[Field] } = {};
  if (move) played.move = move;
  if (input.aim !== undefined) played.aim = roundAim(input.aim);
  if (pressed) played.pressed = pressed;
  if (held) played.held = held;
  return played;
}
