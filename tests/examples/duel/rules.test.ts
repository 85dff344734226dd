import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { answer, QUERIES } from '../../../examples/duel/rules/queries.js';

const ask = (op, ...args) => answer(op, args.map(String));
const holds = (...args) => fc.assert(fc.property(...args), { seed: 1, numRuns: 60 });

const whole = fc.oneof(fc.bigInt(0n, 15n), fc.bigInt(0n, 10n ** 40n));
const rank = whole.map((value) => value + 1n);
const plane = fc.constantFrom('XY', 'XZ', 'XW', 'YZ', 'YW', 'ZW');
const SPELLS = ['WILL', 'SHADOW'].flatMap((a) =>
  ['RELEASE', 'REVEAL'].flatMap((b) => ['ROAD', 'ECHO'].map((c) => [a, b, c])),
);

describe('ranks', () => {
  it('names the first six by their prefixes, and goes on from there', () => {
    expect([1, 2, 5, 6, 7, 12].map((value) => ask('name', value).name)).toEqual([
      'imba',
      'super-imba',
      'super-meta-nano-quasi-imba',
      'super-meta-nano-quasi-ultra-imba',
      'arch-super-imba',
      'arch-meta-super-imba',
    ]);
  });

  it('gives every rank a name of its own, of bounded length per digit', () => {
    expect(new Set(Array.from({ length: 1000 }, (_, i) => ask('name', i + 1).name)).size).toBe(1000);
    holds(rank, (value) => {
      const { name } = ask('name', value);
      expect(name).not.toBe(ask('name', value + 1n).name);
      expect(name.length).toBeLessThanOrEqual(24 + 9 * String(value).length);
    });
  });

  it('compares, fuses and promotes exactly at any size', () => {
    holds(rank, whole, (value, delta) => {
      expect([ask('beats', value + 1n, value).result, ask('beats', value, value).result]).toEqual([true, false]);
      expect(ask('fuse', value, value)).toMatchObject({
        allowed: true,
        rank: value + 1n,
        name: ask('name', value + 1n).name,
      });
      expect(ask('fuse', value, value + 1n)).toMatchObject({ allowed: false, rank: null, name: null });
      expect(ask('promote', value, delta)).toMatchObject({
        result: value + delta,
        name: ask('name', value + delta).name,
      });
    });
  });
});

describe('defence', () => {
  it('conserves impact, and always lets some damage through', () => {
    holds(whole, whole, rank, plane, (seed, cycle, foe, held) => {
      const roll = ask('defense-roll', seed, cycle, foe);
      const { absorbed, damage, complement, planePower, complementPower } = ask(
        'defense-resolve',
        seed,
        cycle,
        foe,
        held,
      );
      expect(absorbed + damage).toBe(roll.impact);
      expect(damage).toBeGreaterThan(0n);
      expect((held + complement).split('').sort().join('')).toBe('WXYZ');
      expect([planePower, complementPower]).toEqual([roll.planes[held], roll.planes[complement]]);
      expect(planePower).toBe(roll[held[0].toLowerCase()] + roll[held[1].toLowerCase()]);
    });
  });

  it('rolls each face of a d6, and nothing else', () => {
    const rolls = Array.from({ length: 30 }, (_, cycle) => ask('defense-roll', 1, cycle, 1));
    expect(new Set(rolls.flatMap(({ x, y, z, w }) => [x, y, z, w]))).toEqual(new Set([1n, 2n, 3n, 4n, 5n, 6n]));
  });

  it("charges only the complement's axes, and reflects more the more uneven they are", () => {
    expect(ask('living-admit', 0, 0, 0, 0, 0, 0, 'XZ')).toMatchObject({ x: 0n, y: 1n, z: 0n, w: 1n, charge: 1n });
    const after = (held) => ask('living-admit', 20, 20, 0, 0, 4, 15, held).reflection;
    expect([after('XY'), after('ZW')]).toEqual([0n, 5n]);
  });
});

