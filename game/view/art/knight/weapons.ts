import { box, type Painter } from '../../paint/painter.js';
import { brass, crimson, steel, wax, wood } from '../../paint/palette.js';

/** Each points along x from the fist that holds it. */
const WEAPONS: ReadonlyMap<string, (p: Painter) => void> = new Map(
  Object.entries({
    taper(p: Painter) {
      p.limb([-3, 0, 2, 0], 1.1, 1.1, brass);
      p.fill([3, -1.8, 16, -1.6, 20, 0, 16, 1.6, 3, 1.8], steel(3.5));
      p.fill([3, -1.8, 16, -1.6, 20, 0, 3, 0], steel(5));
      p.limb([3, -3.2, 3, 3.2], 1.1, 1.1, brass, { tone: 1 });
    },
    pillar(p: Painter) {
      p.limb([-4, 0, 14, 0], 1.2, 1.2, wood, { tone: 1 });
      p.plate(box(12, -6, 8, 12), wax, { gloss: true, tone: 0.5 });
      for (const y of [-7, 4.5]) p.plate(box(11, y, 10, 2.6), brass, { gloss: true, soft: true });
    },
    rushlight(p: Painter) {
      p.limb([-3, 0, 3, 0], 1.1, 1.1, crimson);
      p.fill([3, -1.5, 9, -1.5, 14, -2.5, 10, 1.8, 3, 1.8], steel(5));
      p.line([4, -1, 9, -1], steel(3));
      p.limb([3, -2, 3, 2], 0.9, 0.9, brass, { tone: 1 });
    },
  }),
);

/** A loadout's weapon with the fist on the origin. A loadout from another pack carries the sword. */
export function paintWeapon(p: Painter, loadoutId: string | null | undefined, angle: number): void {
  p.at({ angle }, () => (WEAPONS.get(loadoutId ?? '') ?? WEAPONS.get('taper')!)(p));
  p.ball(0, 0, 1.9, 1.9, wax, { tone: 1 });
  p.outline();
}
