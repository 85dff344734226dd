import { describe, expect, it } from 'vitest';
import { createRegistry, parsePack } from '../../../core/index.js';
import { times } from '../../support/times.js';
import { altar, base, card, enemy, errorOf, pack } from './support.js';

const load = (content) => createRegistry([base, pack('mod', content)]);

describe('a large pack', () => {
  it('of 10,000 cards that name each other loads whole', () => {
    const sacrifices = times(10_000, (i) => card(`c${i}`, { bannedWith: [`c${(i + 1) % 10_000}`] }));
    expect(load({ sacrifices }).sacrifices.size).toBe(10_000);
  });

  it('is read a fixed number of times for each card, however many there are', () => {
    const readsPerCard = (count) => {
      let reads = 0;
      const counting = { get: (target, key) => (reads++, target[key]) };
      load({ sacrifices: times(count, (i) => new Proxy(card(`c${i}`), counting)) });
      return reads / count;
    };
    expect(readsPerCard(300)).toBe(readsPerCard(3));
  });

  it('can chain thousands of stages and aliases', () => {
    const stages = times(5000, (i) => altar(`s${i}`, i < 4999 ? `s${i + 1}` : undefined));
    const renames = Object.fromEntries(times(5000, (i) => [`old${i}`, i < 4999 ? `old${i + 1}` : 's0']));
    const registry = load({ stages, aliases: { stages: renames } });
    expect([registry.stages.at(-1).id, registry.resolveAlias('stages', 'old0')]).toEqual(['s0', 's0']);
  });

  it('that is all mistakes is given up on after a thousand', () => {
    const error = errorOf(() => load({ enemies: times(20_000, () => ({})) }));
    expect(error.problems).toHaveLength(1000);
    expect(error.message).toContain('at least 1000 problems');
  });
});

describe('input past a limit is refused before any of it is checked', () => {
  const cyclic = {};
  cyclic.again = cyclic;

  it.each([
    ['20000 sacrifices in one pack', () => load({ sacrifices: times(20_001, () => 'not even a card') })],
    ['1000000 values', () => load({ enemies: Object.assign([], { length: 1e9 }) })],
    ['10000 values', () => load({ enemies: [enemy('a', { tags: times(10_000, () => 0) })] })],
    ['16 levels of nesting', () => load({ enemies: [cyclic] })],
    ['16 levels of nesting', () => parsePack('['.repeat(100_000))],
    ['16000000 characters', () => parsePack(' '.repeat(16_000_001))],
    ['16000000 characters', () => load({ $schema: ' '.repeat(16_000_001) })],
    ['256 packs', () => createRegistry(times(257, () => base))],
  ])('%s', (limit, work) => {
    const { code, problems } = errorOf(work);
    expect(code).toBe('LIMIT_EXCEEDED');
    expect(problems).toMatchObject([{ message: expect.stringContaining(`Expected at most ${limit}`) }]);
  });
});
