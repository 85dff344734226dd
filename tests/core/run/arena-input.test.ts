import fc from 'fast-check';
import { expect, it } from 'vitest';
import { startTestRun } from '../../support/packs.js';

it('an input that has been rounded once comes through JSON and a second rounding unchanged', async () => {
  const { encounter } = (await startTestRun()).run;
  const number = fc.oneof(
    fc.double({ min: -1.5, max: 1.5, noNaN: true }),
    fc.double({ noNaN: true, noDefaultInfinity: true }),
  );
  const actions = fc.array(fc.constantFrom(...encounter.actions));
  const input = fc.record(
    { move: fc.record({ x: number, y: number }), aim: number, pressed: actions, held: actions },
    { requiredKeys: [] },
  );
  fc.assert(
    fc.property(input, (raw) => {
      const rounded = encounter.readInput(raw);
      expect(encounter.readInput(rounded && JSON.parse(JSON.stringify(rounded)))).toEqual(rounded);
    }),
    { seed: 1, numRuns: 2000 },
  );
});
