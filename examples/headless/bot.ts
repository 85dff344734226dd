// A plain fighter: it walks to the nearest enemy, swings, and heals when it is low.
import type { ArenaInput, RunCoordinator } from 'excalibur-scabbard/core';

const REACH = 40;
const LOW_HEALTH = 0.4;

function inputFor({ player, liveEnemies, encounter, state }: RunCoordinator): ArenaInput {
  if (!player) return {};
  const [foe] = liveEnemies.toSorted((a, b) => a.distanceTo(player) - b.distanceTo(player));
  if (!foe) return {};
  if (state.hpRatio < LOW_HEALTH && player.heals > 0) return { pressed: ['heal'] };
  // A bot is outside the rules, like a person: only its inputs are recorded, so it may use Math as it likes.
  if (foe.distanceTo(player) < REACH + foe.radius)
    return { aim: Math.atan2(foe.y - player.y, foe.x - player.x), pressed: ['attack'] };
  const waypoint = encounter.pathfinder.waypoint(player, foe);
  return { move: { x: waypoint.x - player.x, y: waypoint.y - player.y } };
}

/** Plays until the run is over, or has reached this tick. At an altar it takes the first card. */
export function play(run: RunCoordinator, untilTick: number): void {
  while (run.phase !== 'result' && run.tick < untilTick) {
    if (run.offeredSacrifice) run.confirmSacrifice(run.offeredSacrifice);
    else run.step(inputFor(run));
  }
}
