// Excalibur advances an animation when it draws it, so one off screen stands still and a slow frame skips. Here the
// ticks choose the frame, on a paused copy, so that many actors can share one definition.
import * as ex from 'excalibur';
import type { HitWindow } from '../../core/combat/hit-window.js';
import type { TimedAttack } from '../../core/combat/timed-attack.js';
import { warn } from '../warnings.js';
import type { AttackDefinition } from './attack-definition.js';
import type { Member } from './membership.js';

const GRAPHIC_NAME = 'scabbard.attack';
/** A key of the copy's `data`, where a clone of the actor finds it too. */
const PREVIOUS = 'scabbard.previous';

interface Shown {
  readonly name: string | undefined;
  readonly options: ex.GraphicsShowOptions | undefined;
}

function previousOf(graphics: ex.GraphicsComponent | undefined): Shown | undefined {
  return (graphics?.getGraphic(GRAPHIC_NAME) as ex.Animation | undefined)?.data.get(PREVIOUS) as Shown | undefined;
}

/** The name of the graphic that an attack's animation stands in for, if one is showing. */
export function interruptedGraphicOf(entity: ex.Entity | null | undefined): string | undefined {
  const graphics = entity?.get(ex.GraphicsComponent);
  return graphics?.current === graphics?.getGraphic(GRAPHIC_NAME) ? previousOf(graphics)?.name : undefined;
}

/** Takes an attack's animation off, and brings back the graphic from before unless the game has since shown another. */
function restoreGraphic(graphics: ex.GraphicsComponent | undefined): void {
  const previous = previousOf(graphics);
  if (!graphics || !previous) return;
  const isShown = graphics.current === graphics.getGraphic(GRAPHIC_NAME);
  graphics.remove(GRAPHIC_NAME);
  if (!isShown) return;
  if (previous.name === undefined) graphics.hide();
  else graphics.use(previous.name, previous.options);
}

/** A copy that was made in mid-attack has no attack in progress, so it shows its own graphic again. */
export function showOwnGraphic(entity: ex.Entity, storedName: string | undefined): void {
  const graphics = entity.get(ex.GraphicsComponent);
  restoreGraphic(graphics);
  if (!graphics || graphics.current || storedName === undefined) return;
  const graphic = graphics.getGraphic(storedName) ?? ex.Serializer.getGraphic(storedName)?.clone();
  if (!graphic) return;
  const options = graphics.getOptions(storedName) ?? undefined;
  graphics.add(storedName, graphic, options);
  graphics.use(storedName, options);
}

function isFlipped(graphic: ex.Graphic | undefined): boolean {
  if (!graphic) return false;
  const isFrameFlipped = graphic instanceof ex.Animation && isFlipped(graphic.frames[0]?.graphic);
  return (graphic.flipHorizontal !== graphic.scale.x < 0) !== isFrameFlipped;
}

/** A graphic's own flip may only put its art the right way round, so boxes cannot follow it. */
function warnIfFlipped(entity: ex.Entity, window: HitWindow, animation: ex.Animation | undefined): void {
  const { name, aim, attack } = window;
  const offsets = [...(attack.boxes ?? []).map((box) => box.offset), ...attack.volleys.map(({ muzzle }) => muzzle)];
  if (aim !== undefined || attack.flight || offsets.some((offset) => offset && offset.x < 0)) return;
  if (!isFlipped(animation ?? (offsets.length > 0 ? entity.get(ex.GraphicsComponent)?.current : undefined))) return;
  warn(
    entity,
    `shows a flipped graphic for "${name}", and that does not turn the attack.`,
    'To face left, set actor.graphics.flipHorizontal = true, and leave the graphic itself facing right.',
  );
}

class AttackAnimation {
  readonly #graphics: ex.GraphicsComponent;
  readonly #source: ex.Animation;
  readonly #animation: ex.Animation;

  constructor(graphics: ex.GraphicsComponent, source: ex.Animation) {
    const { current, currentOptions } = graphics;
    const name = current && Object.keys(graphics.graphics).find((each) => graphics.graphics[each] === current);
    const previous: Shown = { name, options: currentOptions ?? undefined };
    this.#graphics = graphics;
    this.#source = source;
    graphics.add(GRAPHIC_NAME, source.clone());
    // With `copyGraphics`, what is shown is not what `add` returns.
    this.#animation = graphics.use(GRAPHIC_NAME, previous.options) as ex.Animation;
    this.#animation.data.set(PREVIOUS, previous);
    this.#animation.pause();
    this.#animation.events.pipe(source.events);
    this.#animation.goToFrame(0);
  }

  /** With frame data, frame for frame. Otherwise the frames keep the proportions of their durations. */
  show({ current, frame, overallProgress: progress }: TimedAttack): void {
    const animation = this.#animation;
    const durations = animation.frames.map(({ duration }) => duration || animation.frameDuration);
    // The epsilon puts a tick that falls exactly between two frames on the later one.
    let time = (progress + 1e-9) * durations.reduce((sum, duration) => sum + duration, 0);
    const index = current.data
      ? Math.min(frame, durations.length - 1)
      : durations.findIndex((duration) => (time -= duration) < 0);
    if (index >= 0 && index !== animation.currentFrameIndex) animation.goToFrame(index);
  }

  close(): void {
    restoreGraphic(this.#graphics);
  }

  /** Emits what Excalibur emits after the last frame. */
  emitEnd(): void {
    const source = this.#source;
    source.events.emit(source.canFinish ? 'end' : 'loop', source);
  }
}

/** @internal Keeps an actor's graphic in step with its attack in progress. */
export class AttackAnimator {
  #shown: { readonly timed: TimedAttack; readonly animation: AttackAnimation | undefined } | undefined;

  update(component: Member, timed: TimedAttack | undefined): void {
    const last = this.#shown;
    if (timed === last?.timed) return last?.animation?.show(timed!);
    last?.animation?.close();
    const { owner } = component;
    const source = (timed?.config as AttackDefinition | undefined)?.animation;
    const graphics = timed?.window.attack.flight ? undefined : owner?.get(ex.GraphicsComponent);
    if (timed && graphics) warnIfFlipped(owner!, timed.window, source);
    this.#shown = timed && { timed, animation: source && graphics && new AttackAnimation(graphics, source) };
    if (last?.animation && last.timed.isOver) component.context?.announce('end', () => last.animation!.emitEnd());
  }
}
