// The game's art for the DOM screens. It needs no engine.
import type { Registry } from 'excalibur-scabbard/core';
import type { Picture, Pictures } from '../model/pictures.js';
import { meltOf } from './art/knight/body.js';
import { KNIGHT_CLIPS } from './art/knight/clips.js';
import { knightFigure } from './art/knight/figure.js';
import { paintLounge, paintTitle } from './art/pictures/backdrops.js';
import { paintCompanion } from './art/pictures/companions.js';
import { paintDoor } from './art/pictures/doors.js';
import { paintEmblem } from './art/pictures/emblems.js';
import { paintIcon } from './art/pictures/icons.js';
import { paintLogo } from './art/pictures/logo.js';
import type { ModArt } from './mod-art.js';
import { Bitmap } from './paint/bitmap.js';
import { Cache } from './paint/cache.js';
import { toCanvas } from './paint/canvas.js';
import { Painter } from './paint/painter.js';

function toPicture(frames: readonly Bitmap[]): Picture {
  const { width, height, originX, originY } = frames[0]!;
  const strip = new Bitmap(width * frames.length, height, originX, originY);
  frames.forEach((frame, i) => strip.paste(frame, i * width));
  return { url: toCanvas(strip).toDataURL(), width, height, frames: frames.length };
}

const looped = (count: number, paint: (cycle: number) => Bitmap) =>
  Array.from({ length: count }, (_, i) => paint(i / count));

function companionFrame(id: string, cycle: number): Bitmap {
  const p = new Painter(new Bitmap(64, 64, 32, 61));
  paintCompanion(p, id, cycle);
  return p.bitmap;
}

/** @param companions Each may name its portrait among the mods' art. */
export function createPictures(modArt: ModArt, companions: Registry['companions']): Pictures {
  const cache = new Cache<string, Picture>();
  const picture = (key: string, paint: () => Bitmap[]) => cache.get(key, () => toPicture(paint()));
  /** A mod's picture keeps its colours, and is shown at the size of the one whose place it takes. */
  const modsOr = (id: string, own: Picture): Picture => {
    const { url, frames } = modArt.get(id) ?? own;
    return { ...own, url, frames };
  };
  return {
    knight(integrity, loadoutId) {
      const melt = meltOf(integrity);
      return picture(`knight ${melt} ${loadoutId}`, () =>
        KNIGHT_CLIPS.idle.map((pose) => knightFigure(melt, pose, loadoutId)),
      );
    },
    companion: (id) =>
      modsOr(
        companions.get(id)?.portrait ?? id,
        picture(`companion ${id}`, () => looped(4, (cycle) => companionFrame(id, cycle))),
      ),
    emblem: (cardId, tags) =>
      modsOr(
        cardId,
        picture(`emblem ${cardId} ${tags.join()}`, () => [paintEmblem(cardId, tags)]),
      ),
    door: (look) => picture(`door ${look}`, () => looped(6, (cycle) => paintDoor(look, cycle))),
    icon: (name) =>
      modsOr(
        name,
        picture(`icon ${name}`, () => [paintIcon(name)]),
      ),
    logo: () => picture('logo', () => looped(6, paintLogo)),
    backdrop: (name) => picture(name, () => [name === 'title' ? paintTitle() : paintLounge()]),
  };
}
