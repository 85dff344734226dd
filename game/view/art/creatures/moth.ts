import { pick } from '../../paint/noise.js';
import { dust } from '../../paint/palette.js';
import type { Creature } from './rig.js';

const UP = `
  .45.......54.
  .4554...4554.
  .35254.45253.
  ..345r3r543..
  ...3344433...
  ....32423....
  ......2......
  .............`;
const SPREAD = `
  .............
  ....3...3....
  4554.3.3.4554
  45255r3r55254
  .34544444543.
  ..332.4.233..
  ..33..2..33..
  .............`;
const DOWN = `
  .............
  ....3...3....
  .....3.3.....
  ....4r3r4....
  ..445444544..
  .45243434254.
  .4432.2.2344.
  .33.......33.`;

/** Pale, small and never alone. */
export const moth: Creature = {
  radius: 5,
  height: 14,
  gore: dust,
  airborne: true,
  paint(p, pose) {
    const beat = pick([UP, SPREAD, DOWN, SPREAD], (pose.cycle * 2) % 1);
    const wings = pose.swing < -0.5 ? UP : pose.swing > 0.7 ? DOWN : beat;
    p.stamp(wings, 0, -8 + (wings === DOWN ? -1 : 0) + pose.swing * 2, dust);
    p.outline();
  },
};
