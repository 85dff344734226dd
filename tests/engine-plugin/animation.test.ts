// @vitest-environment happy-dom
import * as ex from 'excalibur';
import { expect, test } from 'vitest';
import { addAttacker, collectWarnings, SLASH, startGame } from './support.js';

const square = (width) => new ex.Rectangle({ width, height: 8 });

/** A knight whose idle graphic is 8 px wide, and whose slash has frames 10 and 20 px wide. */
async function startKnight(animationOptions = {}, attack = {}) {
  const game = await startGame();
  const animation = new ex.Animation({
    frames: [10, 20].map((width) => ({ graphic: square(width) })),
    ...animationOptions,
  });
  const slash = { ...SLASH, activeTicks: 4, animation, ...attack };
  return { ...game, animation, ...addAttacker(game.scene, { slash }, { x: 99, y: 99, graphic: square(8) }) };
}

test('with copyGraphics the ticks still choose the frame, and the earlier graphic comes back', async () => {
  const { actor, attacks, frames } = await startKnight();
  actor.graphics.copyGraphics = true;
  attacks.start('slash');
  const widths = Array.from({ length: 4 }, () => (frames(), actor.graphics.current?.width));
  expect(widths).toEqual([10, 20, 20, 8]);
});

test.each([
  ['end', 'end'],
  ['freeze', 'end'],
  ['loop', 'loop'],
])('with the strategy %s, the animation emits %s when its attack has played out', async (strategy, expected) => {
  const { actor, attacks, animation, frames } = await startKnight({ strategy });
  const heard = [];
  for (const event of ['end', 'loop'])
    animation.events.on(event, () => heard.push([event, actor.graphics.current.width]));
  attacks.start('slash');
  frames(3);
  attacks.cancel();
  attacks.start('slash');
  frames(3);
  expect(heard).toEqual([]);
  frames(5);
  expect(heard).toEqual([[expected, 8]]);
});

test("a clone made in mid-attack shows the actor's own graphic, and the original plays on", async () => {
  const { actor, attacks, frames } = await startKnight();
  attacks.start('slash');
  frames();
  const copy = actor.clone();
  frames();
  expect([copy.graphics.current.width, actor.graphics.current.width]).toEqual([8, 20]);
  expect(copy.graphics.getNames()).toEqual(['default']);
});

test.each([
  ['its animation', ({ animation }) => (animation.flipHorizontal = true)],
  ["its animation's scale", ({ animation }) => (animation.scale.x = -1)],
  [
    "its animation's sprites",
    ({ animation }) => animation.frames.forEach(({ graphic }) => (graphic.flipHorizontal = true)),
  ],
  [
    "the actor's graphic",
    ({ actor, attacks }) => (attacks.define('slash', SLASH), (actor.graphics.current.flipHorizontal = true)),
  ],
])('an attack that is meant to be turned by flipping %s says what to do', async (_, flip) => {
  const warnings = collectWarnings();
  const game = await startKnight();
  flip(game);
  game.attacks.start('slash');
  expect(warnings).toEqual([expect.stringContaining('set actor.graphics.flipHorizontal = true')]);
});

test('a flipped animation gives no warning for an attack that is aimed, or written facing left', async () => {
  const warnings = collectWarnings();
  const { attacks, animation, frames } = await startKnight({ flipHorizontal: true });
  attacks.define('backhand', { ...SLASH, offset: ex.vec(-32, 0), animation });
  const started = [attacks.start('slash', { aim: Math.PI }), frames(5), attacks.start('backhand')];
  expect([started, warnings]).toEqual([[true, undefined, true], []]);
});
