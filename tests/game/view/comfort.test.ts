import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Layout } from '../../../game/view/art/rooms/layout.js';
import { placeAltar } from '../../../game/view/draw/altar-view.js';
import { CameraRig } from '../../../game/view/draw/camera-rig.js';
import { Flashes } from '../../../game/view/draw/flashes.js';
import { Pace } from '../../../game/view/draw/hardware.js';
import { clearOf } from '../../../game/view/draw/numbers.js';
import { edgeToward } from '../../../game/view/draw/pointers.js';
import { fitFor } from '../../../game/view/draw/screen-fit.js';

test('something struck on every tick flashes at most three times in any second', () => {
  const flashes = new Flashes();
  const lit = Array.from({ length: 300 }, (_, now) => {
    flashes.strike('sexton#1', now);
    flashes.forgetOld(now);
    return flashes.isLit('sexton#1', now);
  });
  const onsets = lit.flatMap((isLit, now) => (isLit && !lit[now - 1] ? [now] : []));
  expect(Math.max(...onsets.map((from) => onsets.filter((at) => at >= from && at <= from + 60).length))).toBe(3);
});

describe('the camera', () => {
  const shot = (settings, knight = { x: 600, y: 400 }) => ({
    knight,
    lead: { x: 0, y: 0 },
    room: { width: 1280, height: 896 },
    screen: { width: 640, height: 360 },
    settings: { reducedMotion: false, screenShake: 1, damageNumbers: true, ...settings },
  });

  function placesWhileShaken(settings) {
    const camera = new CameraRig();
    camera.shake(1);
    return new Set(Array.from({ length: 20 }, () => JSON.stringify(camera.follow(shot(settings), 1)))).size;
  }

  test('shakes, but not with reduced motion or with shake turned off', () => {
    expect(placesWhileShaken({})).toBeGreaterThan(4);
    expect(placesWhileShaken({ reducedMotion: true })).toBe(1);
    expect(placesWhileShaken({ screenShake: 0 })).toBe(1);
  });

  test("keeps a knight at a room's edge from under a phone's buttons", () => {
    const knight = { x: 1248, y: 400 };
    const { x } = new CameraRig().follow({ ...shot({}, knight), screen: { width: 844, height: 390 } }, 1);
    expect(x + 422 - knight.x).toBeGreaterThan(200);
  });

  test('holds a walking knight steady on the screen', () => {
    const camera = new CameraRig();
    const onScreen = Array.from({ length: 300 }, (_, tick) => {
      const x = 400 + tick * 1.37;
      return Math.round(x) - camera.follow(shot({}, { x, y: 400 }), 1).x;
    });
    expect(new Set(onScreen.slice(150)).size).toBe(1);
  });
});

test('the canvas covers any window, at a whole number of device pixels to each of its own', () => {
  const side = fc.integer({ min: 320, max: 3840 });
  fc.assert(
    fc.property(side, side, fc.constantFrom(1, 1.25, 2, 2.625, 3), (width, height, ratio) => {
      const { resolution, viewport } = fitFor(width, height, ratio);
      const scale = (viewport.width * ratio) / resolution.width;
      expect(scale).toBeCloseTo(Math.round(scale));
      expect(Math.min(viewport.width - width, viewport.height - height)).toBeGreaterThan(-0.01);
      expect(Math.min(resolution.width, resolution.height)).toBeGreaterThanOrEqual(278);
    }),
    { seed: 1 },
  );
  expect(fitFor(1280, 720, 1).resolution).toEqual({ width: 640, height: 360 });
});

test('a pointer lies on the screen, on the line to its enemy', () => {
  const bounds = { left: -320, top: -180, right: 320, bottom: 180 };
  for (const target of [
    { x: 900, y: 0 },
    { x: 0, y: -700 },
    { x: -500, y: 450 },
  ]) {
    const { x, y } = edgeToward(bounds, target);
    expect(Math.atan2(y, x)).toBeCloseTo(Math.atan2(target.y, target.x));
    expect(Math.max(Math.abs(x) / 320, Math.abs(y) / 180)).toBeLessThan(1);
  }
});

test('a pointer to an enemy past a corner keeps clear of the HUD there', () => {
  const { y } = edgeToward({ left: 0, top: 0, right: 640, bottom: 360 }, { x: 800, y: -90 });
  expect(y).toBeGreaterThan(70);
});

test("a foe's damage number does not rise over the knight", () => {
  const knight = { x: 100, y: 100 };
  expect(clearOf(knight, { x: 97, y: 105 }).x).toBeLessThan(80);
  expect(clearOf(knight, { x: 97, y: 50 })).toEqual({ x: 97, y: 50 });
});

test('the altar rises on open floor when the knight stands against a wall', () => {
  const layout = new Layout({ tiles: ['######', '#P...#', '#....#', '######'], tileSize: 32, solid: '#' });
  const { x, y } = placeAltar(layout, { x: 40, y: 40 });
  expect(Math.min(x - 28, y - 22)).toBeGreaterThanOrEqual(32);
});

test('lasting slowness is noticed, and a hitch is not', () => {
  const after = (frames) => {
    const pace = new Pace();
    return frames.map((ms) => pace.isSlow(ms)).includes(true);
  };
  expect(after(Array.from({ length: 2000 }, (_, i) => (i % 100 < 10 ? 120 : 16)))).toBe(false);
  expect(after(Array(120).fill(40))).toBe(true);
});
