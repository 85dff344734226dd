import * as ex from 'excalibur';
import type { Point } from 'excalibur-scabbard/core';
import { type Level, rules, type Season } from '../../data/index.js';
import { distance } from '../../model/geometry.js';
import type { Picture } from '../brush.js';
import { INK, line, oval, SHADOW, shape } from './ink.js';

type Ctx = CanvasRenderingContext2D;
type Palette = Record<
  'sea' | 'cliff' | 'ground' | 'patch' | 'yard' | 'tuft' | 'leaf' | 'shade' | 'bloom' | 'cap',
  string
>;

// biome-ignore format: a table
export const SEASONS: Record<Season, Palette> = {
  spring: { sea: '#45b3c9', cliff: '#b98655', ground: '#a5d46e', patch: '#b4de7c', yard: '#e3d59b', tuft: '#79b253', leaf: '#4fa75c', shade: '#37864f', bloom: '#fff', cap: '#8fc464' },
  autumn: { sea: '#3d8fa3', cliff: '#9a6647', ground: '#dcc574', patch: '#e6d288', yard: '#c7a26a', tuft: '#b39a4c', leaf: '#eb9a38', shade: '#c8742b', bloom: '#c8742b', cap: '#d9b95f' },
  winter: { sea: '#33578a', cliff: '#7f8fb0', ground: '#e3edf7', patch: '#f5f9fd', yard: '#c3d0e4', tuft: '#aebfd8', leaf: '#4c8c88', shade: '#35696e', bloom: '#fff', cap: '#fff' },
};

const CLIFF = 24;
const SHORE = 60;

function tree(ctx: Ctx, { leaf, shade, cap }: Palette, isPine: boolean): void {
  shape(ctx, oval(3, 1, 14, 5), SHADOW);
  shape(ctx, 'M-2.5 1V-10h5V1Z', '#7d5436', 1.4);
  const crown = isPine
    ? 'M-14 -6L-6 -17H-10L-3 -27H-6L0 -38L6 -27H3L10 -17H6L14 -6Z'
    : 'M-8 -7a8 8 0 0 1 -3 -15a11 11 0 0 1 22 0a8 8 0 0 1 -3 15Z';
  shape(ctx, crown, leaf);
  shape(ctx, isPine ? 'M0 -38L6 -27H3L10 -17H6L14 -6H2Z' : 'M-8 -7q17 -1 19 -15a8 8 0 0 1 -3 15Z', shade);
  if (isPine) shape(ctx, 'M-6 -27L0 -38L6 -27L0 -25Z', cap);
  line(ctx, crown, INK, 1.5);
}

function crag(ctx: Ctx, { cap }: Palette): void {
  shape(ctx, oval(4, 20, 54, 24), SHADOW);
  for (const [x, y, size] of [
    [8, 8, 1.15],
    [-26, 24, 0.75],
    [28, 30, 0.62],
    [-2, 40, 0.36],
  ] as const) {
    ctx.save();
    ctx.transform(size, 0, 0, size, x, y);
    const rock = 'M-34 0L-24 -32L-12 -38L-2 -58L14 -46L22 -24L34 0L6 8Z';
    shape(ctx, rock, '#a8a6b8');
    shape(ctx, 'M-2 -58L14 -46L22 -24L34 0L6 8L10 -20L0 -34Z', '#7f7d96');
    shape(ctx, 'M-12 -38L-2 -58L14 -46L17 -37L8 -41L1 -33L-4 -40Z', cap);
    line(ctx, rock, INK, 1.8 / size);
    ctx.restore();
  }
}

/** All that never moves. `upright` gives a place in the world as it lies on the screen. */
export function island(level: Level, upright: (point: Point) => Point): Picture {
  const { x, y, width, height } = rules.island;
  const corners = [-1, 1].map((side) => upright({ x: x + (side * width) / 2, y: y + (side * height) / 2 }));
  const box = ex.BoundingBox.fromPoints(corners.map((corner) => ex.vec(corner.x, corner.y)));
  return {
    key: level.name,
    bounds: [box.left - SHORE, box.top - SHORE, box.width + 2 * SHORE, box.height + 2 * SHORE],
    paint(ctx) {
      const palette = SEASONS[level.season];
      const random = new ex.Random(level.factories.length);
      const ripple = random.floating(0, 6);
      /** A rounded, ragged oblong: `reach` is 0 in the middle and 1 on the coast. */
      const spot = (angle: number, reach: number) => {
        const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
        const ragged = 0.98 + 0.022 * Math.sin(7 * angle + ripple) + 0.012 * Math.sin(17 * angle - ripple);
        const radius = (reach * ragged) / (Math.abs(cos) ** 5 + Math.abs(sin) ** 5) ** 0.2 / 2;
        return upright({ x: x + cos * radius * width, y: y + sin * radius * height });
      };
      const scatter = (count: number, from: number, to: number) =>
        ex
          .range(1, count)
          .map(() => spot(random.floating(0, ex.TwoPI), Math.sqrt(random.floating(from ** 2, to ** 2))));
      const coast = ex.range(0, 119).map((i) => spot((i / 120) * ex.TwoPI, 1));
      const outline = (drop: number) => `M${coast.map((point) => `${point.x} ${point.y + drop}`).join('L')}Z`;

      line(ctx, outline(CLIFF), '#ffffff1c', 56);
      line(ctx, outline(CLIFF), '#ffffff30', 28);
      line(ctx, outline(CLIFF), '#ffffffd8', 10);
      shape(ctx, outline(CLIFF), palette.cliff, 2);
      for (const point of coast) line(ctx, `M${point.x} ${point.y}v${random.floating(8, CLIFF - 3)}`, SHADOW, 2.5);
      shape(ctx, outline(6), SHADOW);
      shape(ctx, outline(0), palette.ground, 2);
      for (const at of scatter(34, 0, 0.8))
        shape(ctx, oval(at.x, at.y, random.floating(22, 46), random.floating(10, 20)), palette.patch);
      for (const at of scatter(90, 0, 0.95))
        line(ctx, `M${at.x - 4} ${at.y - 4}l2 4m2 0v-6m2 6l2 -4`, palette.tuft, 1.4);
      for (const at of scatter(70, 0, 0.95)) shape(ctx, oval(at.x, at.y, 1.8), palette.bloom);

      const sites = level.factories.map(upright);
      for (const at of sites) shape(ctx, oval(at.x, at.y + 16, 50, 27), palette.yard);
      const taken = [...sites, ...level.crags.map(upright)];
      const trees = scatter(120, 0.87, 0.97).filter((at) => taken.every((site) => distance(at, site) > 92));
      const props = [
        ...trees.map((at) => ({ at, size: random.floating(0.7, 1.1), isTree: true })),
        ...level.crags.map((each) => ({ at: upright(each), size: each.radius / 50, isTree: false })),
      ];
      for (const { at, size, isTree } of props.sort((a, b) => a.at.y - b.at.y)) {
        ctx.save();
        ctx.transform(size, 0, 0, size, at.x, at.y);
        if (isTree) tree(ctx, palette, level.season === 'winter' || random.bool(0.25));
        else crag(ctx, palette);
        ctx.restore();
      }
    },
  };
}
