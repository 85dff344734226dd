import type { AttackOptions } from '../../../core/combat/attack-options.js';
import { anchorOf, type Sheet } from '../../../engine-plugin/moves/sheet.js';
import { boxesOn } from '../model/boxes.js';
import type { Setup, Trial } from '../model/trial.js';
import { COLOURS, paintBox } from './paint.js';
import type { Picture } from './picture.js';

export interface Scene {
  readonly sheet: Sheet;
  readonly picture: Picture | undefined;
  readonly sprites: readonly number[];
  readonly move: AttackOptions;
  readonly setup: Setup;
  readonly trial: Trial;
}

/** How long a hit's number is shown. */
export const NUMBER_TICKS = 36;
const FLASH_TICKS = 3;
const MARGIN = 6;

/** Fits the attacker's frame and the whole way that the dummy goes. */
export function framingOf({ sheet, setup, trial }: Scene, width: number, height: number) {
  const anchor = anchorOf(sheet);
  const places = [setup.at, ...trial.moments.map(({ dummy }) => dummy)];
  const xs = [
    -anchor.x / 2,
    sheet.frameWidth - anchor.x,
    ...places.flatMap(({ x }) => [x - setup.width, x + setup.width]),
  ];
  const ys = [
    -anchor.y,
    sheet.frameHeight - anchor.y,
    ...places.flatMap(({ y }) => [-1, 1].map((side) => y + setup.middle + (side * setup.height) / 2)),
  ];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const fit = Math.min(width / (right - left + 2 * MARGIN), height / (bottom - top + 2 * MARGIN));
  const zoom = fit > 1 ? Math.min(6, Math.floor(fit)) : fit;
  return {
    zoom,
    x: Math.round((width - (left + right) * zoom) / 2),
    y: Math.round((height - (top + bottom) * zoom) / 2),
  };
}

export type Framing = ReturnType<typeof framingOf>;

/** Straw on a post, in a grid of 12 by 24 that is stretched over its hurtbox. */
const DUMMY_PARTS = [
  ['#6b4a2f', 5, 6, 2, 17],
  ['#553a25', 2, 22, 8, 2],
  ['#8a6139', 0, 8, 12, 2],
  ['#e0bd72', 3, 0, 6, 6],
  ['#b8924c', 8, 1, 1, 5],
  ['#3a2a1a', 4, 2, 1, 1],
  ['#3a2a1a', 6, 2, 1, 1],
  ['#e0bd72', 2, 7, 8, 10],
  ['#b8924c', 9, 7, 1, 10],
  ['#7d5a36', 2, 15, 8, 1],
  ['#c8434f', 3, 9, 5, 5],
  ['#f5e9cf', 4, 10, 3, 3],
  ['#c8434f', 5, 11, 1, 1],
] as const;
const SHIELD_PARTS = [
  ['#c9d3e6', -1, 5, 3, 13],
  ['#6f86b5', 0, 6, 2, 11],
] as const;

function paintDummy(
  context: CanvasRenderingContext2D,
  { width, height, middle, isGuarding }: Setup,
  isFlashing: boolean,
): void {
  context.translate(-width / 2, middle - height / 2);
  context.scale(width / 12, height / 24);
  for (const [colour, x, y, across, down] of [...DUMMY_PARTS, ...(isGuarding ? SHIELD_PARTS : [])]) {
    context.fillStyle = isFlashing ? '#fff' : colour;
    context.fillRect(x, y, across, down);
  }
}

/** @param tick It may be past the end of the record, while the last numbers fade. */
export function paintTrial(
  context: CanvasRenderingContext2D,
  scene: Scene,
  tick: number,
  framing: Framing,
  width: number,
  height: number,
): void {
  const { sheet, picture, sprites, move, setup, trial } = scene;
  const { attacker, dummy, shots } = trial.moments[tick] ?? trial.moments.at(-1)!;
  const { zoom } = framing;
  const at = (x: number, y: number, paint: () => void) => {
    context.save();
    context.translate(Math.round(framing.x + x * zoom), Math.round(framing.y + y * zoom));
    context.scale(zoom, zoom);
    paint();
    context.restore();
  };

  const floor = Math.round(framing.y + (setup.middle + setup.height / 2) * zoom);
  context.fillStyle = '#2b2e3a';
  context.fillRect(0, 0, width, floor);
  context.fillStyle = '#20222c';
  context.fillRect(0, floor, width, height - floor);
  context.fillStyle = '#3d4255';
  context.fillRect(0, floor, width, 1);
  for (let x = framing.x % (8 * zoom); zoom >= 1 && x < width; x += 8 * zoom) context.fillRect(x, floor, 1, 5);

  const shown = trial.hits.filter((hit) => hit.tick <= tick && tick < hit.tick + NUMBER_TICKS);
  const hurtbox = {
    shape: { kind: 'box', width: setup.width, height: setup.height },
    offset: { x: 0, y: setup.middle },
  } as const;
  at(setup.at.x, setup.at.y, () => paintBox(context, hurtbox, COLOURS.hurtboxes, zoom, 'ghost'));
  at(dummy.x, dummy.y, () =>
    paintDummy(
      context,
      setup,
      shown.some((hit) => !hit.isBlocked && hit.tick < tick && tick <= hit.tick + FLASH_TICKS),
    ),
  );
  at(attacker.x, attacker.y, () => {
    picture?.draw(context, sheet, sprites[attacker.frame ?? 0]);
    for (const { list, box } of boxesOn(move, attacker.frame ?? -1))
      if (list === 'boxes') paintBox(context, box, COLOURS.boxes, zoom);
  });
  const { shape, rotation = 0 } = move;
  for (const { x, y, angle } of shots) {
    if (shape) at(x, y, () => paintBox(context, { shape, rotation: angle + rotation }, COLOURS.shot, zoom, 'selected'));
  }

  context.font = '700 15px system-ui, sans-serif';
  context.textAlign = 'center';
  context.lineJoin = 'round';
  context.lineWidth = 4;
  context.strokeStyle = '#0e0f14';
  // One "Blocked" would cover another.
  for (const hit of shown.filter((hit) => !hit.isBlocked || hit === shown.at(-1))) {
    const age = tick - hit.tick;
    const text = hit.isBlocked ? 'Blocked' : String(Number(hit.damage.toFixed(1)));
    const top = framing.y + (dummy.y + setup.middle - setup.height / 2) * zoom;
    const [x, y] = [
      framing.x + dummy.x * zoom + (hit.isBlocked ? 0 : 14 * (-1) ** (trial.hits.indexOf(hit) + 1)),
      Math.max(16, top - 6 - age),
    ];
    context.globalAlpha = Math.min(1, (NUMBER_TICKS - age) / 10);
    context.fillStyle = hit.isBlocked ? COLOURS.hurtboxes : COLOURS.accent;
    context.strokeText(text, x, y);
    context.fillText(text, x, y);
  }
}
