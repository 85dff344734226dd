// The knight faces right. Weapons are painted apart (weapons.ts), because they turn freely with the aim.
import { paintFire } from '../../paint/fire.js';
import { clamp, TURN } from '../../paint/noise.js';
import type { Painter } from '../../paint/painter.js';
import { brass, crimson, INK, steel, wax } from '../../paint/palette.js';

/** The helm is a candle, and burns down through these as integrity falls. */
const HELMS = [
  `..455555554..
   .45544444554.
   4555555555543
   4554554445432
   454kkkkkkkkkk
   454kkkykkkykk
   4443kkokkkok2
   344333kkkk232
   3444443kk3322
   3333333kk3221
   .23333322221.`,
  `.4554........
   455555555554.
   4554444445543
   5545555555432
   553k5kkkkkkkk
   553k4kykkkykk
   4543kkokkkok2
   453333kkkk252
   .433443kk3352
   .333333kk3242
   ..2333322224.`,
  `.454.........
   .5555554.....
   455444455554.
   554555544553.
   553k5kkkkkkk.
   553k5kWkkkWk.
   453k4kykkkyk.
   .53333kkkk52.
   .53443kkk352.
   .4.333kk324..
   ....33222.4..`,
  `.............
   ..54.........
   .5555........
   .55445554.4..
   .54553445553.
   .53kkkkkkkk3.
   .53kkWkkkWk2.
   .53kkykkky52.
   .4443okkk353.
   .44333kk3224.
   ...33222.2...`,
  `.............
   .............
   ...5.........
   ..554....4...
   ..5545oy553..
   ..5kkkkokkk..
   ..5kkWkkkWk..
   ..5kkykkkyk..
   ..443okkko5..
   ..4433kk224..
   ...333222....`,
] as const;

/** Where wax runs down over the armour, and how far: one more for each stage. */
const RUNNELS = [
  [3, 3],
  [-3, 5],
  [2, 6],
  [-2, 7],
] as const;

export const MELT_STAGES = HELMS.length;
const MELT_THRESHOLDS = [0.95, 0.86, 0.75, 0.6];

/** From 0, whole, to 4, little more than a wick. */
export const meltOf = (integrity: number): number => MELT_THRESHOLDS.filter((limit) => integrity < limit).length;

export interface KnightPose {
  /** From 0 to 1 through a loop, for the cape and the drips. */
  readonly cycle?: number;
  readonly bob?: number;
  readonly lean?: number;
  readonly stride?: number;
  readonly lift?: number;
  /** From 0 to 1: how far the cape streams out. */
  readonly wind?: number;
  readonly shield?: boolean;
  /** From 0 to 1: how far a ladle of fresh wax is tipped over the helm. */
  readonly pour?: number;
  readonly wince?: boolean;
}

/** Where the wick's flame stands, for a pose. */
export const wickOf = (melt: number, { lean = 0, bob = 0 }: KnightPose) => ({
  x: Math.round(lean * 1.4),
  y: -24 + bob + Math.floor(melt * 0.8),
});

