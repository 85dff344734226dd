import * as ex from 'excalibur';
import sheetUrl from './sheet.png';

export const image = new ex.ImageSource(sheetUrl);

const sheetOf = (size: number, rows: number, columns: number) =>
  ex.SpriteSheet.fromImageSource({ image, grid: { rows, columns, spriteWidth: size, spriteHeight: size } });
const [small, large] = [sheetOf(16, 2, 7), sheetOf(32, 2, 3)];

export const art = {
  scarecrow: ex.Animation.fromSpriteSheet(small, [0, 1], 280),
  crow: ex.Animation.fromSpriteSheet(small, [2, 3], 140),
  seed: small.getSprite(4, 0),
  feather: small.getSprite(5, 0),
  grass: [0, 0, 0, 0, 0, 1, 2].map((x) => small.getSprite(x, 1)),
  wheat: small.getSprite(3, 1),
  reap: ex.Animation.fromSpriteSheet(large, [3, 4, 5], 100),
};
