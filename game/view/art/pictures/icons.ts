import { Bitmap } from '../../paint/bitmap.js';
import { TURN } from '../../paint/noise.js';
import { box, Painter } from '../../paint/painter.js';
import {
  bone,
  brass,
  CLEAR,
  cold,
  crimson,
  drowned,
  flame,
  INK,
  moss,
  rose,
  slate,
  steel,
  teal,
  violet,
  wax,
} from '../../paint/palette.js';
import * as m from './motifs.js';

type Paint = (p: Painter) => void;

const sword: Paint = (p) => m.sword(p, -TURN / 8, 20);
const fire: Paint = (p) => m.fire(p, 16, 33);
const bolt: readonly number[] = [5, -17, -11, 3, -2, 3, -5, 17, 11, -4, 2, -4];

/** Painted at the size of a motif, then reduced. */
const ICONS = new Map<string, Paint>(
  Object.entries<Paint>({
    hp: (p) => p.at({ scale: 1.2 }, () => m.heart(p)),
    stamina: (p) => p.plate(bolt, teal, { tone: 1 }),
    heal: (p) => m.drop(p, wax, 0, 0, 1.1),
    heal_empty: (p) => m.drop(p, slate, 0, 0, 1.1),
    integrity: (p) =>
      p.stamp(
        '...o.... ..oyo... ..oWo... ...k.... .55554.. .54543.. .54433.. .44433.. .44332.. gggggGG. .GGGGG..',
        1,
        0,
        wax,
      ),
    imbalance: (p) =>
      p.stamp(
        '.......4..44 ....44454..3 .444..4...3. .3....4..444 .3....4...3. 444...4..... .3....4..... ....44433...',
        0,
        0,
        brass,
      ),
    barrier: (p) => m.shield(p, cold),
    resource: (p) => m.drop(p, violet, 0, 0, 1.1),
    armour: (p) => m.shield(p, steel),
    dps: (p) => [-3, -1].forEach((eighths) => m.sword(p, (eighths * TURN) / 8, 20)),
    crit: (p) => p.plate([0, -17, 5, -5, 17, 0, 5, 5, 0, 17, -5, 5, -17, 0, -5, -5], brass, { tone: 1 }),
    speed: (p) =>
      [-12, 1].forEach((x) =>
        p.plate([x - 2, -12, x + 5, -12, x + 14, 0, x + 5, 12, x - 2, 12, x + 6, 0], cold, { tone: 1 }),
      ),
    lock: m.padlock,
    tax: m.chain,
    attack: sword,
    heavy_attack: m.maul,
    dodge: m.boot,
    block: (p) => m.shield(p, crimson),
    skull: (p) =>
      p.stamp(
        '..455554.. .45555554. 4555555543 4kkk45kkk3 4kkk45kkk3 3444kk4432 .34444432. ..4k4k43.. ..343432..',
        0,
        0,
        bone,
      ),
    elite: m.crown,
    pause: (p) => [-11, 3].forEach((x) => p.plate(box(x, -12, 9, 24), wax, { tone: 1 })),
    bond: (p) => p.at({ scale: 1.2 }, () => m.heart(p, rose)),
    seed: (p) =>
      p.stamp(
        '.......455 455...4543 4544.4443. .4434433.. ..3343.... ....4..... ....3..... ..GGGGG... .GGGGGGG..',
        0,
        0,
        moss,
      ),
    blade: sword,
    flame: fire,
    wax: (p) => m.drop(p, wax, 0, 0, 1.1),
    smoke: m.cloud,
    gutter: (p) => m.hourglass(p, crimson),
    burn: fire,
    haste: m.boot,
    slow: (p) => m.hourglass(p, wax),
    brittle: (p) => {
      m.shield(p, violet);
      m.crack(p);
    },
    descent_mirrored: m.mirror,
    dusk(p) {
      m.rays(p, 12, 8, 19, flame);
      p.ball(0, 0, 10, 10, flame, { tone: 1 });
      p.rect(-20, 5, 40, 16, CLEAR);
      p.plate(box(-16, 5, 32, 5), violet);
    },
    nightfall: (p) => m.moon(p, wax),
    midnight(p) {
      p.ball(0, 0, 15, 15, drowned, { tone: 1.5 });
      for (const [x, y] of [
        [-5, -3],
        [5, 5],
      ] as const)
        p.disc(x, y, 3.6, 3.6, drowned(3));
    },
    small_hours(p) {
      m.twinkle(p, -4, 3, 15, violet);
      m.twinkle(p, 10, -9, 8, cold);
    },
    no_dawn(p) {
      m.rays(p, 8, 9, 22, crimson);
      p.disc(0, 0, 14, 14, crimson(4.5));
      p.disc(0, 0, 11, 11, INK);
    },
    taper: sword,
    pillar: m.maul,
    rushlight: (p) => m.sword(p, -TURN / 8, 11),
  }),
);

const plainMark: Paint = (p) => p.plate([0, -13, 13, 0, 0, 13, -13, 0], brass, { gloss: true });

/** A 16 by 16 icon. */
export function paintIcon(name: string): Bitmap {
  const p = new Painter(new Bitmap(16, 16, 8, 8));
  p.at({ scale: 0.43 }, () => (ICONS.get(name) ?? plainMark)(p));
  p.outline();
  return p.bitmap;
}
