// sheet.json says where each picture's frames are in sheet.png: in a row, two pixels apart.
import * as ex from 'excalibur';
import groundUrl from './ground.png';
import cells from './sheet.json';
import sheetUrl from './sheet.png';

type Cell = (typeof cells)['witch'];

const GAP = 2;
const sheet = new ex.ImageSource(sheetUrl);
export const ground = new ex.ImageSource(groundUrl);
export const images: readonly ex.ImageSource[] = [sheet, ground];

const cellOf = (name: string) => (cells as Record<string, Cell>)[name]!;

export function animationOf(name: string): ex.Animation {
  const { x, y, width, height, frames, ms, once } = cellOf(name);
  const frameAt = (i: number) => ({
    graphic: new ex.Sprite({ image: sheet, sourceView: { x: x + i * (width + GAP), y, width, height } }),
  });
  const strategy = once ? ex.AnimationStrategy.End : ex.AnimationStrategy.Loop;
  return new ex.Animation({ frames: ex.range(0, frames - 1).map(frameAt), frameDuration: ms || 1000, strategy });
}

export const animationsOf = (names: readonly string[]) =>
  Object.fromEntries(names.map((name) => [name, animationOf(name)]));

/** Its first frame, for the page. */
export function pictureOf(name: string, className = ''): HTMLCanvasElement {
  const { x, y, width, height } = cellOf(name);
  const canvas = Object.assign(document.createElement('canvas'), { width, height, className });
  canvas.style.setProperty('--width', `${width}`);
  canvas.getContext('2d')!.drawImage(sheet.image, -x, -y);
  return canvas;
}

export const iconOf = (upgrade: string) => pictureOf(`${upgrade}Icon`, 'icon');
