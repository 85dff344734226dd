// The room, and a picture for each kind, drawn round its centre and looking right.
import { type Kind, STAGE } from '../data/index.js';
import { INK, line, oval, type Pen, polygon, slab } from './pen.js';

function eyes(pen: Pen, colour: string, x: number, y: number): void {
  for (const side of [-3.5, 3.5]) oval(pen, colour, [x + side, y, 1.6, 2.2], false);
}

function knight(pen: Pen, armour: string, plume: string): void {
  oval(pen, plume, [-4, -13, 7, 4]);
  oval(pen, armour, [0, 0, 11]);
  oval(pen, '#ffffff55', [-4, -6, 3.5, 2], false);
  slab(pen, INK, [-4, -3, 14, 6.5, 3], false);
  eyes(pen, '#fff6d8', 3.5, 0.2);
}

export const LOOKS: Record<Kind, (pen: Pen) => void> = {
  hero: (pen) => knight(pen, '#f2e6c8', '#ff7a3d'),
  guard: (pen) => knight(pen, '#6aa7f5', '#e8f1ff'),
  sentry(pen) {
    pen.scale(1.15, 1.15);
    knight(pen, '#8d93ad', '#d6455d');
  },
  slime(pen) {
    slab(pen, '#62cf7c', [-12, -8, 24, 19, 9]);
    oval(pen, '#62cf7c', [0, -2, 10, 8.5], false);
    oval(pen, '#c9f7cf', [-5, -5, 3, 1.8], false);
    eyes(pen, INK, 3, 1);
  },
  wolf(pen) {
    for (const x of [-6, 4]) polygon(pen, '#8a8398', [x - 4, -6, x, -16, x + 4, -6]);
    oval(pen, '#aaa4b8', [0, 0, 11, 10]);
    oval(pen, '#e4e0ec', [7, 4, 7, 4.5], false);
    oval(pen, INK, [12.5, 2.5, 2.2], false);
    eyes(pen, '#7a1526', 2.5, -3);
  },
  bandit(pen) {
    polygon(pen, '#d6455d', [-9, -4, -17, -8, -16, 1]);
    oval(pen, '#d6455d', [0, 0, 11]);
    slab(pen, '#f3c89b', [-5, -5, 15, 7, 3], false);
    eyes(pen, INK, 3, -1.5);
  },
  ogre(pen) {
    for (const x of [-11, 11]) polygon(pen, '#f2e6c8', [x - 4, -12, x * 1.35, -24, x + 4, -12]);
    oval(pen, '#c97a4a', [0, 0, 18]);
    slab(pen, INK, [-5, 5, 17, 5, 2.5], false);
    for (const x of [-2, 9]) polygon(pen, '#fff6d8', [x - 2, 10, x, 2, x + 2, 10], false);
    eyes(pen, INK, 4, -4);
  },
  warlock(pen) {
    oval(pen, '#7b55c7', [0, 0, 11]);
    oval(pen, INK, [3, 1, 7, 5], false);
    polygon(pen, '#9a73ea', [-13, -5, -5, -10, -5, -22, 6, -10, 13, -5]);
    eyes(pen, '#f0a8ff', 3, 1.5);
  },
  golem(pen) {
    for (const x of [-28, 19]) slab(pen, '#626a86', [x, -22, 9, 36, 4]);
    slab(pen, '#7f88a6', [-21, -27, 42, 54, 7]);
    line(pen, '#565d78', 1.5, [-12, -27, -7, -12, -13, -3, -9, 5]);
    line(pen, '#565d78', 1.5, [21, 10, 9, 13, 5, 26]);
    oval(pen, '#b3bbd6', [0, -42, 13]);
    eyes(pen, '#c2273f', -4, -43);
  },
  dummy(pen) {
    slab(pen, '#8a5a34', [-18, -3, 36, 5, 2]);
    oval(pen, '#e3c27a', [0, 0, 12]);
    for (const [i, fill] of ['#d6455d', '#fff6d8', '#d6455d'].entries()) oval(pen, fill, [0, 0, 8.5 - 3 * i], false);
  },
  keg(pen) {
    slab(pen, '#c2452f', [-10, -11, 20, 22, 6]);
    for (const y of [-6, 6]) line(pen, '#4a2622', 2, [-9, y, 9, y]);
    polygon(pen, '#ffd75a', [0, -4, 3.5, 0, 0, 4, -3.5, 0], false);
  },
  pillar(pen) {
    oval(pen, '#4b5170', [0, 0, 19]);
    oval(pen, '#646b90', [0, -2, 14], false);
  },
  spikes(pen) {
    oval(pen, '#3b2f44', [0, 0, 19]);
    for (const [i, count] of [2, 3, 2].entries()) {
      for (let j = 0; j < count; j++) {
        const [x, y] = [11 * j - 5.5 * (count - 1), 10 * i - 7];
        polygon(pen, '#d5d9ea', [x - 3, y, x, y - 8, x + 3, y]);
      }
    }
  },
  gem(pen) {
    polygon(pen, '#4fd8e8', [-8, -2, -4, -7, 4, -7, 8, -2, 0, 8]);
    polygon(pen, '#d2fbff', [-3, -2, 0, -7, 3, -2, 0, 6], false);
  },
};

export function drawRoom(pen: Pen, isSideView: boolean): void {
  const { width, height, wall } = STAGE.room;
  const floor = isSideView ? STAGE.sideView.ground : height - wall;
  const lay = (shades: string[], across: number, down: number, top: number, bottom: number) => {
    for (let row = 0; top + row * down < bottom; row++) {
      for (let column = 0; column * across < width + across; column++) {
        const [x, y] = [(column - (row % 2) / 2) * across, top + row * down];
        slab(
          pen,
          shades[((row * row + column * column + row * column) % 7) % shades.length]!,
          [x + 0.5, y + 0.5, across - 1, down - 1, 2],
          false,
        );
      }
    }
  };
  slab(pen, '#282b41', [0, 0, width, height, 0], false);
  lay(['#434967', '#3d425e', '#484e6e'], 24, wall, 0, height);
  pen.beginPath();
  pen.rect(wall, wall, width - 2 * wall, floor - wall);
  pen.clip();
  slab(pen, '#1c1c2e', [0, 0, width, height, 0], false);
  lay(['#25263b', '#232438', '#28293f'], 46, isSideView ? 23 : 46, wall, floor);
  slab(pen, '#00000044', [0, wall, width, 5, 0], false);
}
