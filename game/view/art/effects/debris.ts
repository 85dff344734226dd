import { box, painted, type Painter } from '../../paint/painter.js';
import { flame, steel, wood } from '../../paint/palette.js';
import { paintBone } from '../rooms/furnishings.js';
import { angleOf, sprites } from '../sprite.js';

interface Piece {
  /** Of its rigid body. */
  readonly width: number;
  readonly height: number;
  paint(p: Painter): void;
}

export const PIECES = {
  stave: {
    width: 13,
    height: 4,
    paint(p) {
      p.plate([-7, -1.5, 0, -2.5, 6, -2, 4, 0, 7, 1.5, 0, 1.5, -6, 2.5], wood, { tone: 0.5 });
      p.line([-3, -2, -3, 1], steel(3));
    },
  },
  splinter: {
    width: 7,
    height: 3,
    paint(p) {
      p.plate([-4, -1.5, 4, -0.5, -3, 2], wood);
      p.dot(2, -0.5, flame(3));
    },
  },
  plate: { width: 7, height: 5, paint: (p) => p.plate(box(-3.5, -2.5, 7, 5), steel, { gloss: true }) },
  bone: { width: 9, height: 3, paint: (p) => paintBone(p, 0, 0, 0, -0.5) },
} satisfies Record<string, Piece>;

export type PieceName = keyof typeof PIECES;

export const pieceSprite = sprites('piece', (name: PieceName, heading: number) =>
  painted(12, (p) => {
    p.at({ angle: angleOf(heading) }, () => PIECES[name].paint(p));
    p.outline();
  }),
);
