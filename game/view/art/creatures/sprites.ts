import type { Bitmap } from '../../paint/bitmap.js';
import { clamp, noise } from '../../paint/noise.js';
import { Painter } from '../../paint/painter.js';
import { bone, brass, type Colour, INK, shade, teal, toneOf } from '../../paint/palette.js';
import { sprites } from '../sprite.js';
import { CLIPS, paintCreature } from './rig.js';
import { creatureFor, type Look } from './roster.js';

export type CreatureClip = keyof typeof CLIPS;

/** How a frame is dressed: an elite has a gold rim, an ally a green one, and whatever is struck flashes pale. */
export type Dress = 'plain' | 'elite' | 'ally' | 'flash';

export const flashed = (bitmap: Bitmap): Bitmap =>
  bitmap.recoloured((colour) => (toneOf(colour) ? bone(3.5 + toneOf(colour)) : colour));

const RIMS = { elite: brass(4), ally: teal(5) };

function rimmed(bitmap: Bitmap, colour: Colour): Bitmap {
  const p = new Painter(bitmap.blank(2).paste(bitmap));
  p.outline(colour);
  p.outline(INK);
  return p.bitmap;
}

export const creatureSprite = sprites(
  'creature',
  (look: Look, radius: number, clip: CreatureClip, frame: number, enraged: boolean, dress: Dress) => {
    const bitmap = paintCreature(creatureFor(look, radius), { ...CLIPS[clip][frame], enraged });
    return dress === 'flash' ? flashed(bitmap) : dress === 'plain' ? bitmap : rimmed(bitmap, RIMS[dress]);
  },
);

export const DEATH_FRAMES = 8;

/** A creature coming apart in small blocks, which fall into a heap or, if it was airborne, drift away. */
export const deathSprite = sprites('death', (look: Look, radius: number, frame: number) => {
  const creature = creatureFor(look, radius);
  const whole = paintCreature(creature, { ...CLIPS.hurt[0], enraged: true });
  if (frame === 0) return flashed(whole);
  const share = frame / (DEATH_FRAMES - 1);
  const p = new Painter(whole.blank(16));
  const block = creature.height > 40 ? 4 : 3;
  whole.each((x, y, colour) => {
    const [column, row] = [Math.floor(x / block), Math.floor(y / block)];
    const luck = noise(column, row);
    const sideways = Math.round(((noise(row, column, 1) - 0.5) * 12 + column) * share);
    if (creature.airborne) {
      if (luck > share) p.bitmap.set(x + sideways, y - Math.round(luck * share * 12), colour);
      return;
    }
    const fallen = clamp(share * 1.5 - luck * 0.5) ** 2;
    const heap =
      (noise(column, row, 2) - 0.6) * creature.radius * clamp(1.2 - Math.abs(x + sideways) / (creature.radius * 2));
    const kept = toneOf(colour) > 0 && luck > share * 0.3;
    if (kept) p.bitmap.set(x + sideways, y + Math.round((heap - row * block - 3) * fallen), shade(colour, -share));
  });
  if (!creature.airborne) p.outline();
  return p.bitmap.trimmed();
});
