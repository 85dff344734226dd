// Hit-stop for a game's own actors. Excalibur's pause would end and restart their collisions, so a frozen frame is
// instead given no time. The timescale is 0 only for the moment in which the engine reads it.
import type * as ex from 'excalibur';
import type { SceneCombat } from './scene-combat.js';

export function freezeFrames(engine: ex.Engine, currentCombat: () => SceneCombat | undefined): ex.Subscription[] {
  let timescale: number | undefined;
  const thaw = () => {
    if (timescale !== undefined) engine.timescale = timescale;
    timescale = undefined;
  };
  const freeze = () => {
    const combat = currentCombat();
    // The Arena freezes what it simulates, and leaves the game's effects to play on.
    if (!combat?.isFrozen || combat.isSuspended || combat.ticker.arena || !engine.isLoaded) return;
    combat.advance(engine.clock.elapsed() * engine.timescale);
    if (!currentCombat()) return;
    timescale = engine.timescale;
    engine.timescale = 0;
  };
  return [engine.on('preframe', freeze), engine.on('preupdate', thaw), engine.on('predraw', thaw), { close: thaw }];
}
