import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { anyCard, freshState, newService, seeded } from './support.js';

describe('a sacrifice', () => {
  it('equals its preview and lowers integrity, or else changes nothing, for any cards', () => {
    const seen = { true: 0, false: 0 };
    fc.assert(
      fc.property(fc.array(anyCard, { minLength: 4, maxLength: 12 }), fc.nat(99), (cards, wound) => {
        const [state, service] = [freshState(), newService()];
        state.applyDamage(wound);
        for (const next of cards) {
          const [hash, integrity] = [state.snapshotHash(), state.integrity];
          const offerable = service.canOffer(state, next);
          const preview = service.preview(state, next);
          expect(state.snapshotHash()).toBe(hash);
          const result = service.apply(state, next);
          expect(result).toEqual(preview);
          expect(offerable).toEqual({ ok: result.ok, reason: result.failureReason });
          expect(result.after.dpsEstimate).toBe(state.dpsEstimate);
          expect(state.integrity).toBeLessThanOrEqual(integrity);
          expect([state.integrity < integrity, state.snapshotHash() !== hash]).toEqual([result.ok, result.ok]);
          seen[result.ok]++;
        }
      }),
      seeded,
    );
    expect(Math.min(seen.true, seen.false)).toBeGreaterThan(200);
  });
});
