// Lets Rapier download alongside a game's assets. Excalibur awaits a plugin's `onLoad` before its loader starts, and has
// left its loading state by `onLoadComplete`. No frame comes between the loader's end and that hook, though, so the
// hook can put the engine back into its loading state before anything updates.
import * as ex from 'excalibur';

/** Another plugin's hook could let frames run before ours is called, or count on our having loaded before its own. */
export function canWaitAfterAssets({ plugins }: ex.Engine, ours: ex.Plugin): boolean {
  const place = plugins.indexOf(ours);
  return plugins.every((other, i) => i === place || !(i < place ? 'onLoadComplete' in other : 'onLoad' in other));
}

/** A loading screen with no play button and no delay of its own. */
class Spinner extends ex.DefaultLoader {
  readonly #work: Promise<void>;

  constructor(work: Promise<void>) {
    super();
    this.#work = work;
  }

  override get isLoaded(): boolean {
    return false;
  }

  override async load(): Promise<never[]> {
    await Promise.allSettled([this.#work]);
    return [];
  }

  override onDraw(ctx: CanvasRenderingContext2D): void {
    const { width, height } = this.engine.screen.resolution;
    const angle = this.engine.clock.now() / 150;
    ctx.strokeStyle = 'white';
    ctx.lineWidth = height / 60;
    ctx.beginPath();
    ctx.arc(width / 2, height / 2, height / 15, angle, angle + 1.5 * Math.PI);
    ctx.stroke();
  }
}

/** Keeps the engine loading, with a spinner on its background, until the work has succeeded or failed. */
export function showLoadingUntil(engine: ex.Engine, work: Promise<void>): Promise<void> {
  return engine.load(new Spinner(work));
}
