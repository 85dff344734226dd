// Which picture shows a fighter. It follows from the match alone, so it is right after any `load`.
import moves from '../moves.json';
import { facingOf, isInAir, wayOf } from '../rules/fighter.js';
import type { Match } from '../rules/match.js';
import type { Seat } from '../rules/state.js';

export type Pose = keyof typeof moves.sprites;

const TICKS_A_FRAME = { idle: 8, walk: 5, win: 6 };
const GET_UP_TICKS = 10;

export function poseOf({ units, state }: Match, seat: Seat): [pose: Pose, frame: number] {
  const [unit, fighter] = [units[seat], state.fighters[seat]];
  const { health, attacks } = unit;
  const loop = (pose: keyof typeof TICKS_A_FRAME, way = 1): [Pose, number] => {
    const { length } = moves.sprites[pose];
    const frame = Math.floor(state.phaseTicks / TICKS_A_FRAME[pose]) % length;
    return [pose, way > 0 ? frame : length - 1 - frame];
  };

  // Frame n of a move's animation goes with frame n of its data.
  if (attacks.current) return [attacks.current.name as Pose, attacks.current.frame ?? 0];
  if (fighter.isTumbling) return ['tumble', fighter.airY > 120 ? 1 : 0];
  if (fighter.downTicks > GET_UP_TICKS || !health.isAlive) return ['down', 0];
  if (fighter.downTicks > 0) return ['getUp', 0];
  if (health.isGuarding) return [health.isStaggered ? 'block' : 'guard', 0];
  if (health.isStaggered) return ['hurt', 0];
  if (isInAir(unit, fighter)) return [fighter.airY < 0 ? 'rise' : 'fall', 0];
  if (state.phase === 'matchOver') return state.winner === seat ? loop('win') : ['getUp', 0];
  const way = wayOf(fighter.held) * facingOf(unit);
  return way === 0 ? loop('idle') : loop('walk', way);
}