describe('tension', () => {
  it('carries ticks, damage and one more, and breaks at the limit', () => {
    expect(ask('tension-carry', 30, 3, 10)).toMatchObject({ result: 44n, broken: false });
    expect(ask('tension-carry', 30, 4, 10)).toMatchObject({ result: 45n, broken: true });
    expect(ask('tension-pay', 44, 1)).toMatchObject({ result: 45n, broken: true });
  });

  it('allows a first strike only with ticks and tension, and only once', () => {
    expect(ask('first-strike', 2, 3, 4, 0)).toMatchObject({ allowed: true, damage: 9n });
    for (const args of [
      [0, 3, 4, 0],
      [2, 0, 4, 0],
      [2, 3, 4, 1],
    ])
      expect(ask('first-strike', ...args).allowed).toBe(false);
  });

  it('routs a foe only with more than its guard', () => {
    expect(ask('strike-resolve', 21, 20, 3, 16, 4)).toMatchObject({
      routed: true,
      ticks: 0n,
      tension: 0n,
      foeRank: 1n,
    });
    expect(ask('strike-resolve', 20, 20, 3, 16, 4)).toMatchObject({
      routed: false,
      ticks: 3n,
      tension: 20n,
      foeRank: 4n,
    });
  });

  it('stages one tick and changes nothing else', () => {
    expect(ask('tick-stage', 2, 5, 7)).toMatchObject({
      pendingTicks: 1n,
      stagedTicks: 3n,
      rank: 5n,
      certificate: 7n,
      transitioned: false,
    });
  });
});

describe('spells', () => {
  it('judges each spell by the law that was shown; one always passes, and HOLD changes nothing', () => {
    const seen = new Set();
    holds(whole, whole, whole, rank, whole, (...moment) => {
      const [id, , , casterRank, certificate] = moment;
      const { terms, thresholds } = ask('spell-law', ...moment);
      const verdicts = SPELLS.map((spell) => {
        const scoreOf = (quality) =>
          spell.reduce((sum, word) => sum + terms.find(({ term }) => term === word)[quality], 0);
        const short = Object.entries(thresholds).reduce(
          (sum, [quality, need]) => sum + Math.max(0, need - scoreOf(quality)),
          0,
        );
        const expected = [
          { verdict: 'APPEND', certificate: certificate + 1n, tensionCost: 0 },
          { verdict: 'APPEND_WITH_COST', certificate: certificate + 1n, tensionCost: 1 },
        ][short] ?? { verdict: 'HOLD', certificate, tensionCost: 0 };
        expect(ask('spell-cast', ...moment, ...spell)).toMatchObject({ id, rank: casterRank, ...expected });
        seen.add(expected.verdict);
        return expected.verdict;
      });
      expect(verdicts).toContain('APPEND');
    });
    expect(seen.size).toBe(3);
  });
});

describe('the journey', () => {
  it('admits exactly the next rank', () => {
    expect(ask('certificate-admit', 9, 4, 2, 3)).toMatchObject({ admitted: true, id: 9n, certificate: 5n, rank: 3n });
    for (const next of [1, 2, 4]) {
      expect(ask('certificate-admit', 9, 4, 2, next)).toMatchObject({
        admitted: false,
        id: 9n,
        certificate: 4n,
        rank: 2n,
      });
    }
  });

  it('sums to twelve, turns at four and arrives at twelve', () => {
    const check = (id, certificate) => {
      const journey = ask('journey', id, certificate);
      expect(journey.roadBricks + journey.curseRemaining).toBe(12);
      expect(journey).toMatchObject({
        roadBricks: certificate > 12n ? 12 : Number(certificate),
        ravenForm: certificate < 4n ? 'CURSED_WALKER' : 'WORLD_MAGUS',
        worldTruthVisible: certificate >= 4n,
        wizardConflict: certificate === 4n,
        castleReached: certificate >= 12n,
      });
      expect(ask('foe', id, 1, 1, certificate).name).toBe(certificate === 4n ? 'Wizard' : 'Shade');
    };
    holds(whole, whole, check);
    for (let certificate = 0n; certificate <= 13n; certificate++) check(0n, certificate);
  });
});

