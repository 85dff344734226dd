import type * as ex from 'excalibur';
import type { Attachment, InputLatch } from 'excalibur-scabbard';
import { isOutsideCrypt, type Model } from '../model/model.js';

function speedOf({ screen, overlays, playback }: Model): number {
  if (overlays.value.length > 0 || isOutsideCrypt(screen.value)) return 0;
  if (screen.value !== 'replay') return 1;
  return playback.value?.isPlaying && !playback.value.isSeeking ? playback.value.speed : 0;
}

/** Runs the ticks, and the engine itself, only while the screen in front calls for them. */
export function keepPace(model: Model, engine: ex.Engine, attachment: Attachment, latch: InputLatch): void {
  const follow = () => {
    attachment.speed = speedOf(model);
    const isSeen = !isOutsideCrypt(model.screen.value);
    if (isSeen && !engine.isRunning) engine.clock.start();
    if (!isSeen && engine.isRunning) engine.clock.stop();
  };
  for (const store of [model.screen, model.overlays, model.playback]) store.subscribe(follow);
  // The press that closed a menu, or chose a card, is not for the knight.
  for (const store of [model.screen, model.overlays]) store.subscribe(() => latch.clear());
  engine.on('postframe', () => model.frame.update((count) => count + 1));
  follow();
}
