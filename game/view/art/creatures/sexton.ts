import { paintFire } from '../../paint/fire.js';
import { mix } from '../../paint/noise.js';
import { box, type Painter } from '../../paint/painter.js';
import { bone, brass, cold, crimson, INK, rot, steel, wood } from '../../paint/palette.js';
import { type Creature, hem, leanOf, legOf, swung, wave } from './rig.js';

const FACE = `
  .1111111111111.
  12kkkk111kkkk21
  23kkyWk2kkyWk32
  233kkk343kkk332
  .3443334k33443.
  .234444kkk4432.
  .2w3444444443w.
  .2wkwkwkwkwkkw.
  .234kkkkkkkk432
  ..344w4w4w4443.
  ...2333333332..`;
const BARE_SKULL = `
  ....3455543....
  ..34555k55543..
  .345555k5555543
  .3455555k555543
  344kkk4555kkk43
  34kkcCk45kkcCk3
  34kkcck44kkcck3
  .34kkk44k4kkk43
  .234444kkk44432
  ..3w4w4w4w4w43.
  ..2kkkkkkkkkk..
  ..2kkbccbbkkk..
  ..3kwkwkwkwk3..
  ...344444443...`;

function paintSpade(p: Painter): void {
  p.limb([-13, 0, 22, 0], 1.7, 1.7, wood, { tone: 0.5 });
  p.limb([-13, -3.5, -13, 3.5], 1.4, 1.4, wood, { tone: 0.5 });
  p.plate([18, -8, 32, -8, 38, -4, 41, 0, 38, 4, 32, 8, 18, 8], steel, { gloss: true });
  p.fill([19, 0, 39, 0, 37, 3.5, 31, 7, 19, 7], steel(2.5));
  p.fill([32, -5, 37, -3, 38, 2, 33, 5, 34, 1], wood(2.5));
  p.limb([15, 0, 26, 0], 2.4, 1, steel);
}

function paintBell(p: Painter): void {
  p.limb([0, 0, 0, 4], 1.3, 1.3, wood);
  p.ball(0, 17, 2, 2, steel);
  p.drape([-3, 3, 3, 3, 5, 6, 6, 12, 9, 16, -9, 16, -6, 12, -5, 6], brass, { gloss: true });
  p.line([-6, 13, 6, 13], brass(1.5));
}

/** The gravedigger, with a coffin on his back. Enraged, he loses his hat and his face. */
export const sexton: Creature = {
  radius: 18,
  height: 62,
  gore: rot,
  casts: true,
  paint(p, pose) {
    const { cast, enraged, cycle } = pose;
    const [lean, drop] = [leanOf(pose, 6), pose.bob + swung(pose, -2, 0, 4)];
    for (const side of [-1, 1] as const) {
      const leg = legOf(pose, side, -side * 7 - 1, -15, 5);
      p.limb([...leg.slice(0, 5), leg[5]! - 3], 5.5, 4, steel, { tone: side > 0 ? -1 : -1.5 });
      p.ball(leg[4]! + 2, leg[5]! - 1, 6.5, 3.4, wood, { tone: side > 0 ? 0 : -1 });
    }
    p.at({ x: lean, y: drop }, () => {
      p.at({ x: -14, y: -38, angle: -0.3 + pose.lift * 0.04 }, () => {
        p.plate([-5, -22, 5, -22, 10, -11, 7, 20, -7, 20, -10, -11], wood, {
          tone: -0.5,
          grain: (x) => (x % 5 ? 0 : -0.5),
        });
        p.line([-1, -19, -1, -8], enraged ? cold(5) : brass(4));
        p.line([-4, -15, 2, -15], enraged ? cold(5) : brass(4));
      });
      const [bellX, bellY] = [mix(21, 24, cast), mix(-23, -58, cast)];
      p.limb([10, -38, mix(18, 22, cast), mix(-31, -45, cast), bellX, bellY], 5.5, 3.2, steel, { tone: -1 });
      p.at({ x: bellX, y: bellY, angle: wave(pose) * mix(0.12, 0.6, cast) - cast * 0.5 }, () => paintBell(p));
      p.ball(bellX, bellY, 3.6, 3.4, rot);
      p.drape([-16, -34, 14, -34, ...hem(pose, 15 - lean, -20 - lean, -8 - drop, 5, 4)], steel, { folds: 4, tone: -1 });
      p.ball(-1, -34, 18, 14, steel, { tone: -0.5 });
      p.drape([1, -36, 12, -36, 16, -24, ...hem(pose, 13 - lean, -2 - lean, -10 - drop, 2), -3, -24], wood, {
        folds: 2,
      });
      p.limb([-16, -22, -2, -19, 14, -21], 1.5, 1.5, brass, { tone: -0.5 });
      for (const x of [3, 9]) p.stamp('.454. 45554 4k5k4 .434. .3.3.', x, -15 + (x % 2), bone);
      p.limb([-4, -41, 4, -34, 14, -38], 3.6, 3, crimson, { tone: -0.5 });
      p.at({ x: 7 + lean * 0.4, y: -42 - cast * 2 }, () => {
        if (enraged) {
          paintFire(p, 0, 1, { height: 26, width: 20, cycle, lean: -4, ramp: cold });
          p.stamp(BARE_SKULL, 0, -1, bone);
          return;
        }
        p.stamp(FACE, 0, 0, rot);
        p.at({ y: -6, angle: pose.hurt ? -0.3 : 0.06 }, () => {
          p.ball(0, 0, 15, 3.2, wood, { tone: -0.5 });
          p.drape([-7, -1, -8, -13, 6, -14, 7, -1], wood, { tone: -0.5 });
          p.drape(box(-7, -4, 14, 3), crimson, { soft: true });
          p.stamp('ggg gkg ggg', 2, -2.5, brass, { soft: true });
          p.line([-6, 3, 7, 3], INK);
        });
      });
      const [x, y] = [swung(pose, -12, -14, 13), swung(pose, -54, -21, -22)];
      p.at({ x, y, angle: swung(pose, -2.6, -1.95, 0.45) }, () => paintSpade(p));
      p.limb([-10, -37, swung(pose, -20, -19, 0), swung(pose, -44, -29, -26), x, y], 6, 3.6, steel, { tone: -0.5 });
      p.ball(x, y, 4.4, 4, rot);
    });
    p.outline();
  },
};
