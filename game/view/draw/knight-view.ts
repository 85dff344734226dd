import type { Player, Point } from 'excalibur-scabbard';
import { guardSprite, pointerSprite, shadowSprite } from '../art/effects/marks.js';
import { meltOf, wickOf } from '../art/knight/body.js';
import { KNIGHT_CLIPS, type KnightClip } from '../art/knight/clips.js';
import {
  FLAME_FRAMES,
  knightSprite,
  MELTING_FRAMES,
  meltingSprite,
  ROLL_FRAMES,
  rollSprite,
  weaponSprite,
  wickSprite,
} from '../art/knight/sprites.js';
import { headingOf, loopFrame, onceFrame } from '../art/sprite.js';
import { easeOut, mix } from '../paint/noise.js';
import { brass, wax } from '../paint/palette.js';
import type { Brush } from './brush.js';
import type { Flashes } from './flashes.js';
import { type Frame, footOf } from './frame.js';
import { drawBarrier, drawStatuses } from './statuses.js';

export const MELTING_TICKS = 80;
const HEIGHT = 32;
/** The fist circles a point this far above the feet. */
const GRIP_HEIGHT = 8;

/** The clip and frame that show what the knight is doing. */
export function poseOf(player: Player, now: number): [KnightClip, number] {
  const { state, stateTicks, attack, config } = player;
  const once = (clip: KnightClip, share: number): [KnightClip, number] => [
    clip,
    onceFrame(share, KNIGHT_CLIPS[clip].length),
  ];
  if (attack) {
    const isHeavy = state === 'heavy_attack';
    if (attack.phase === 'windup') return once(isHeavy ? 'heave' : 'windup', attack.progress);
    const isLast = isHeavy || attack.config.id === config.combo.at(-1);
    const clip = isLast ? 'finisher' : attack.config.arc < 0 ? 'backhand' : 'forehand';
    return once(clip, attack.phase === 'active' ? 0 : mix(0.25, 1, attack.progress));
  }
  if (state === 'hurt') return once('hurt', stateTicks / config.hurt.ticks);
  if (state === 'heal') return once('heal', stateTicks / config.heal.ticks);
  if (state === 'block') return ['block', loopFrame(stateTicks, 14, 2)];
  if (state === 'move') return ['run', loopFrame(stateTicks, 3.5, KNIGHT_CLIPS.run.length)];
  return ['idle', loopFrame(now, 9, KNIGHT_CLIPS.idle.length)];
}

/** Where the fist is from the chest, and the way the blade points. While a window is open, that is along its boxes. */
function gripOf({ attack, facing }: Player): { angle: number; x: number; y: number } {
  const side = Math.cos(facing) < 0 ? -1 : 1;
  if (!attack) return { angle: -Math.PI / 2 + side * 0.55, x: side * 7, y: 0 };
  const { phase, progress, rotation, config } = attack;
  if (phase === 'windup' && !config.arc && !config.lunge) {
    // A slam is heaved up and over the shoulder.
    return {
      angle: -Math.PI / 2 + side * mix(0.55, -0.8, easeOut(progress)),
      x: side * mix(7, -3, progress),
      y: -easeOut(progress) * 12,
    };
  }
  const drawn = phase === 'windup' ? -easeOut(progress) : phase === 'recovery' ? easeOut(progress * 3) * 0.6 : 0;
  const angle = rotation + drawn * Math.sign(config.arc) * 0.6;
  const out =
    phase === 'active' ? 13 : phase === 'windup' ? mix(8, config.arc ? 8 : 1, progress) : mix(12, 7, progress);
  return { angle, x: Math.cos(angle) * out, y: Math.sin(angle) * out + 2 };
}

/** Draws the knight from the player's state. */
export class KnightView {
  /** When the knight was seen to fall. One who was already dead is a puddle. */
  diedAt = -Infinity;

  constructor(private readonly flashes: Flashes) {}

  drawFloor(brush: Brush, player: Player, { x, y }: Point, isFighting: boolean): void {
    const { state, facing, config, stateTicks } = player;
    if (state === 'dead') return;
    brush.draw(shadowSprite(8), x, y + footOf(player.radius) - 1, { opacity: 0.45 });
    if (state === 'block') {
      const colour = stateTicks <= config.block.parryTicks ? wax(5) : brass(3.5);
      brush.draw(
        guardSprite(stateTicks <= config.block.parryTicks ? 20 : 18, config.block.arc, headingOf(facing), colour),
        x,
        y,
      );
    } else if (isFighting && (state === 'idle' || state === 'move')) {
      brush.draw(pointerSprite(headingOf(facing), false), x + Math.cos(facing) * 23, y + Math.sin(facing) * 23, {
        opacity: 0.5,
      });
    }
  }

  drawBody(brush: Brush, frame: Frame, player: Player, at: Point, loadoutId: string): void {
    const { state, stateTicks, config } = player;
    const { now } = frame;
    const melt = meltOf(player.stats.integrity);
    const [x, y] = [Math.round(at.x), Math.round(at.y) + footOf(player.radius)];
    const facing = player.attack?.angle ?? player.facing;
    const mirrored = Math.cos(facing) < -0.01;
    const flame = (dx: number, dy: number, lean: number) =>
      brush.draw(wickSprite(melt, loopFrame(now, 5, FLAME_FRAMES), lean), x + dx, y + dy);
    const blown = state === 'idle' ? 0 : -Math.sign(Math.round(player.x - player.previousX));

    if (state === 'dead') {
      return brush.draw(meltingSprite(melt, onceFrame((now - this.diedAt) / MELTING_TICKS, MELTING_FRAMES)), x, y, {
        mirrored,
      });
    }
    if (state === 'dodge' && stateTicks <= config.dodge.ticks) {
      flame(blown * 3, -11, blown);
      drawBarrier(brush, frame, player, { x, y }, HEIGHT * 0.7);
      return brush.draw(rollSprite(melt, onceFrame(stateTicks / config.dodge.ticks, ROLL_FRAMES)), x, y, { mirrored });
    }

    const [clip, index] = poseOf(player, now);
    const pose = KNIGHT_CLIPS[clip][index]!;
    const fromBehind = Math.sin(facing) < -0.8 && state !== 'heal' && state !== 'block';
    const grip = gripOf(player);
    const weapon = () =>
      brush.draw(
        weaponSprite(loadoutId, headingOf(grip.angle)),
        x + grip.x,
        y - GRIP_HEIGHT + grip.y + (pose.bob ?? 0),
      );
    const isArmed = state !== 'heal' && state !== 'block';
    if (isArmed && grip.y <= 0) weapon();

    brush.draw(knightSprite(melt, clip, index, fromBehind, this.flashes.isLit(player.actorId, now)), x, y, {
      mirrored,
    });
    const wick = wickOf(melt, pose);
    flame(mirrored ? -wick.x - 1 : wick.x, wick.y, blown);
    if (isArmed && grip.y > 0) weapon();
    drawBarrier(brush, frame, player, { x, y }, HEIGHT);
    drawStatuses(brush, frame, player, { x, y }, y - HEIGHT, true);
  }
}
