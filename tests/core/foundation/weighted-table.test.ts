import fc from 'fast-check';
import { expect, test } from 'vitest';
import { WeightedTable } from '../../../core/foundation/weighted-table.js';

function inTurn(weights, roll) {
  const candidates = [...weights.keys()].filter((i) => weights[i] > 0);
  let left = roll * candidates.reduce((sum, i) => sum + weights[i], 0);
  return candidates.find((i) => (left -= weights[i]) < 0) ?? candidates.at(-1);
}

test('a pick is the one that taking each weight from the roll gives, also at the very borders', () => {
  const weight = fc.oneof(fc.constantFrom(0, 0.1, 0.3, 1000), fc.double({ min: 0, max: 1000, noNaN: true }));
  const agrees = (weights, random) => {
    const table = new WeightedTable([...weights.keys()], (i) => weights[i]);
    const total = weights.reduce((sum, each) => sum + each, 0);
    let sum = 0;
    const borders = weights.flatMap((each) =>
      [-1, 0, 1].map((ulps) => (sum += each * +!ulps) / total + ulps * 2 ** -53),
    );
    for (const roll of [random, ...borders].filter((each) => each >= 0 && each < 1)) {
      expect(table.pick({ randf: () => roll })).toBe(inTurn(weights, roll));
    }
  };
  const roll = fc.double({ min: 0, max: 1, maxExcluded: true, noNaN: true });
  fc.assert(fc.property(fc.array(weight, { maxLength: 30 }), roll, agrees), { seed: 1, numRuns: 200 });
});
