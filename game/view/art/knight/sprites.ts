import { painted } from '../../paint/painter.js';
import { flashed } from '../creatures/sprites.js';
import { angleOf, sprites } from '../sprite.js';
import { paintKnight, paintMelting, paintRoll, paintWickFlame } from './body.js';
import { KNIGHT_CLIPS, type KnightClip } from './clips.js';
import { paintWeapon } from './weapons.js';

export const ROLL_FRAMES = 8;
export const MELTING_FRAMES = 12;
export const FLAME_FRAMES = 6;

export const knightSprite = sprites(
  'knight',
  (melt: number, clip: KnightClip, frame: number, fromBehind: boolean, flash: boolean) => {
    const bitmap = painted(36, (p) => paintKnight(p, melt, KNIGHT_CLIPS[clip][frame]!, fromBehind));
    return flash ? flashed(bitmap) : bitmap;
  },
);

export const rollSprite = sprites('roll', (melt: number, frame: number) =>
  painted(20, (p) => paintRoll(p, melt, frame / ROLL_FRAMES)),
);

export const meltingSprite = sprites('melting', (melt: number, frame: number) =>
  painted(46, (p) => paintMelting(p, melt, frame / (MELTING_FRAMES - 1))),
);

/** The lean is -1, 0 or 1. */
export const wickSprite = sprites('wick', (melt: number, frame: number, lean: number) =>
  painted(30, (p) => paintWickFlame(p, melt, frame / FLAME_FRAMES, lean)),
);

export const weaponSprite = sprites('weapon', (loadoutId: string, heading: number) =>
  painted(26, (p) => paintWeapon(p, loadoutId, angleOf(heading))),
);
