// Excalibur advances an animation when it draws it, so one off screen stands still and a slow frame skips. Here the
// ticks choose the frame, on a paused copy, so that many actors can share one definition.
import * as ex from 'excalibur';

const GRAPHIC_NAME = 'scabbard.attack';

export class AttackAnimation {
  readonly #graphics: ex.GraphicsComponent;
  readonly #animation: ex.Animation;
  readonly #previous: { readonly name: string | undefined; readonly options: ex.GraphicsShowOptions | undefined };

  constructor(graphics: ex.GraphicsComponent, source: ex.Animation) {
    const { current, currentOptions } = graphics;
    const name = current && Object.keys(graphics.graphics).find((each) => graphics.graphics[each] === current);
    this.#previous = { name, options: currentOptions ?? undefined };
    this.#graphics = graphics;
    this.#animation = graphics.add(GRAPHIC_NAME, source.clone()) as ex.Animation;
    this.#animation.pause();
    this.#animation.events.pipe(source.events);
    this.#animation.goToFrame(0);
    graphics.use(GRAPHIC_NAME, this.#previous.options);
  }

  /** @param progress From 0 to 1. Frames keep the proportions of their durations. */
  show(progress: number): void {
    const animation = this.#animation;
    const durations = animation.frames.map(({ duration }) => duration || animation.frameDuration);
    // The hair's breadth puts a tick that falls exactly between two frames on the later one.
    let time = (progress + 1e-9) * durations.reduce((sum, duration) => sum + duration, 0);
    const index = durations.findIndex((duration) => (time -= duration) < 0);
    if (index >= 0 && index !== animation.currentFrameIndex) animation.goToFrame(index);
  }

  /** Brings back the graphic from before, unless the game has since shown another. */
  close(): void {
    const { name, options } = this.#previous;
    const isShown = this.#graphics.current === this.#animation;
    this.#graphics.remove(GRAPHIC_NAME);
    if (!isShown) return;
    if (name === undefined) this.#graphics.hide();
    else this.#graphics.use(name, options);
  }
}
