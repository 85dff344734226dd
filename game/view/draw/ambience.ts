// The small, steady life of a room: motes in the air, and what the knight sheds as he goes.
import type { Player } from 'excalibur-scabbard';
import { BURST_FRAMES, puffSprite, splatSprite } from '../art/effects/bursts.js';
import { meltOf } from '../art/knight/body.js';
import { noise } from '../paint/noise.js';
import { flame, wax } from '../paint/palette.js';
import type { Brush } from './brush.js';
import type { Effects } from './effects.js';
import { type Frame, footOf, lightAt } from './frame.js';

/** There is one mote to a square this wide. */
const MOTE_CELL = 76;

export function drawMotes(brush: Brush, frame: Frame): void {
  const { bounds, now, layout } = frame;
  const { colour, rise } = layout.theme.motes;
  const drift = now * rise;
  for (let row = Math.floor((bounds.top + drift) / MOTE_CELL); row * MOTE_CELL < bounds.bottom + drift; row++) {
    for (let column = Math.floor(bounds.left / MOTE_CELL); column * MOTE_CELL < bounds.right; column++) {
      const phase = now * 0.015 + noise(column, row, 2) * 9;
      const x = (column + noise(column, row)) * MOTE_CELL + Math.sin(phase) * 7;
      const y = (row + noise(row, column, 1)) * MOTE_CELL - drift;
      brush.ctx.opacity = (0.55 + Math.sin(phase * 1.7) * 0.45) * (0.3 + lightAt(frame, x, y) * 0.5);
      brush.rect(colour, x, y, 1, 1);
    }
  }
  brush.ctx.opacity = 1;
}

/** Ripples that open and close on the puddles. */
export function drawGlints(brush: Brush, { bounds, layout, now }: Frame): void {
  const { size, theme } = layout;
  if (theme.liquid.hasSet) return;
  for (let row = Math.floor(bounds.top / size); row * size < bounds.bottom; row++) {
    for (let column = Math.floor(bounds.left / size); column * size < bounds.right; column++) {
      if (layout.mark(column, row) !== '~') continue;
      const time = now / 110 + noise(column, row);
      const half = Math.round(Math.sin((time % 1) * Math.PI) * 4);
      const x = (column + 0.3 + noise(column, row, time) * 0.4) * size;
      const y = (row + 0.3 + noise(row, column, time) * 0.4) * size;
      brush.rect(theme.liquid.ramp(theme.liquid.tone + 2), x - half, y, half * 2, 1);
    }
  }
}

/** Sparks, footfalls and drips over the last so many ticks. The more melted the knight, the more he sheds. */
export function shed(effects: Effects, { layout }: Frame, player: Player, ticks: number): void {
  if (player.state === 'dead') return;
  const melt = meltOf(player.stats.integrity);
  const every = (period: number) => Math.floor(effects.now / period) > Math.floor((effects.now - ticks) / period);
  const foot = { x: player.x, y: player.y + footOf(player.radius) };
  const isMoving = player.x !== player.previousX || player.y !== player.previousY;
  if (every(player.state === 'dodge' ? 1 : 26 - melt * 5)) {
    effects.spray({
      ...foot,
      ramp: flame,
      count: 1,
      speed: 0.5,
      height: player.state === 'dodge' ? 14 : 31,
      floats: true,
    });
  }
  if (player.state === 'heal' && every(5)) effects.spray({ ...foot, ramp: wax, count: 1, speed: 0.9, height: 24 });
  if (!isMoving || (player.state !== 'move' && player.state !== 'dodge')) return;
  if (every(14)) {
    if (
      layout.mark(Math.floor(foot.x / layout.size), Math.floor(foot.y / layout.size)) === '~' &&
      !layout.theme.liquid.hasSet
    ) {
      effects.spray({ ...foot, ramp: layout.theme.liquid.ramp, count: 5, speed: 1, height: 0 });
    } else {
      effects.play({
        ...foot,
        sprite: (frame) => puffSprite('smoke', 2, frame),
        frames: BURST_FRAMES,
        ticks: 18,
        onFloor: true,
        stroke: { opacity: 0.4 },
      });
    }
  }
  if (melt && every(100 / melt))
    effects.stain(splatSprite(wax(3), 1.5, Math.floor(effects.luck() * 4)), foot, { opacity: 0.6 });
}
