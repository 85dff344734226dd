import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createRun, ScabbardError } from '../../../core/index.js';
import { crypt, playTick } from './crypt.js';
import { base, card, enemy, pack } from './support.js';

const TICKS = 400;

/** Plays a run that has loaded, proves that its end can be saved and restored, and gives its hash. */
function play(run) {
  try {
    run.startRun(7, false, { loadoutId: [...run.registry.loadouts.keys()][0] });
    for (let tick = 0; tick < TICKS && playTick(run); tick++);
    const hash = run.snapshotHash();
    run.restore(JSON.parse(JSON.stringify(run.snapshot())));
    expect(run.snapshotHash()).toBe(hash);
    return hash;
  } finally {
    run.dispose();
  }
}

function slotsOf(parent) {
  return Object.entries(parent).flatMap(([key, value]) => [
    { parent, key, value },
    ...(typeof value === 'object' && value !== null ? slotsOf(value) : []),
  ]);
}

const RUBBISH = [null, true, '', 'nonsense', 'constructor', [], {}, [[]], -1, Number.NaN, Infinity, 1e300];
const EXTREMES = [0, 0.001, 0.5, 1, 7, 100, 1000, 10_000, 1e6, 1e9, -1, -100];

/** Each takes a slot, a number to choose by, and all the slots. */
const MUTATIONS = {
  remove: ({ parent, key }) => (Array.isArray(parent) ? parent.splice(Number(key), 1) : delete parent[key]),
  spoil: ({ parent, key }, choice) => (parent[key] = structuredClone(RUBBISH[choice % RUBBISH.length])),
  stretch: ({ parent, key }, choice) => (parent[key] = EXTREMES[choice % EXTREMES.length]),
  repeat: ({ parent, key, value }) =>
    (parent[Array.isArray(parent) ? parent.length : `${key}s`] = structuredClone(value)),
  borrow({ parent, key, value }, choice, slots) {
    const alike = slots.filter((slot) => typeof slot.value === typeof value);
    parent[key] = structuredClone(alike[choice % alike.length].value);
  },
};

describe('packs in play', () => {
  it('reach every opcode and the boss in the run that is mutated below', async () => {
    const run = await createRun({ packs: [base, crypt] });
    const seen = new Set();
    run.events.onAny((event) => seen.add(event.op ?? event.event));
    play(run);
    const opcodes = crypt.sacrifices[0].triggers.map((trigger) => trigger.do[0].op);
    expect([...seen]).toEqual(expect.arrayContaining([...opcodes, 'sacrifice_applied', 'boss_phase_changed']));
  });

  it('give the same run in any order', async () => {
    const mod = (id) => pack(id, { enemies: [enemy(id, { pools: { crypt: 9 } })], sacrifices: [card(id)] });
    const packs = [base, crypt, mod('a'), mod('b')];
    const hash = play(await createRun({ packs }));
    for (const shuffled of fc.sample(fc.shuffledSubarray(packs, { minLength: 4 }), { seed: 7, numRuns: 4 })) {
      expect(play(await createRun({ packs: shuffled }))).toBe(hash);
    }
    expect(play(await createRun({ packs: packs.slice(0, 3) }))).not.toBe(hash);
  });

  it('are either playable or refused with their problems, however they are mutated', async () => {
    const outcomes = { played: 0, refused: 0 };
    const number = fc.noBias(fc.nat());
    const mutation = fc.tuple(fc.constantFrom(...Object.keys(MUTATIONS), 'stretch', 'borrow'), number, number);
    await fc.assert(
      fc.asyncProperty(fc.array(mutation, { minLength: 1, maxLength: 2 }), async (mutations) => {
        const packs = JSON.parse(JSON.stringify([base, crypt]));
        for (const [name, where, choice] of mutations) {
          const slots = packs.flatMap(slotsOf).filter(({ value }) => name !== 'stretch' || typeof value === 'number');
          MUTATIONS[name](slots[where % slots.length], choice, slots);
        }
        const loaded = await createRun({ packs }).catch((error) => error);
        if (loaded instanceof Error) {
          if (!(loaded instanceof ScabbardError && loaded.problems.length > 0)) throw loaded;
          outcomes.refused++;
        } else {
          play(loaded);
          outcomes.played++;
        }
      }),
      { seed: 7, numRuns: 120 },
    );
    expect(Math.min(outcomes.played, outcomes.refused)).toBeGreaterThan(20);
  });
});
