import { expect, test } from 'vitest';
import { pictured } from '../../../game/view/art/creatures/pictured.js';
import { paintCreature } from '../../../game/view/art/creatures/rig.js';
import { creatureFor } from '../../../game/view/art/creatures/roster.js';
import { framesOf } from '../../../game/view/mod-art.js';
import { Bitmap } from '../../../game/view/paint/bitmap.js';
import { brass, cold } from '../../../game/view/paint/palette.js';

/** Two frames of 20 pixels, each with a post that is 15 high. */
function posts() {
  const strip = new Bitmap(40, 20);
  for (let y = 5; y < 20; y++) [brass(4), cold(3)].forEach((colour, frame) => strip.set(frame * 20 + 10, y, colour));
  return framesOf({ width: 40, height: 20, data: strip.toRgba() });
}

test("a mod's creature stands on its picture's bottom edge, loops its frames, and leans into a blow", () => {
  const creature = pictured(posts(), 8, creatureFor('ghoul'));
  const [first, second] = [0, 0.5].map((cycle) => paintCreature(creature, { cycle }));
  expect([creature.height, first.get(0, -1), first.get(0, 0), second.get(0, -15)]).toEqual([15, brass(4), 0, cold(3)]);
  expect(paintCreature(creature, { swing: 1 }).get(3, -15)).toBe(brass(4));
});

test('a colour becomes the nearest of the palette, and a faint pixel is clear', () => {
  const colourOf = (...data) => framesOf({ width: 1, height: 1, data: Uint8ClampedArray.from(data) })[0].pixels[0];
  expect([colourOf(0xe8, 0xc0, 0x5c, 200), colourOf(0xe8, 0xc0, 0x5c, 100)]).toEqual([brass(4), 0]);
});
