// @vitest-environment happy-dom
import * as ex from 'excalibur';
import { animationsFromAseprite, animationsFromMoves, movesFromAseprite } from 'excalibur-scabbard/hits';
import { expect, it, vi } from 'vitest';
import { collectWarnings, startGame, TICK_MS } from '../support.js';
import knight from './fixtures/knight-aseprite.json';
import file from './fixtures/moves-v1.json';

function loadedImage(width, height) {
  const sizes = { isLoaded: { value: true }, width: { value: width }, height: { value: height } };
  return Object.defineProperties(new ex.ImageSource('knight.png'), sizes);
}

/** The rectangle of the image that an actor at (100, 100) shows, and where its left and right edges and top land. */
async function draw(animation, frame, flipHorizontal = false) {
  const { engine, scene, frames } = await startGame();
  const context = engine.graphicsContext;
  let matrix = ex.AffineMatrix.identity();
  const stack = [];
  let drawn;
  const actor = new ex.Actor({ x: 100, y: 100 });
  const copy = actor.graphics.use(animation.clone());
  copy.pause();
  copy.goToFrame(frame);
  actor.graphics.flipHorizontal = flipHorizontal;
  actor.graphics.onPreDraw = () => void (matrix = ex.AffineMatrix.identity().translate(100, 100));
  vi.spyOn(context, 'save').mockImplementation(() => void stack.push(matrix.clone()));
  vi.spyOn(context, 'restore').mockImplementation(() => void (matrix = stack.pop()));
  vi.spyOn(context, 'translate').mockImplementation((x, y) => void matrix.translate(x, y));
  vi.spyOn(context, 'multiply').mockImplementation((other) => void (matrix = matrix.multiply(other)));
  vi.spyOn(context, 'drawImage').mockImplementation((_, sx, sy, width, height, x, y) => {
    const [from, to] = [matrix.multiply(ex.vec(x, y)), matrix.multiply(ex.vec(x + width, y))];
    drawn = { source: [sx, sy, width, height], left: from.x, right: to.x, top: from.y };
  });
  scene.add(actor);
  frames();
  return drawn;
}

it("an Aseprite animation has its move's frames and ticks, and loops unless its tag has a count", () => {
  const [moves, animations] = [movesFromAseprite(knight), animationsFromAseprite(knight, loadedImage(94, 32))];
  for (const [name, { frames }] of Object.entries(moves)) {
    expect(animations[name].frames.map(({ duration }) => duration)).toEqual(
      frames.map(({ ticks }) => expect.closeTo(ticks * TICK_MS)),
    );
  }
  expect([animations.sway.strategy, animations.flurry.strategy]).toEqual(['loop', 'freeze']);
});

it('a trimmed frame is drawn where it was before trimming, and mirrors about the anchor', async () => {
  const { back } = animationsFromAseprite(knight, loadedImage(94, 32), { anchor: { x: 14, y: 32 } });
  expect(await draw(back, 1)).toEqual({ source: [22, 0, 21, 18], left: 96, right: 117, top: 82 });
  expect(await draw(back, 1, true)).toEqual({ source: [22, 0, 21, 18], left: 104, right: 83, top: 82 });
});

it("a move file's cells count along the rows of its grid, past the margin and the spacing", async () => {
  const { slash, idle } = animationsFromMoves(file, loadedImage(102, 68));
  expect(await draw(slash, 3)).toEqual({ source: [35, 35, 32, 32], left: 88, right: 120, top: 80 });
  expect(idle.frames).toHaveLength(2);
});

it('warns of an image that is not loaded, and of a cell that the image lacks', async () => {
  const warnings = collectWarnings();
  await draw(animationsFromMoves(file, new ex.ImageSource('knight.png')).slash, 0);
  await draw(animationsFromMoves(file, loadedImage(102, 34)).slash, 3);
  expect(warnings).toEqual([expect.stringContaining('is not loaded'), expect.stringContaining('has 3 cells')]);
});

it.each([
  [knight, 'its "format" is undefined'],
  [{ ...file, version: 2 }, 'Update Scabbard'],
  [{ ...file, sheet: { ...file.sheet, frameWidth: 0 } }, 'sheet.frameWidth'],
  [{ ...file, sprites: { slash: [0] } }, "sprites.slash: Expected a cell for each of the attack's 4 frames"],
])('refuses a wrong move file, and names the cause (%#)', (wrong, cause) => {
  expect(() => animationsFromMoves(wrong, loadedImage(102, 68))).toThrow(cause);
});
