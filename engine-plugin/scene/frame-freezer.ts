// Hit-stop for a game's own actors. Excalibur's pause would end and restart their collisions, so a frozen frame is
// instead given no time. The timescale is 0 only for the moment in which the engine reads it.
import type * as ex from 'excalibur';
import type { SceneLoop } from './scene-loop.js';

export function freezeFrames(engine: ex.Engine, currentLoop: () => SceneLoop | undefined): ex.Subscription[] {
  let timescale: number | undefined;
  const thaw = () => {
    if (timescale !== undefined) engine.timescale = timescale;
    timescale = undefined;
  };
  const freeze = () => {
    const loop = currentLoop();
    // The Arena freezes what it simulates, and leaves the game's effects to play on.
    if (!loop?.ticker.isFrozen || loop.isSuspended || loop.ticker.arena || !engine.isLoaded) return;
    loop.advance(engine.clock.elapsed() * engine.timescale);
    if (!currentLoop()) return;
    timescale = engine.timescale;
    engine.timescale = 0;
  };
  return [engine.on('preframe', freeze), engine.on('preupdate', thaw), engine.on('predraw', thaw), { close: thaw }];
}
