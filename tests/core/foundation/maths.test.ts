import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { hashOf } from '../../../core/foundation/hash.js';
import { PortableMath } from '../../../core/foundation/index.js';
import { wrapAngle } from '../../../core/foundation/maths.js';

const seeded = { seed: 7, numRuns: 1000 };
/** Evenly spread, where `fc.double` would crowd round zero. */
const evenly = (min, max) => fc.noBias(fc.nat(2 ** 30)).map((n) => min + ((max - min) * n) / 2 ** 30);

describe('portable maths', () => {
  it.each([
    ['sin', [evenly(-1e4, 1e4)], 1e-15],
    ['cos', [evenly(-1e4, 1e4)], 1e-15],
    ['atan2', [evenly(-1e3, 1e3), evenly(-1e3, 1e3)], 1e-15],
    ['hypot', [evenly(-1e6, 1e6), evenly(-1e6, 1e6)], 1e-15],
    ['pow', [evenly(0.001, 100), evenly(-10, 10)], 1e-13],
  ])('has a %s that agrees with Math', (name, inputs, tolerance) => {
    fc.assert(
      fc.property(fc.tuple(...inputs), (args) => {
        const expected = Math[name](...args);
        expect(Math.abs(PortableMath[name](...args) - expected)).toBeLessThan(
          tolerance * Math.max(1, Math.abs(expected)),
        );
      }),
      seeded,
    );
  });

  it('is exact on the axes and at the edges of pow', () => {
    const { sin, cos, atan2, pow } = PortableMath;
    expect([sin(0), cos(0), cos(Math.PI), sin(Math.PI / 2)]).toEqual([0, 1, -1, 1]);
    expect([atan2(0, 0), atan2(1, 0), atan2(0, -1), atan2(-0, -1)]).toEqual([0, Math.PI / 2, Math.PI, Math.PI]);
    expect([pow(0, 1.35), pow(0, 0), pow(1, 99), pow(0, -1), pow(-1, 0.5)]).toEqual([0, 1, 1, Infinity, Number.NaN]);
    expect([pow(10, 400), pow(10, -400)]).toEqual([Infinity, 0]);
  });

  it('wraps an angle without turning it', () => {
    fc.assert(
      fc.property(evenly(-100, 100), (angle) => {
        expect(wrapAngle(angle)).toBeCloseTo(Math.atan2(Math.sin(angle), Math.cos(angle)), 10);
      }),
      seeded,
    );
  });

  it('gives the same bits as it always has, because replays depend on it', () => {
    const { sin, cos, atan2, pow } = PortableMath;
    const samples = Array.from({ length: 200 }, (_, i) => i * 0.37);
    expect(hashOf(samples.map((x) => [sin(x), cos(x), atan2(x - 30, 7), pow(x, 1.35)]))).toMatchInlineSnapshot(
      `"5e21c2f95b6704c1"`,
    );
  });
});

describe('a hash', () => {
  it('ignores the order of keys at any depth, but not the order of a list', () => {
    expect(hashOf({ a: [{ x: 1, y: 2 }], b: 0 })).toBe(hashOf({ b: -0, a: [{ y: 2, x: 1 }] }));
    expect(hashOf([1, 2])).not.toBe(hashOf([2, 1]));
  });
});
