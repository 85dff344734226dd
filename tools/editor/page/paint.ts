// What the stage, the thumbnails and the dummy's view all draw. The context's units are pixels of the sprite.
import type { Box } from '../../../core/physics/shape.js';
import { outlineOf } from '../model/boxes.js';

/** style.css has the same. */
export const COLOURS = {
  boxes: '#ff4d6d',
  hurtboxes: '#3ec5ff',
  shot: '#c792ff',
  accent: '#ffc14d',
  before: '#ff8a5c',
  after: '#5ce0a0',
};

/** @param zoom Screen pixels for each of the sprite's, which the line does not grow with. */
export function paintBox(
  context: CanvasRenderingContext2D,
  box: Box,
  colour: string,
  zoom: number,
  look: 'ghost' | 'plain' | 'selected' = 'plain',
): void {
  context.save();
  context.beginPath();
  for (const { x, y } of outlineOf(box)) context.lineTo(x, y);
  context.closePath();
  context.fillStyle = colour + { ghost: '00', plain: '2e', selected: '4d' }[look];
  context.fill();
  context.strokeStyle = look === 'ghost' ? `${colour}80` : colour;
  context.lineWidth = (look === 'selected' ? 2 : 1) / zoom;
  if (look === 'ghost') context.setLineDash([4 / zoom, 4 / zoom]);
  context.stroke();
  context.restore();
}
