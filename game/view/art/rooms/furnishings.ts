// Things that more than one room or picture is furnished with.
import { noise } from '../../paint/noise.js';
import { box, type Painter } from '../../paint/painter.js';
import { bone, brass, INK, type Ramp, steel, wax } from '../../paint/palette.js';

export const SMALL_SKULL = '.45543. 4555543 4kk4kk3 344k432 .34432. .3.3.2.';

/** A candle standing on a point. Its flame, which moves, is not part of it. */
export function paintCandle(p: Painter, x: number, y: number, height: number, width = 4): void {
  p.ball(x, y, width * 0.9, width * 0.35, wax, { tone: -0.5 });
  p.drape(box(x - width / 2, y - height, width, height), wax, { tone: 0.5, soft: true });
  p.rect(x - width / 2, y - height, width, 1, wax(5));
  for (let run = 0; run < width; run += 2) {
    p.rect(x - width / 2 + run, y - height, 1, 1 + Math.floor(noise(x + run, y, height) * height * 0.55), wax(5));
  }
  p.dot(x, y - height - 1, INK);
}

export function paintBone(p: Painter, x: number, y: number, angle: number, tone: number): void {
  p.at({ x, y, angle }, () => {
    p.limb([-4, 0, 4, 0], 0.8, 0.8, bone, { tone });
    for (const end of [-4, 4]) p.limb([end, -1, end, 1], 0.9, 0.9, bone, { tone, soft: true });
  });
}

/** The outline of a pointed arch standing on a point. */
export const lancet = (x: number, y: number, half: number, height: number): number[] =>
  [
    [-1, 0],
    [-1, 0.6],
    [-0.85, 0.76],
    [-0.5, 0.9],
    [0, 1],
    [0.5, 0.9],
    [0.85, 0.76],
    [1, 0.6],
    [1, 0],
  ].flatMap(([across, up]) => [x + across! * half, y - up! * height]);

/** A hanging with the sign of the flame, from a rod at the origin. */
export function paintBanner(p: Painter, cloth: Ramp): void {
  p.drape([-8, 0, 8, 0, 8, 30, 4, 26, 1, 33, -3, 27, -8, 31], cloth, { tone: -1, folds: 2 });
  p.stamp('..3.. ..33. .343. 34443 34.43 .333.', 0, 13, brass, { soft: true });
  p.limb([-10, 0, 10, 0], 1.1, 1.1, brass, { tone: -0.5 });
}

/** A portcullis, shut, in a wall whose foot is at the origin. */
export function paintGate(p: Painter, stone: Ramp, half: number): void {
  p.plate(lancet(0, 0, half + 5, 58), stone, { tone: 1 });
  p.fill(lancet(0, 0, half, 52), INK);
  const bars = (x: number, y: number) => (x % 6 === 0 || y % 10 === 0 ? 0 : -9);
  p.drape(lancet(0, -1, half - 1, 50), (tone) => (tone < 1 ? INK : steel(tone - 0.5)), { grain: bars, soft: true });
  p.stamp(SMALL_SKULL, 0, -54, bone);
}

/** Spun in a corner at the origin, out to the right and down. */
export function paintCobweb(p: Painter, stone: Ramp): void {
  const spokes = [0.1, 0.55, 1, 1.47];
  const along = (angle: number, length: number) => [Math.cos(angle) * length, Math.sin(angle) * length];
  for (const angle of spokes) p.line([0, 0, ...along(angle, 21)], stone(4));
  for (const length of [7, 12, 17])
    p.line(
      spokes.flatMap((angle) => along(angle, length)),
      stone(3.5),
    );
}

/** A column on a square base that fills a tile, whose near edge is at the origin. */
export function paintColumn(p: Painter, stone: Ramp): void {
  const block = (half: number, y: number, top: number, face: number) => {
    p.plate(box(-half, y - face, half * 2, face), stone, { tone: -0.5 });
    p.plate(box(-half, y - face - top, half * 2, top), stone, { tone: 0.5, soft: true });
  };
  block(16, 0, 22, 7);
  p.ball(0, -16, 13, 7, stone, { tone: 0.5 });
  p.drape([-10, -46, 10, -46, 10, -17, 6, -14, 0, -13, -6, -14, -10, -17], stone, { tone: 0.5, folds: 5 });
  p.drape([-13, -45, 13, -45, 10, -39, 0, -37, -10, -39], stone);
  block(14, -43, 12, 4);
  p.line([-6, -58, -3, -54, -4, -51, 1, -49], stone(2.5));
}