describe('progress', () => {
  it('marks a form once, and the first opens a slot', () => {
    expect(ask('progress-observe', 0, 0, 0, 2)).toMatchObject({ seen: 4n, marks: 1n, isNew: true, slotOpen: true });
    expect(ask('progress-observe', 4, 1, 1, 2)).toMatchObject({
      seen: 4n,
      protocols: 1n,
      marks: 1n,
      isNew: false,
      slotOpen: false,
    });
  });

  it('unlocks one gift, once something is seen', () => {
    expect(ask('progress-unlock', 0, 0, 0, 'FORECAST')).toMatchObject({ allowed: false, protocols: 0n });
    expect(ask('progress-unlock', 4, 0, 1, 'REFRACTION')).toMatchObject({
      allowed: true,
      protocols: 2n,
      gifts: ['REFRACTION'],
    });
    expect(ask('progress-unlock', 4, 2, 1, 'FORECAST')).toMatchObject({ allowed: false, protocols: 2n });
  });
});

describe('the combat journal', () => {
  it("lands damage only with a reaction on the attack's head", () => {
    const attack = ask('combat-admit', 1, 0, 0, 1, 0, 'NATURE', 'ATTACK', 14);
    expect(attack).toMatchObject({ verdict: 'APPEND', epoch: 1, head: attack.proposedHead, damageLands: false });
    expect(Number.isSafeInteger(Number(attack.head))).toBe(true);
    const react = ({ epoch, head }, parent = head) =>
      ask('combat-admit', 1, epoch, head, epoch + 1, parent, 'PLAYER', 'REACTION', 9);
    expect([react(attack), react(attack, 0), react(react(attack))].map(({ damageLands }) => damageLands)).toEqual([
      true,
      false,
      false,
    ]);
  });

  it('changes nothing on HOLD', () => {
    holds(fc.nat(), whole, fc.nat(2), fc.bigInt(0n, 1n), (epoch, head, step, drift) => {
      fc.pre(step !== 1 || drift !== 0n);
      const held = ask('combat-admit', 1, epoch, head, epoch + step, head + drift, 'WORLD', 'REACTION', 3);
      expect(held).toMatchObject({ verdict: 'HOLD', epoch, head, damageLands: false });
    });
  });
});

describe('every query', () => {
  const sampleOf = (name) => (name === 'PLANE' ? 'XW' : name.includes('|') ? name.split('|')[0] : '1');
  const samples = Object.entries(QUERIES)
    .filter(([, { usage }]) => usage.length > 0)
    .map(([op, { usage }]) => [op, usage.map(sampleOf)]);

  it.each(samples)('%s shows its working, and answers the same twice', (op, args) => {
    const reply = answer(op, args);
    const text = expect.stringMatching(/^(?!.*(undefined|NaN|\[object)).+$/);
    const { signals, steps, result, ...prose } = reply.calculation;
    expect(prose).toEqual({ scene: text, relation: text, equation: text, verdict: text });
    for (const signal of [signals[0], ...signals, result]) expect(String(signal.value)).toMatch(/^\d+$/);
    for (const step of [steps[0], ...steps]) expect(step).toEqual(text);
    expect(answer(op, args)).toEqual(reply);
  });

  it.each(samples)('%s refuses a malformed, missing or extra argument', (op, args) => {
    const spoilt = args.flatMap((_, i) => ['-1', '1e3', 'xy', ''].map((bad) => args.with(i, bad)));
    for (const bad of [...spoilt, args.slice(1), args.concat('1')]) {
      expect(() => answer(op, bad)).toThrow(expect.objectContaining({ code: 'INVALID_ARGUMENT' }));
    }
  });

  it('refuses what is out of range, and queries that do not exist', () => {
    expect(() => ask('name', 0)).toThrow('R must be at least 1');
    expect(() => ask('progress-observe', 0, 0, 0, 4)).toThrow('FORM must be at most 3');
    expect(() => ask('constructor')).toThrow('There is no query "constructor"');
  });
});
