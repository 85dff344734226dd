import { createRun } from 'excalibur-scabbard/core';
import { describe, expect, it, onTestFinished } from 'vitest';
import { packs } from './modded-packs.js';

/** Cannot die, cuts at the oldest enemy, and takes the mod's cards whenever an altar offers one. */
function playTick(run) {
  if (run.phase === 'sacrifice') {
    const offer = run.offeredSacrifices;
    return run.confirmSacrifice(offer.find(({ id }) => id.startsWith('hive.')) ?? offer[0]);
  }
  if (run.state.hpRatio < 1) run.debugHeal();
  const { player, liveEnemies, encounter } = run;
  const goal = encounter.pathfinder.waypoint(player, liveEnemies[0] ?? player);
  const move = { x: goal.x - player.x, y: goal.y - player.y };
  return run.step({ move, pressed: Math.hypot(move.x, move.y) < 40 ? ['attack'] : [] });
}

describe('the mod pack', () => {
  it("puts its drone into Tallow's waves and its cards on Tallow's altars, and they all act", async () => {
    const run = await createRun({ packs });
    onTestFinished(() => run.dispose());
    const awaited = new Set([
      'enemy_spawned hive.drone',
      'attack_released hive.sting',
      'enemy_died hive.drone',
      'sacrifice_applied hive.honeycomb',
      'hit_dealt hive.honeycomb',
      'trigger_fired hive.slow_honey',
      'status_applied hive.honeyed',
    ]);
    run.events.onAny((e) => {
      awaited.delete(`${e.event} ${e.enemyId ?? e.attackId ?? e.definitionId ?? e.cardId ?? e.statusId ?? e.cause}`);
    });
    // Which cards come up is luck, so it plays the first floor again on new seeds until it has seen everything.
    for (let seed = 1; seed <= 20 && awaited.size > 0; seed++) {
      run.startRun(seed);
      while (awaited.size > 0 && run.phase !== 'boss' && run.tick < 20_000 && playTick(run).ok);
    }
    expect([...awaited]).toEqual([]);
  });
});
