// Each part of the HUD watches its own few facts, so a frame draws again only the parts whose facts changed.
import { useGame, useStore } from '../game-context.js';
import { Icon } from '../parts/sprite.js';
import { ActionBar } from './action-bar.js';
import { LessonPrompt, RefusalNote, StageBanner } from './messages.js';
import { TouchControls } from './touch-controls.js';
import { Vitals } from './vitals.js';
import { BossBar, Whereabouts } from './whereabouts.js';

export function Hud() {
  const { model, actions } = useGame();
  const isCovered = useStore(model.overlays).length > 0;
  const isLive = useStore(model.screen) === 'fight' && !isCovered;
  const isTouch = useStore(model.device) === 'touch';
  return (
    <section class="hud" aria-label="Status" hidden={isCovered}>
      {isLive && (isTouch ? <TouchControls /> : <ActionBar />)}
      <Vitals />
      <div class="hud-corner">
        <Whereabouts />
        {isLive && (
          <button
            type="button"
            class="pause-button"
            aria-label="Pause"
            tabIndex={-1}
            onClick={() => actions.menu.back()}
          >
            <Icon name="pause" />
          </button>
        )}
      </div>
      <BossBar />
      <div aria-live="polite">
        <StageBanner />
        <RefusalNote />
        {isLive && <LessonPrompt />}
      </div>
    </section>
  );
}
