import { describe, expect, it } from 'vitest';
import { RNGService, seedFromText } from '../../../core/foundation/index.js';
import { pickWeighted } from '../../../core/foundation/weighted-table.js';

const draws = (rng, name, count = 4) => Array.from({ length: count }, () => rng.randf(name));

/** Pearson's statistic against an even spread. */
function chiSquared(samples, buckets) {
  const counts = Array.from({ length: buckets }, () => 0);
  for (const sample of samples) counts[sample]++;
  const expected = samples.length / buckets;
  return counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}

/** An even source passes this with nine degrees of freedom 999 times in 1,000. */
const EVEN_OVER_TEN = 27.9;

describe('random streams', () => {
  it('begin as they always have, because saves and replays depend on it', () => {
    const rng = new RNGService(0);
    const names = [RNGService.STREAM_COMBAT, RNGService.STREAM_SACRIFICE, RNGService.STREAM_SPAWN];
    expect(names.map((name) => [name, rng.randf(name), rng.randiRange(name, 1, 1000)])).toMatchInlineSnapshot(`
      [
        [
          "combat",
          0.05114442246769424,
          588,
        ],
        [
          "sacrifice",
          0.7084622996908595,
          312,
        ],
        [
          "spawn",
          0.4896414418017716,
          408,
        ],
      ]
    `);
  });

  it('do not depend on each other, or on which was used first', () => {
    const busy = new RNGService(5);
    const others = draws(busy, 'spawn');
    const combat = draws(busy, 'combat');
    expect(combat).toEqual(draws(new RNGService(5), 'combat'));
    expect(combat).not.toEqual(others);
  });

  it('give neighbouring seeds unrelated first draws', () => {
    const firsts = Array.from({ length: 3001 }, (_, seed) => new RNGService(seed).randf('combat'));
    const steps = firsts.slice(1).map((first, i) => Math.floor(((first - firsts[i] + 1) % 1) * 10));
    expect(chiSquared(steps, 10)).toBeLessThan(EVEN_OVER_TEN);
  });

  it('tell apart seeds that differ only in their high bits or their sign', () => {
    const seeds = [1, -1, 2 ** 32 + 1, Number.MAX_SAFE_INTEGER];
    expect(new Set(seeds.map((seed) => new RNGService(seed).randf('combat'))).size).toBe(seeds.length);
  });

  it('include both ends of a range, and are even over one that a remainder would skew', () => {
    const stream = new RNGService(1).stream('dice');
    const rolls = (from, to) => Array.from({ length: 5000 }, () => stream.randiRange(from, to));
    expect(new Set(rolls(-1, 1))).toEqual(new Set([-1, 0, 1]));
    const tenths = rolls(0, 3e9 - 1).map((roll) => Math.floor(roll / 3e8));
    expect(chiSquared(tenths, 10)).toBeLessThan(EVEN_OVER_TEN);
  });

  it('resume from JSON, even through a handle made before the restore', () => {
    const [rng, other] = [new RNGService(3), new RNGService(99)];
    const handle = other.stream('combat');
    draws(rng, 'combat');
    draws(other, 'spawn');
    other.restore(JSON.parse(JSON.stringify(rng.snapshot())));
    expect([handle.randf(), other.randf('spawn')]).toEqual([rng.randf('combat'), rng.randf('spawn')]);
  });

  it('start afresh when configured', () => {
    const rng = new RNGService(3);
    const first = draws(rng, 'combat');
    rng.configure(3);
    expect(draws(rng, 'combat')).toEqual(first);
  });

  it.each([
    ['a fractional seed', (rng) => rng.configure(0.5)],
    ['a backward range', (rng) => rng.randiRange('combat', 2, 1)],
    ['a nameless stream', (rng) => rng.randf('')],
    ['a dead generator', (rng) => rng.restore({ seed: 2, streams: [{ name: 'combat', state: [0, 0, 0, 0] }] })],
  ])('refuse %s, and stay where they were', (_, misuse) => {
    const rng = new RNGService(1);
    rng.randf('combat');
    const before = rng.snapshot();
    expect(() => misuse(rng)).toThrow(expect.objectContaining({ name: 'ScabbardError' }));
    expect(rng.snapshot()).toEqual(before);
  });

  it('never pick a weightless item, and draw nothing when all are', () => {
    const rng = new RNGService(1);
    expect(pickWeighted(rng.stream('x'), [0, 0], Number)).toBeUndefined();
    expect(rng.snapshot().streams).toEqual([]);
    for (const roll of [0, 1 - 2 ** -53]) expect(pickWeighted({ randf: () => roll }, [0, 0.1, 0], Number)).toBe(0.1);
  });
});

describe('a typed seed', () => {
  it('is itself when it is a whole number', () => {
    expect([' 42 ', '-7', '-0', '４２'].map(seedFromText)).toEqual([42, -7, 0, 42]);
  });

  it('is otherwise hashed, whatever its case and outer spaces', () => {
    expect(seedFromText(' Tallow\n')).toBe(seedFromText('tallow'));
    expect(seedFromText('tallow')).toMatchInlineSnapshot(`2279318944`);
    expect(Number.isSafeInteger(seedFromText('9'.repeat(30)))).toBe(true);
  });
});
