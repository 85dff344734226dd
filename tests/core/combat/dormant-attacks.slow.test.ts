import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Combat } from 'excalibur-scabbard/core';

const circle = (radius) => ({ kind: 'circle', radius });
const STATUSES = [
  { id: 'stun', durationTicks: 9, control: 'stun' },
  { id: 'charm', durationTicks: 25, team: 'player' },
];

/** With `isPlain`, each box has an offset of nothing, which keeps its window real throughout. */
async function fight({ isPlain = false, seed = 1 } = {}) {
  const combat = await Combat.create({ seed, statuses: STATUSES, teams: ['wolves'] });
  const box = (radius) => ({ shape: circle(radius), ...(isPlain && { offset: { x: 0, y: 0 } }) });
  const bite = { ...box(9), baseDamage: 2, repeatTicks: 12, knockback: 30, critRate: 0.3 };
  const sting = { ...box(14), baseDamage: 1, maxHits: 2 };
  combat.define('bat', { team: 'enemy', maxHp: 30, radius: 6, attacks: { bite, sting }, open: ['bite', 'sting'] });
  combat.define('wolf', { team: 'wolves', maxHp: 30, radius: 7, attacks: { bite }, open: ['bite'] });
  combat.define('hero', {
    team: 'player',
    maxHp: 1e6,
    radius: 8,
    invulnerabilityTicks: 3,
    attacks: { bite },
    open: ['bite'],
  });
  const log = [];
  combat.events.onAny((event) => log.push(event));
  return { combat, log };
}

const place = fc.record({ x: fc.integer({ min: -150, max: 150 }), y: fc.integer({ min: -150, max: 150 }) });
const deed = fc.record({
  name: fc.constantFrom(...'bat bat bat wolf dash teleport stun charm kill revive remove ally close open'.split(' ')),
  who: fc.nat(),
  place,
  ticks: fc.integer({ min: 1, max: 40 }),
});

function act(combat, { name, who, place }) {
  const units = combat.units();
  const unit = units[who % units.length];
  const deeds = {
    bat: () => combat.spawn('bat', place),
    wolf: () => combat.spawn('wolf', place),
    dash: () => units[0].setVelocity(place.x * 20, place.y * 20),
    teleport: () => unit.setPosition(place.x, place.y),
    stun: () => unit.health.applyStatus('stun'),
    charm: () => unit.health.applyStatus('charm'),
    kill: () => unit.health.setCurrentHp(0),
    revive: () => unit.health.setCurrentHp(30),
    remove: () => unit.kind === 'hero' || unit.remove(),
    ally: () => combat.setHostile('enemy', 'wolves', who % 2 === 0),
    close: () => unit.attacks.close('bite'),
    open: () => unit.attacks.open('bite'),
  };
  deeds[name]();
}

function play(combat, deeds, afterTick = () => {}) {
  combat.spawn('hero', { x: 0, y: 0 });
  for (const each of deeds) {
    act(combat, each);
    for (let tick = 0; tick < each.ticks; tick++) {
      const [hero] = combat.units('hero');
      for (const kind of ['bat', 'wolf']) combat.steer(kind, hero, { speed: each.who % 3 === 0 ? -200 : 200 });
      combat.step();
      hero.setVelocity(-hero.x, -hero.y);
      afterTick();
    }
  }
}

const deeds = fc.array(deed, { minLength: 10, maxLength: 25 });

describe("a horde's contact damage", () => {
  it('lands exactly as windows that are never dormant do', async () => {
    let hits = 0;
    const property = fc.asyncProperty(deeds, async (script) => {
      const [dormant, plain] = [await fight(), await fight({ isPlain: true })];
      for (const { combat } of [dormant, plain]) play(combat, script);
      expect(dormant.log).toEqual(plain.log);
      hits += plain.log.length;
    });
    await fc.assert(property, { seed: 18, numRuns: 40 });
    expect(hits).toBeGreaterThan(1000);
  });

  it('hashes the same however often it is looked at, saved or restored', async () => {
    const property = fc.asyncProperty(deeds, async (script) => {
      const hashes = [];
      for (const meddle of [
        () => {},
        (combat) => combat.world.outlines(),
        (combat) => combat.restore(JSON.parse(JSON.stringify(combat.snapshot()))),
      ]) {
        const { combat } = await fight();
        const seen = [];
        play(combat, script, () => {
          if (combat.tick % 7 === 0) meddle(combat);
          if (combat.tick % 14 === 0) seen.push(combat.snapshotHash());
        });
        hashes.push(seen);
      }
      expect(hashes[1]).toEqual(hashes[0]);
      expect(hashes[2]).toEqual(hashes[0]);
    });
    await fc.assert(property, { seed: 18, numRuns: 15 });
  });

  it('keeps a hitbox only for those that have lately been near a foe', async () => {
    const { combat } = await fight();
    combat.define('crate', { team: 'player', maxHp: Infinity, hurtbox: { shape: circle(8) } });
    combat.define('rat', { team: 'enemy', maxHp: 1, radius: 6, attacks: { bite: { repeatTicks: 5 } }, open: ['bite'] });
    combat.setHostile('enemy', 'wolves', false);
    const crate = combat.spawn('crate', { x: 0, y: 0 });
    const rats = Array.from({ length: 100 }, (_, i) => combat.spawn('rat', { x: 20 * i, y: 0 }));
    combat.step();
    expect(combat.world.stats.hitboxes).toBe(1);
    crate.setPosition(0, 500);
    for (let tick = 0; tick < 80; tick++) combat.step();
    expect(combat.world.stats.hitboxes).toBe(0);

    expect(rats[50].attacks.isOpen('bite')).toBe(true);
    expect(rats[60].attacks.explainMiss('bite', crate).reason).toBe('apart');
    expect(combat.world.outlines().filter(({ layer }) => layer === 7)).toHaveLength(100);
  });

  it('keeps the attack that a unit was spawned with when its kind is defined again', async () => {
    const { combat, log } = await fight();
    const rat = (baseDamage) => ({
      team: 'enemy',
      maxHp: 1,
      radius: 6,
      attacks: { bite: { baseDamage } },
      open: ['bite'],
    });
    combat.define('crate', { team: 'player', maxHp: 100, hurtbox: { shape: circle(30) } });
    for (const damage of [1, 5]) {
      combat.define('rat', rat(damage));
      combat.spawn('rat', { x: 4 * damage, y: 0 });
    }
    combat.spawn('crate', { x: 0, y: 0 });
    combat.step();
    expect(log.map(({ finalDamage }) => finalDamage)).toEqual([1, 5]);
  });
});
