import * as ex from 'excalibur';
import hillsUrl from './hills.png';
import propsUrl from './props.png';
import sheetUrl from './sheet.png';

const sheet = new ex.ImageSource(sheetUrl);
const props = new ex.ImageSource(propsUrl);
export const hills = new ex.ImageSource(hillsUrl);
export const images: readonly ex.ImageSource[] = [sheet, props, hills];

const cut = (x: number, y: number, width = 16, height = 16, image = sheet) =>
  new ex.Sprite({ image, sourceView: { x, y, width, height }, destSize: { width, height } });
const animate = (...frames: [graphic: ex.Graphic, duration: number][]) =>
  new ex.Animation({ frames: frames.map(([graphic, duration]) => ({ graphic, duration })) });

export const art = {
  idle: cut(0, 0),
  run: animate([cut(16, 0), 110], [cut(32, 0), 110]),
  jump: cut(48, 0),
  // In the proportions of the slash's wind-up, active ticks and recovery.
  slash: animate([cut(0, 32, 48, 24), 4], [cut(48, 32, 48, 24), 5], [cut(96, 32, 48, 24), 7]),
  slime: animate([cut(64, 0), 260], [cut(80, 0), 260]),
  spitter: cut(96, 0),
  spit: cut(112, 0),
  saw: cut(128, 0),
  grass: cut(0, 16),
  earth: cut(16, 16),
  flowers: cut(32, 16),
  cloud: cut(48, 16, 48),
  crate: cut(1, 1, 12, 12, props),
  keg: cut(17, 1, 12, 14, props),
  litKeg: animate([cut(33, 1, 12, 14, props), 90], [cut(17, 1, 12, 14, props), 90]),
  flail: cut(48, 0, 16, 16, props),
  link: cut(65, 1, 4, 8, props),
  hook: cut(73, 1, 8, 4, props),
  blast: animate(...[2, 5, 5, 5, 5].map((ticks, i): [ex.Graphic, number] => [cut(96 * i, 16, 96, 96, props), ticks])),
};
