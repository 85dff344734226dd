// The stamps of one graphic in one frame. Thousands of things share an animation, each at its own point in it.
import * as ex from 'excalibur';
import { type Pen, Pose, Stamp } from './stamp.js';

/** A loop is shown at this many points at once, so that a horde does not walk in step. */
const PHASES = 8;

/** @internal */
export class Look {
  readonly #graphic: ex.Graphic;
  readonly #anchor: ex.Vector;
  readonly #pen: Pen;
  readonly #animation: ex.Animation | undefined;
  /** By frame and pose. The first frame here is the graphic as it is; an animation's own frames follow. */
  readonly #stamps: (Stamp | undefined)[];
  #phases: readonly number[] | undefined;
  #timeline: readonly { readonly frame: number; readonly end: number }[] | undefined;

  constructor(graphic: ex.Graphic, anchor: ex.Vector, pen: Pen) {
    pen.tick(graphic);
    this.#graphic = graphic;
    this.#anchor = anchor;
    this.#pen = pen;
    this.#animation = graphic instanceof ex.Animation && graphic.frames.length > 0 ? graphic : undefined;
    this.#stamps = Array.from({ length: Pose.count * (1 + (this.#animation?.frames.length ?? 0)) });
  }

  /** As the graphic is now. */
  current(pose: number): Stamp {
    return this.#stamp(-1, pose);
  }

  /** Further on in a looping animation, by an amount that is the same whenever `seed` is. */
  staggered(seed: number, pose: number): Stamp {
    return this.#stamp((this.#phases ??= this.#findPhases())[seed % PHASES]!, pose);
  }

  /** As an animation is so long after its start, unless it is over by then. */
  aged(ms: number): Stamp | undefined {
    const frame = this.#animation ? this.#frameAt(ms * this.#animation.speed) : -1;
    return frame === undefined ? undefined : this.#stamp(frame, Pose.plain);
  }

  #stamp(frame: number, pose: number): Stamp {
    const index = (frame + 1) * Pose.count + pose;
    return (this.#stamps[index] ??= new Stamp(this.#showing(frame), this.#anchor, pose, this.#pen));
  }

  /** A view of the animation, which itself stays where it is and emits nothing. */
  #showing(frame: number): ex.Graphic {
    if (frame < 0) return this.#graphic;
    return Object.create(this.#graphic, { currentFrame: { value: this.#animation!.frames[frame] } });
  }

  #findPhases(): number[] {
    const animation = this.#animation;
    if (animation?.strategy !== ex.AnimationStrategy.Loop) return Array<number>(PHASES).fill(-1);
    const steps = this.#steps;
    const now = (steps[animation.currentFrameIndex]?.end ?? 0) - animation.currentFrameTimeLeft;
    return Array.from({ length: PHASES }, (_, i) => this.#frameAt(now + (steps.at(-1)!.end * i) / PHASES)!);
  }

  #frameAt(ms: number): number | undefined {
    const [{ canFinish, strategy }, steps] = [this.#animation!, this.#steps];
    const last = steps.at(-1)!;
    const time = canFinish ? ms : ms % last.end;
    for (const { frame, end } of steps) if (time < end) return frame;
    return strategy === ex.AnimationStrategy.End ? undefined : last.frame;
  }

  /** One round of the animation. */
  get #steps() {
    if (this.#timeline) return this.#timeline;
    const { frames, frameDuration, strategy } = this.#animation!;
    const forth = [...frames.keys()];
    const back = strategy === ex.AnimationStrategy.PingPong ? forth.slice(1, -1).reverse() : [];
    let end = 0;
    return (this.#timeline = [...forth, ...back].map((frame) => ({
      frame,
      end: (end += frames[frame]!.duration || frameDuration),
    })));
  }
}
