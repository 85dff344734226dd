import type { Point } from '../../../core/foundation/vocabulary.js';
import type { Box } from '../../../core/physics/shape.js';
import { anchorOf } from '../../../engine-plugin/moves/sheet.js';
import { boxesOn, edgesOf, isSameBox } from '../model/boxes.js';
import { moveOf, spritesOf } from '../model/history.js';
import { COLOURS, paintBox } from './paint.js';
import type { Session } from './session.js';

/** The zoom, and where the top left corner of the frame is on the canvas. */
export interface Camera extends Point {
  readonly zoom: number;
}

const HANDLE = 7;
const LEAST_GRID_ZOOM = 5;
const CHECKER = 8;

/** `side` is -1, 0 or 1 on each axis. Only an upright rectangle has handles. */
export function handlesOf(box: Box): (Point & { side: Point })[] {
  if (box.shape.kind !== 'box' || box.rotation) return [];
  const { left, top, right, bottom } = edgesOf(box);
  const sides = [-1, 1, 0].flatMap((y) => [-1, 1, 0].map((x) => ({ x, y }))).slice(0, -1);
  return sides.map((side) => ({
    side,
    x: (left + right + side.x * (right - left)) / 2,
    y: (top + bottom + side.y * (bottom - top)) / 2,
  }));
}

function paintBackdrop(context: CanvasRenderingContext2D, width: number, height: number): void {
  context.fillStyle = '#2b2e3a';
  context.fillRect(0, 0, width, height);
  context.fillStyle = '#323645';
  for (let y = 0; y < height; y += CHECKER) {
    for (let x = y % (2 * CHECKER); x < width; x += 2 * CHECKER) {
      context.fillRect(x, y, Math.min(CHECKER, width - x), Math.min(CHECKER, height - y));
    }
  }
}

export function paintStage(
  context: CanvasRenderingContext2D,
  session: Session,
  camera: Camera,
  width: number,
  height: number,
): void {
  const { work, picture, view } = session;
  const { sheet } = work.file;
  const { frame, box: selected } = work.cursor;
  const [move, sprites, anchor, { zoom }] = [moveOf(work), spritesOf(work), anchorOf(sheet), camera];
  const origin = { x: camera.x + anchor.x * zoom, y: camera.y + anchor.y * zoom };
  const zoomed = (from: Point, paint: () => void) => {
    context.save();
    context.translate(from.x, from.y);
    context.scale(zoom, zoom);
    paint();
    context.restore();
  };
  const showsOnionSkin = view.showsOnionSkin && !session.isPlaying;

  zoomed(camera, () => paintBackdrop(context, sheet.frameWidth, sheet.frameHeight));
  zoomed(origin, () => {
    context.globalAlpha = 0.22;
    if (showsOnionSkin) picture?.draw(context, sheet, sprites[frame + 1], COLOURS.after);
    if (showsOnionSkin) picture?.draw(context, sheet, sprites[frame - 1], COLOURS.before);
    context.globalAlpha = 1;
    picture?.draw(context, sheet, sprites[frame]);
  });

  if (view.showsGrid && zoom >= LEAST_GRID_ZOOM) {
    context.fillStyle = '#8890b014';
    for (let x = camera.x % zoom; x < width; x += zoom) context.fillRect(x, 0, 1, height);
    for (let y = camera.y % zoom; y < height; y += zoom) context.fillRect(0, y, width, 1);
  }

  const boxes = boxesOn(move, frame);
  zoomed(origin, () => {
    for (const { list, box } of showsOnionSkin ? boxesOn(move, frame - 1) : [])
      paintBox(context, box, COLOURS[list], zoom, 'ghost');
    for (const each of boxes)
      paintBox(context, each.box, COLOURS[each.list], zoom, isSameBox(each, selected) ? 'selected' : 'plain');
  });

  context.translate(Math.round(origin.x), Math.round(origin.y));
  const arm = view.tool === 'anchor' ? Math.max(width, height) : 7;
  for (const [colour, half] of [
    ['#000000a0', 2],
    [COLOURS.accent, 1],
  ] as const) {
    context.fillStyle = colour;
    context.fillRect(-arm - half, -half, 2 * (arm + half), 2 * half);
    context.fillRect(-half, -arm - half, 2 * half, 2 * (arm + half));
  }

  const held = boxes.find((each) => isSameBox(each, selected));
  context.fillStyle = '#fff';
  context.strokeStyle = '#000';
  for (const { x, y } of held ? handlesOf(held.box) : []) {
    const square = [x * zoom - HANDLE / 2, y * zoom - HANDLE / 2, HANDLE, HANDLE] as const;
    context.fillRect(...square);
    context.strokeRect(...square);
  }
}
