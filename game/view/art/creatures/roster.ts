import { clamp, noise, pick, seedOf } from '../../paint/noise.js';
import { brass, cold, crimson, rose, teal, violet } from '../../paint/palette.js';
import { abbess } from './abbess.js';
import { votive, wickling } from './allies.js';
import { archer } from './archer.js';
import { barrel } from './barrel.js';
import { bloat } from './bloat.js';
import { cantor } from './cantor.js';
import { effigy } from './effigy.js';
import { ghoul } from './ghoul.js';
import { hound } from './hound.js';
import { moth } from './moth.js';
import type { Creature } from './rig.js';
import { sexton } from './sexton.js';
import { shadeOf } from './shade.js';
import { snuffer } from './snuffer.js';
import { spikes, vent } from './traps.js';
import { warden } from './warden.js';
import { wisp } from './wisp.js';

export const ROSTER: ReadonlyMap<string, Creature> = new Map(
  Object.entries({
    ghoul,
    archer,
    hound,
    warden,
    moth,
    cantor,
    bloat,
    wisp,
    effigy,
    sexton,
    abbess,
    snuffer,
    wickling,
    votive,
    barrel,
    spikes,
    vent,
  }),
);

/** The name of some art, or else a mod's creature, whose name is its `toString`. */
export type Look = string | (Creature & { toString(): string });

/** The art for a look. One that Tallow does not know is a shade, dyed by its name and as wide as its body. */
export function creatureFor(look: Look, radius = 8): Creature {
  if (typeof look !== 'string') return look;
  const cloth = pick([crimson, teal, violet, cold, rose, brass], noise(seedOf(look)));
  return ROSTER.get(look) ?? shadeOf(cloth, clamp(radius, 6, 32));
}
