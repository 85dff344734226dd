import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Room } from '../../../core/actors/room.js';

const SIZE = 16;

test('the tiles that fit a body are those with no wall within its radius, in order', () => {
  const marks = fc.array(fc.constantFrom('#', ...Array(11).fill('.')), { minLength: 180, maxLength: 180 });
  const agrees = (all, columns, radius) => {
    const text = `P${all.join('')}`;
    const tiles = Array.from({ length: Math.floor(180 / columns) }, (_, i) =>
      text.slice(i * columns, (i + 1) * columns),
    );
    const room = new Room({ tiles, tileSize: SIZE, solid: '#' });
    const everyTile = [...Array(room.columns * room.rows).keys()];
    const walls = everyTile.filter((tile) => room.isSolid(tile)).map((tile) => room.centreOf(tile));
    const gap = (a, b) => Math.max(0, Math.abs(a - b) - SIZE / 2);
    const isClear = ({ x, y }) => walls.every((wall) => gap(x, wall.x) ** 2 + gap(y, wall.y) ** 2 >= radius ** 2);
    const open = everyTile.filter((tile) => room.isOpen(room.centreOf(tile)));
    const roomy = open.filter((tile) => isClear(room.centreOf(tile)));

    const found = room.tilesFitting(radius);
    expect(Array.from({ length: found.length }, (_, i) => found.at(i))).toEqual(roomy.length > 0 ? roomy : open);
    expect(everyTile.filter((tile) => room.fits(room.centreOf(tile), radius))).toEqual(roomy);
  };
  const [columns, radius] = [fc.integer({ min: 1, max: 30 }), fc.integer({ min: 1, max: 60 })];
  fc.assert(fc.property(marks, columns, radius, agrees), { seed: 1, numRuns: 150 });
});
