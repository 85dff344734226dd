// The hitboxes and hurtboxes of the frames that are in sight, read from the move file.
import * as ex from 'excalibur';
import type { Box, FrameOptions, Point } from 'excalibur-scabbard/core';
import moves from '../moves.json';
import { BODY, facingOf } from '../rules/fighter.js';
import type { Match } from '../rules/match.js';

const attacks = moves.attacks as Record<string, Partial<Box> & { frames: FrameOptions[] }>;

const HIT = ex.Color.fromRGB(255, 40, 40, 0.45);
const HURT = ex.Color.fromRGB(40, 255, 140, 0.35);

export function drawBoxes(context: ex.ExcaliburGraphicsContext, { units, combat }: Match): void {
  const draw = ({ shape, offset = ex.Vector.Zero }: Partial<Box>, at: Point, facing: number, color: ex.Color) => {
    if (shape?.kind !== 'box') return;
    const { width, height } = shape;
    const corner = ex.vec(at.x + facing * offset.x - width / 2, at.y + offset.y - height / 2);
    context.drawRectangle(corner, width, height, color);
  };
  for (const unit of units) {
    const { current } = unit.attacks;
    const frame = current && attacks[current.name]!.frames[current.frame ?? 0];
    for (const box of frame?.hurtboxes ?? [BODY]) draw(box, unit, facingOf(unit), HURT);
    for (const box of frame?.boxes ?? []) draw(box, unit, facingOf(unit), HIT);
  }
  for (const shot of combat.shots) draw({ shape: attacks[shot.name]!.shape }, shot, 1, HIT);
}
