// The images, and where each picture is on them. The move file says that for the fighters.
import * as ex from 'excalibur';
import blueUrl from '../art/blue.png';
import effectsUrl from '../art/effects.png';
import redUrl from '../art/red.png';
import stageUrl from '../art/stage.png';

/** By seat. The two have one layout, so they share the move file. */
export const fighterImages = [new ex.ImageSource(redUrl), new ex.ImageSource(blueUrl)] as const;
const effectsImage = new ex.ImageSource(effectsUrl);
const stageImage = new ex.ImageSource(stageUrl);
export const images: readonly ex.ImageSource[] = [...fighterImages, effectsImage, stageImage];

/** From the sky to the deck. */
export const stageLayers = ex.SpriteSheet.fromImageSource({
  image: stageImage,
  grid: { rows: 4, columns: 1, spriteWidth: 384, spriteHeight: 196 },
}).sprites;
/** From the floor up to the middle of a layer. */
export const STAGE_MIDDLE = -66;

const EFFECTS = ['hit', 'bigHit', 'block', 'parry', 'dust', 'redWave', 'blueWave', 'charging', 'charged'] as const;
export type Effect = (typeof EFFECTS)[number];
const EFFECT_FRAMES = 6;
const TICKS_A_FRAME = 3;
export const EFFECT_TICKS = EFFECT_FRAMES * TICKS_A_FRAME;

const effects = ex.SpriteSheet.fromImageSource({
  image: effectsImage,
  grid: { rows: EFFECTS.length, columns: EFFECT_FRAMES, spriteWidth: 64, spriteHeight: 64 },
});

/** Draws an effect about a point, as it looks after `age` ticks. A `facing` of -1 mirrors it. */
export function drawEffect(
  context: ex.ExcaliburGraphicsContext,
  effect: Effect,
  age: number,
  { x, y, facing = 1 }: { x: number; y: number; facing?: number },
): void {
  const sprite = effects.getSprite(Math.floor(age / TICKS_A_FRAME) % EFFECT_FRAMES, EFFECTS.indexOf(effect));
  sprite.flipHorizontal = facing < 0;
  sprite.draw(context, Math.round(x) - sprite.width / 2, Math.round(y) - sprite.height / 2);
}
