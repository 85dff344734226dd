import * as ex from 'excalibur';
import type { CombatWorld } from '../../core/physics/combat-world.js';
import { Layer } from '../../core/physics/layer.js';
import type { Outline } from '../../core/physics/outlines.js';
import { cornersOf } from '../shapes/corners.js';

/** Cool for the player's side and warm for the enemy's. Hitboxes are also thicker, so colour is not the only cue. */
const STYLES: Readonly<Record<Layer, { readonly colour: string; readonly width: number }>> = {
  [Layer.world]: { colour: '#b4b4c0', width: 1.5 },
  [Layer.player_body]: { colour: '#4f7dff', width: 1.5 },
  [Layer.enemy_body]: { colour: '#b07a3c', width: 1.5 },
  [Layer.player_hurtbox]: { colour: '#3ddc84', width: 1.5 },
  [Layer.enemy_hurtbox]: { colour: '#ffd93d', width: 1.5 },
  [Layer.player_hitbox]: { colour: '#35e0ff', width: 2.5 },
  [Layer.enemy_hitbox]: { colour: '#ff4d5e', width: 2.5 },
};

const CLOSED_OPACITY = 0.3;

/** Outlines everything in view, over all that the scene has drawn. */
export function drawBoxes(
  ctx: ex.ExcaliburGraphicsContext,
  scene: ex.Scene,
  world: Pick<CombatWorld, 'outlines'>,
): void {
  const view = scene.engine.screen.getWorldBounds();
  ctx.save();
  scene.camera.draw(ctx);
  ctx.z = Infinity;
  for (const outline of world.outlines()) drawOutline(ctx, outline, view, scene.camera.zoom);
  ctx.restore();
}

function drawOutline(ctx: ex.ExcaliburGraphicsContext, outline: Outline, view: ex.BoundingBox, zoom: number): void {
  const origin = ex.vec(outline.x, outline.y);
  const corners = cornersOf(outline.shape).map(({ x, y }) => ex.vec(x, y).rotate(outline.rotation).add(origin));
  if (!ex.BoundingBox.fromPoints(corners).overlaps(view)) return;
  const { colour, width } = STYLES[outline.layer];
  const color = ex.Color.fromHex(colour);
  if (!outline.isActive) color.a = CLOSED_OPACITY;
  for (const [i, corner] of corners.entries()) ctx.drawLine(corners.at(i - 1)!, corner, color, width / zoom);
}
