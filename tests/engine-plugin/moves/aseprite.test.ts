import { movesFromAseprite } from 'excalibur-scabbard/hits';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { importAseprite } from '../../../engine-plugin/moves/aseprite.js';
import knight from './fixtures/knight-aseprite.json';

const box = (width, height, x, y) => ({ shape: { kind: 'box', width, height }, offset: { x, y } });
const [BLADE, BODY, HEAD] = [box(11, 5, 9.5, 0.5), box(10, 20, 0, 6), box(6, 6, 0, -7)];
const frames = Object.entries(knight.frames).map(([filename, frame]) => ({ filename, ...frame }));
const withMeta = (meta) => ({ ...knight, meta: { ...knight.meta, ...meta } });
const withFrames = (change) => ({ ...knight, frames: frames.map((frame, i) => ({ ...frame, ...change(frame, i) })) });

it('places slices from the centre of the untrimmed frame, and holds a key until the next one or a hidden one', () => {
  expect(movesFromAseprite(knight).slash.frames).toEqual([
    { ticks: 6, hurtboxes: [BODY] },
    { ticks: 2, hurtboxes: [BODY, HEAD] },
    { ticks: 1, boxes: [BLADE], hurtboxes: [BODY] },
    { ticks: 2, boxes: [BLADE], hurtboxes: [BODY] },
    { ticks: 1, hurtboxes: [BODY] },
  ]);
});

it('reads frames as an array just as it reads them as an object', () => {
  expect(movesFromAseprite({ ...knight, frames })).toEqual(movesFromAseprite(knight));
});

it('onlyKeyedFrames narrows hit slices, and leaves hurt slices', () => {
  const { slash } = movesFromAseprite(knight, { onlyKeyedFrames: true });
  expect(slash.frames.map(({ boxes }) => boxes)).toEqual([undefined, undefined, [BLADE], undefined, undefined]);
  expect(slash.frames[3].hurtboxes).toEqual([BODY]);
});

it('measures offsets from the anchor, and refuses one that is a share of the frame', () => {
  expect(movesFromAseprite(knight, { anchor: { x: 14, y: 32 } }).slash.frames[2].boxes).toEqual([
    box(11, 5, 11.5, -15.5),
  ]);
  expect(movesFromAseprite(knight, { anchor: { x: 0, y: 0 } }).slash.frames[2].boxes).toEqual([box(11, 5, 25.5, 16.5)]);
  expect(() => movesFromAseprite(knight, { anchor: { x: 0.5, y: 1 } })).toThrow('write { x: 16, y: 32 }');
});

it.each([
  ['back', [3, 2, 1]],
  ['sway', [0, 1, 2, 3, 2, 1]],
  ['sway back', [3, 2, 1, 0, 1, 2]],
  ['flurry', [1, 2, 1, 2, 1, 2]],
  ['there and back', [1, 2, 3, 2, 1]],
  ['shake', [3, 2, 1, 2, 3, 2, 1]],
])('plays the tag "%s" as %j, with the boxes of each frame', (name, order) => {
  const { attacks, sprites } = importAseprite(knight);
  const boxesOf = ({ boxes, hurtboxes }) => ({ boxes, hurtboxes });
  expect(sprites[name]).toEqual(order);
  expect(attacks[name].frames.map(boxesOf)).toEqual(order.map((i) => boxesOf(attacks.slash.frames[i])));
});

it('a sheet with no tags or slices is one move, named default', () => {
  expect(movesFromAseprite({ frames: frames.slice(0, 2), meta: {} })).toEqual({
    default: { frames: [{ ticks: 6 }, { ticks: 2 }] },
  });
});

it('frames of a tick or more never end over half a tick from where they do in Aseprite', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 17, max: 400 }), { minLength: 1, maxLength: 30 }), (durations) => {
      const json = { frames: durations.map((duration) => ({ ...frames[0], duration })), meta: {} };
      let drift = 0;
      for (const [i, { ticks }] of movesFromAseprite(json).default.frames.entries()) {
        drift += ticks - durations[i] * 0.06;
        expect(Math.abs(drift)).toBeLessThan(0.501);
      }
    }),
  );
});

it("takes inner padding off a cell, and the artist's folders off the image's name", () => {
  const padded = withFrames(({ frame }) => ({ frame: { ...frame, w: frame.w + 4, h: frame.h + 4 } }));
  const { image, cells } = importAseprite(padded).sheet;
  expect([image, cells[1]]).toEqual(['knight.png', { x: 12, y: 2, width: 12, height: 20, left: 9, top: 12 }]);
});

it.each([
  ['text', JSON.stringify(knight), 'expected parsed JSON'],
  ['nothing', undefined, 'found undefined'],
  ['some other JSON', { name: 'game' }, 'it has no "frames"'],
  ["a texture packer's atlas", withFrames(() => ({ duration: undefined })), 'frames[0].duration'],
  ['a rotated frame', withFrames((_, i) => ({ rotated: i === 2 })), 'frames[2].rotated'],
  ['no frames', { frames: [], meta: {} }, 'at least one frame'],
  ['an unknown direction', withMeta({ frameTags: [{ name: 'a', from: 0, to: 1, direction: 'up' }] }), '"up"'],
  ['an export of some frames', { ...knight, frames: frames.slice(0, 3) }, '"slash" is on frames 0 to 4'],
  ['Ignore Empty', { ...knight, frames: frames.toSpliced(1, 1) }, 'missing before "knight 2.aseprite"'],
  ['Split Layers', withFrames((_, i) => ({ filename: `knight (${i < 3 ? 'Body' : 'Sword'}) 0` })), 'each layer'],
  ['two sprites', withFrames((_, i) => ({ sourceSize: { w: 32 + i, h: 32 } })), 'different sizes'],
])('refuses %s, with the cause and how to export', (_, json, cause) => {
  expect(() => movesFromAseprite(json)).toThrow(cause);
  expect(() => movesFromAseprite(json)).toThrow('File > Export Sprite Sheet');
});

it('refuses two tags of one name, since one would be lost', () => {
  const [tag] = knight.meta.frameTags;
  expect(() => movesFromAseprite(withMeta({ frameTags: [tag, tag] }))).toThrow('Two tags are named "slash"');
});
