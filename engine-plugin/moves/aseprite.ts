// Aseprite's tags become moves, and its slices their boxes.
import * as v from 'valibot';
import { ScabbardError } from '../../core/foundation/errors.js';
import { check, fields, flag } from '../../core/foundation/options.js';
import { type Point, TICK_RATE } from '../../core/foundation/vocabulary.js';
import type { Box } from '../../core/physics/shape.js';
import { type AsepriteExport, readAsepriteExport } from './aseprite-export.js';
import { anchorOf, anchorPoint, type Sheet, type SheetCell } from './sheet.js';

/** How to read an Aseprite export. Give the same to `movesFromAseprite` and `animationsFromAseprite`. */
export interface AsepriteOptions {
  /** The actor's position, in pixels from the top left corner of the untrimmed frame. Default: its centre. */
  readonly anchor?: Point;
  /** A hit slice counts only on the frames where it has a key. Default: false, so a key holds until the next. */
  readonly onlyKeyedFrames?: boolean;
}

/** One tag, as an attack. Spread it, and add its damage. */
interface AsepriteMove {
  /** In the order that the tag plays them. */
  readonly frames: readonly {
    readonly ticks: number;
    readonly boxes?: readonly Box[];
    readonly hurtboxes?: readonly Box[];
  }[];
}

type Tag = AsepriteExport['meta']['frameTags'][number];
type Slice = AsepriteExport['meta']['slices'][number];

const asepriteOptions = fields({ anchor: v.optional(anchorPoint), onlyKeyedFrames: v.optional(flag, false) });

/** As Aseprite counts them, each way of a ping-pong is one repeat, and the frame where it turns is shown once. */
function playOrder({ from, to, direction, repeat }: Tag): number[] {
  const forward = Array.from({ length: to - from + 1 }, (_, i) => from + i);
  const there = direction.endsWith('reverse') ? forward.toReversed() : forward;
  const passes = Array.from({ length: repeat || 1 }, (_, pass) => pass);
  if (!direction.startsWith('pingpong') || from === to) return passes.flatMap(() => there);
  const back = there.toReversed();
  // With no count it is a loop, whose next round shows the first frame again.
  if (repeat === 0) return [...there, ...back.slice(1, -1)];
  return passes.flatMap((pass) => (pass % 2 ? back : there).slice(pass === 0 ? 0 : 1));
}

/** Rounds the running total, so that the errors do not add up. */
function ticksOf(durations: readonly number[]): number[] {
  let [milliseconds, spent] = [0, 0];
  return durations.map((duration) => {
    milliseconds += duration;
    const ticks = Math.max(1, Math.round((milliseconds * TICK_RATE) / 1000) - spent);
    spent += ticks;
    return ticks;
  });
}

function boxesOn(index: number, slices: readonly Slice[], anchor: Point, onlyKeyed: boolean): Box[] {
  return slices.flatMap(({ keys }) => {
    const key = keys.toSorted((a, b) => a.frame - b.frame).findLast(({ frame }) => frame <= index);
    if (!key || (onlyKeyed && key.frame !== index)) return [];
    const { x, y, w: width, h: height } = key.bounds;
    const offset = { x: x + width / 2 - anchor.x, y: y + height / 2 - anchor.y };
    return width === 0 || height === 0 ? [] : [{ shape: { kind: 'box', width, height }, offset }];
  });
}

/** "Inner padding" makes a frame's rectangle larger than its picture, by the same on each side. */
function cellOfFrame({ frame, spriteSourceSize: kept }: AsepriteExport['frames'][number]): SheetCell {
  const padding = Math.max(0, Math.floor((frame.w - kept.w) / 2));
  const trimmed = (kept.x !== 0 || kept.y !== 0) && { left: kept.x, top: kept.y };
  return { x: frame.x + padding, y: frame.y + padding, width: kept.w, height: kept.h, ...trimmed };
}

/** An actor's `anchor` is a share of its size, and passing that here would move every box in silence. */
function requirePixels({ anchor, frameWidth, frameHeight }: Sheet): void {
  if (!anchor || [anchor.x, anchor.y].some((each) => each < 0 || each > 1) || anchor.x + anchor.y === 0) return;
  const meant = `{ x: ${anchor.x * frameWidth}, y: ${anchor.y * frameHeight} }`;
  const message = `The anchor is in pixels, not a fraction of the size. For (${anchor.x}, ${anchor.y}), write ${meant}.`;
  throw new ScabbardError('INVALID_ARGUMENT', message);
}

/** @internal The parts of a move file, and the names of the moves that Aseprite would not loop. */
export function importAseprite(json: unknown, options: AsepriteOptions = {}) {
  const { anchor, onlyKeyedFrames } = check(asepriteOptions, options, "The Aseprite importer's setup");
  const { frames, meta } = readAsepriteExport(json);
  const { w: frameWidth, h: frameHeight } = frames[0]!.sourceSize;
  // Older versions write the whole path on the artist's machine.
  const image = meta.image.split(/[\\/]/).at(-1)!;
  const sheet: Sheet = { image, frameWidth, frameHeight, ...(anchor && { anchor }), cells: frames.map(cellOfFrame) };
  requirePixels(sheet);

  const named = (prefix: string) => meta.slices.filter(({ name }) => name.toLowerCase().startsWith(prefix));
  const [hitSlices, hurtSlices] = [named('hit'), named('hurt')];
  const moveOf = (order: readonly number[]): AsepriteMove => ({
    frames: ticksOf(order.map((index) => frames[index]!.duration)).map((ticks, i) => {
      const boxes = boxesOn(order[i]!, hitSlices, anchorOf(sheet), onlyKeyedFrames);
      const hurtboxes = boxesOn(order[i]!, hurtSlices, anchorOf(sheet), false);
      return { ticks, ...(boxes.length > 0 && { boxes }), ...(hurtboxes.length > 0 && { hurtboxes }) };
    }),
  });

  const whole: Tag = { name: 'default', from: 0, to: frames.length - 1, direction: 'forward', repeat: 0 };
  const tags = meta.frameTags.length > 0 ? meta.frameTags : [whole];
  const orders = tags.map((tag) => [tag.name, playOrder(tag)] as const);
  return {
    sheet,
    attacks: Object.fromEntries(orders.map(([name, order]) => [name, moveOf(order)])),
    sprites: Object.fromEntries(orders),
    finite: tags.filter(({ repeat }) => repeat > 0).map(({ name }) => name),
  };
}

/**
 * The frame data in Aseprite's JSON export: a move for each tag, or one named `default`. Slices whose names begin with
 * `hit` or `hurt` become `boxes` and `hurtboxes`.
 * @throws `INVALID_ARGUMENT`, saying how to export, if `json` is not an Aseprite export.
 */
export function movesFromAseprite(json: unknown, options?: AsepriteOptions): Record<string, AsepriteMove> {
  return importAseprite(json, options).attacks;
}