export function paintKnight(p: Painter, melt: number, pose: KnightPose, fromBehind = false): void {
  const { cycle = 0, bob = 0, lean = 0, stride = 0, lift = 0, wind = 0 } = pose;
  const girth = 1 - melt * 0.12;
  const flap = (offset: number) => Math.sin((cycle * (wind ? 2 : 1) + offset) * TURN) * (0.6 + wind);
  const cape = (right: number) => {
    const [tipX, tipY] = [-8 - wind * 6, -2 - wind * 5];
    const notch = 1 + melt * 0.7;
    p.drape(
      [
        lean + right - 1,
        bob - 14,
        lean - 4,
        bob - 14,
        -6 - wind * 3 + lean,
        -9 - wind * 2 + flap(0.3),
        tipX + flap(0),
        tipY + flap(0.1),
        tipX + 4,
        tipY - notch + 1,
        -3 - wind * 3,
        -2 - wind + flap(0.5),
        -1,
        -3 - notch,
        right - wind * 2,
        -3,
      ],
      crimson,
      { folds: 2, tone: fromBehind ? 0 : -0.5 },
    );
  };
  if (!fromBehind) cape(2);
  for (const side of [-1, 1]) {
    const [x, y] = [-side * 2.2 + stride * side * 4, -1.4 - Math.max(0, lift * side) * 3];
    p.limb([-side * 1.8 + lean / 2, bob - 6, x, y - 0.5, x + 1, y], 1.2 + girth * 0.7, 1 + girth * 0.6, steel, {
      tone: side > 0 ? 1 : 0,
    });
  }
  p.at({ x: lean, y: bob }, () => {
    p.ball(0, -9, 5 * girth, 4.8, steel, { tone: 1, gloss: true });
    p.line([-4 * girth, -6, 3.6 * girth, -6], brass(3));
    p.dot(1, -6, brass(5));
    if (fromBehind) return;
    p.limb([-4 * girth, -11, -5.5 * girth - stride, -7.5], 1.3 + girth * 0.7, 1.5, wax, { tone: 1.5 });
  });
  if (fromBehind) cape(5);
  const wick = wickOf(melt, pose);
  p.limb([lean - 4.5, bob - 13, lean, bob - 12, lean + 4.5, bob - 13], 1.6, 1.5, crimson, { tone: 0.5 });
  const helm: string = HELMS[melt]!;
  const face = fromBehind ? helm.replace(/[kyoW]/g, '3') : pose.wince ? helm.replace(/[yW]/g, 'O') : helm;
  p.stamp(face, wick.x, bob - 18.5, wax);
  for (const [x, length] of RUNNELS.slice(0, melt)) {
    p.line([wick.x + x, bob - 15, wick.x + x, bob - 15 + length], wax(4.5));
  }
  if (pose.shield) {
    p.ball(lean + 6, bob - 10, 4.2, 6.5, brass, { gloss: true });
    p.ball(lean + 6.5, bob - 10, 2.4, 4.2, brass, { tone: -1, soft: true });
    p.ball(lean + 7, bob - 10, 1.4, 1.8, brass, { tone: 1.5, soft: true });
  }
  if (pose.pour !== undefined) paintLadle(p, pose.pour);
  p.outline();
  p.line([wick.x, wick.y + 1, wick.x, wick.y - 1], INK);
  for (let drip = 0; drip < melt; drip++) {
    const fall = (cycle + drip * 0.37) % 1;
    p.dot(wick.x + [-6, 5, -4, 4][drip]!, bob - 13 + fall * fall * 12, wax(5));
  }
}

function paintLadle(p: Painter, pour: number): void {
  const y = -14 - clamp(pour * 2) * 13;
  p.limb([4, -11, 9, (y - 11) / 2, 9, y + 2], 1.5, 1.5, wax);
  p.at({ x: 8, y, angle: -pour * 1.1 }, () => {
    p.drape([-4, -3, 4, -3, 3, 2, -3, 2], brass, { gloss: true });
    p.line([-3, -3, 3, -3], wax(5));
  });
  if (pour > 0.7) p.limb([4, y + 1, 2, -22], 0.8, 1.2, wax, { tone: 2, soft: true });
}

/** The knight tucked into a ball and turned so far through a roll. */
export function paintRoll(p: Painter, melt: number, turn: number): void {
  p.at({ y: -8, angle: turn * TURN, scale: 1 - melt * 0.05 }, () => {
    p.ball(0, 0, 7.5, 7, crimson);
    p.ball(-1, 6, 2.6, 2, steel, { tone: 1 });
    p.ball(2.5, -1.5, 5.5, 5.5, wax, { tone: 1 });
    p.limb([3, -1, 7, -1], 1.2, 1.2, () => INK, { soft: true });
    p.stamp('y', 5, -1, wax, { soft: true });
  });
  p.outline();
}

/** The knight sunk so far, from 0 to 1, into a puddle. */
export function paintMelting(p: Painter, melt: number, share: number): void {
  const sunk = Math.round(share * 14);
  p.ball(0, -1, 6 + share * 8, 2 + share * 2.6, wax, { tone: 0.5, gloss: true });
  p.drape([-4, Math.min(-4, sunk - 14), 2, Math.min(-4, sunk - 14), 1, -1, -8 - share * 4, -1], crimson, { folds: 2 });
  p.ball(0, -7 + sunk / 2.4, 5 + share * 2, 6.5 - share * 4.5, share < 0.4 ? steel : wax, { tone: 1 });
  const helm = HELMS[Math.min(MELT_STAGES - 1, melt + Math.floor(share * 4))]!;
  p.stamp(share > 0.6 ? helm.replace(/[yWo]/g, '1') : helm, share * 2, sunk - 19.5, wax, { soft: share > 0.6 });
  p.outline();
  if (share < 1)
    paintFire(p, share * 2, sunk - 22 + melt, { height: (8 + melt * 2) * (1 - share) + 2, cycle: (share * 3) % 1 });
}

/** The flame on the wick, which grows as the wax goes. */
export function paintWickFlame(p: Painter, melt: number, cycle: number, lean: number): void {
  paintFire(p, 0.5, 0, { height: 9 + melt * 2.6, width: 6 + melt * 1.4, cycle, lean: lean * (3 + melt) });
}
