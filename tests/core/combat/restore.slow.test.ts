// Random fights between units, restored through JSON at a random tick, go on exactly as they would have.
import { readFileSync } from 'node:fs';
import { Combat, createRegistry, RNGService } from 'excalibur-scabbard/core';
import { expect, test } from 'vitest';
import { testPacks } from '../../support/packs.js';

const TICKS = 120;
const CHILL = { id: 'chill', durationTicks: 50, maxStacks: 3, modifiers: { speed: -0.2, damage: -0.1 } };
const POISON = { id: 'poison', durationTicks: 40, periodTicks: 7, baseDamage: 1, modifiers: { vulnerability: 0.2 } };
const circle = (radius: number) => ({ kind: 'circle', radius }) as const;
const on = (event: string, opcode: object, when?: object) => ({ on: event, when, do: [opcode] });
const lasting = (id: string, fields: object) => ({ id, permanent: true, maxStacks: 3, ...fields });
const THORNS = lasting('thorns', { triggers: [on('hurt', { op: 'deal_damage', share: 0.5 }, { cooldownTicks: 15 })] });
const STATUSES = [
  lasting('tough', { add: { maxHp: 10, armour: 5, 'mana.max': 5 }, multiply: { luck: 2, attackSpeed: 1.1 } }),
  lasting('leech', { triggers: [on('hit', { op: 'heal', share: 0.5 }), on('kill', { op: 'add_barrier', amount: 5 })] }),
  lasting('echo', { triggers: [on('hit', { op: 'call', name: 'echo' }, { chance: 0.3 })] }),
  lasting('rage', { triggers: [on('hurt', { op: 'add_modifier', amount: 0.5, durationTicks: 20 })] }),
  lasting('sparks', { triggers: [on('hurt', { op: 'projectile', projectile: 'wisp' }, { cooldownTicks: 30 })] }),
  { id: 'fuse', durationTicks: 60, triggers: [on('death', { op: 'burst', at: 'player', radius: 40, baseDamage: 4 })] },
  { id: 'mend', durationTicks: 40, periodTicks: 6, heal: 1, add: { 'resistance.flame': 0.5 } },
  { id: 'charm', durationTicks: 25, team: 'wolves' },
  ...['stun', 'root', 'silence'].map((control) => ({ id: control, control, durationTicks: 12 })),
];
const TEAMS = ['player', 'enemy', 'wolves'];
const TRIANGLE = {
  kind: 'polygon',
  points: [
    { x: 0, y: -6 },
    { x: 30, y: 0 },
    { x: 0, y: 9 },
  ],
} as const;

const registry = createRegistry(
  testPacks({
    projectiles: [
      { id: 'wisp', radius: 3, speed: 150, turnRate: 3, armTicks: 4, lifeTicks: 40, maxHits: 2 },
      { id: 'pool', radius: 20, armTicks: 6, lifeTicks: 30, repeatTicks: 8, givesGrace: false },
    ],
    attacks: [
      {
        id: 'spell',
        windupTicks: 3,
        activeTicks: 9,
        projectiles: [
          { projectile: 'wisp', repeats: 3, turn: 1 },
          { projectile: 'pool', at: 'target' },
        ],
      },
    ],
  }),
);

const SWORD = {
  shape: TRIANGLE,
  baseDamage: 5,
  critRate: 0.3,
  arc: 3,
  windupTicks: 4,
  activeTicks: 8,
  recoveryTicks: 5,
};
const BOW = { shape: TRIANGLE, offset: { x: 9, y: 2 }, baseDamage: 4, maxHits: 2, inflicts: [{ status: POISON }] };
const flying = (flight: object) => ({
  shape: circle(3),
  baseDamage: 2,
  projectile: { speed: 300, lifeTicks: 40, ...flight },
});
/** Every kind has an attack of each of these names. */
const ATTACKS = {
  sword: { ...SWORD, knockback: 200, hitStopTicks: 2, stopsAtWalls: true, inflicts: [{ status: 'chill' }] },
  spear: { shape: { kind: 'box', width: 70, height: 6 }, baseDamage: 6, maxHits: 1, activeTicks: 6 },
  bow: { ...BOW, windupTicks: 2, projectile: { speed: 200, lifeTicks: 30, count: 3, spread: 0.5 } },
  slash: 'slash',
  spell: { ...registry.attacks.get('spell')!, baseDamage: 3 },
  touch: { baseDamage: 2, repeatTicks: 9, critRate: 0.5 },
  beam: { shape: { kind: 'capsule', radius: 2, length: 60 }, offset: { x: 30, y: 0 }, baseDamage: 1, repeatTicks: 5 },
  bolt: { ...flying({ chains: 3, turnRate: 2 }), costs: { mana: 8 } },
  ball: { ...flying({ bounces: 3, gravity: 400 }), tags: ['flame'], cooldownTicks: 20 },
  blast: { shape: circle(30), baseDamage: 5, activeTicks: 5, knockback: 150, falloff: { range: 40 }, teams: TEAMS },
  call: { summons: [{ kind: 'bat', distance: 15, limit: 2 }], windupTicks: 3, cooldownTicks: 50 },
} as const;
const UPGRADES = [
  ['sword', { ...SWORD, arc: -5, inflicts: [{ status: { ...CHILL, durationTicks: 9 }, stacks: 2 }] }],
  ['bow', { ...BOW, projectile: { speed: 90, lifeTicks: 50 } }],
  ['beam', { shape: circle(25), baseDamage: 1, maxHits: 3 }],
  ['slash', { ...registry.attacks.get('cleave')!, baseDamage: 2 }],
] as const;
const BODY = { shape: circle(6) };
const KINDS = {
  knight: { team: 'player', maxHp: 60, armour: 20, radius: 8, mass: 3, invulnerabilityTicks: 6 },
  bat: { team: 'enemy', maxHp: 12, radius: 6, open: ['touch'] },
  ghost: { team: 'enemy', maxHp: 25, hurtbox: { boxes: { body: BODY, tail: { shape: TRIANGLE, rotation: 3 } } } },
  crate: { team: 'neutral', maxHp: 30, radius: 10, mass: Infinity },
  mirror: { team: 'wolves', maxHp: Infinity, radius: 10, interceptors: [(hit) => hit.isProjectile && hit.reflect()] },
  urchin: { team: 'wolves', maxHp: 30, radius: 7, wholeDamage: true, statuses: [THORNS] },
} as const;

async function createCombat(seed: number) {
  const echo = ({ holder, target, strike }) => strike(target, { baseDamage: holder.stat('luck') });
  const rules = { statuses: [CHILL, ...STATUSES], teams: ['wolves'], opcodes: { echo } };
  const combat = await Combat.create({ seed, registry, ...rules, onListenerError: expect.unreachable });
  combat.intercept((hit) =>
    hit.direction.y < -0.9 ? hit.ignore() : hit.direction.y > 0.9 ? hit.absorb() : hit.scale(1.1),
  );
  const shared = { attacks: ATTACKS, stats: { luck: 1 }, resources: { mana: { max: 20, regen: 7, delayTicks: 9 } } };
  const isSolid = (column: number, row: number) => column % 7 === 0 || row % 7 === 0 || (column === 3 && row === 4);
  combat.world.addWallGrid({ columns: 8, rows: 8, tileWidth: 24, tileHeight: 24, isSolid });
  combat.world.addWall({ x: 130, y: 60, shape: circle(9) });
  for (const [name, kind] of Object.entries(KINDS)) combat.define(name, { ...kind, ...shared });
  return combat;
}

/** One tick of a game that draws every choice from the combat's own streams. */
function playTick(combat: Combat): void {
  const dice = combat.rng.stream('game');
  const pick = <T>(items: readonly T[]) => items[dice.randiRange(0, items.length - 1)]!;
  const between = (low: number, high: number) => low + dice.randf() * (high - low);
  const place = () => ({ x: between(35, 155), y: between(35, 155) });
  const aim = () => pick([undefined, { aim: between(-7, 7) }]);

  if (combat.tick < 8 || dice.randf() < 0.1)
    combat.spawn(pick(Object.keys(KINDS)), { ...place(), facing: between(-3, 3) });
  if (dice.randf() < 0.03) combat.setHostile(pick(TEAMS), pick(TEAMS), pick([true, false]));
  for (const unit of combat.units()) {
    if (dice.randf() > 0.35) continue;
    const { attacks, health, hurtbox } = unit;
    pick([
      () => unit.setVelocity(between(-150, 150), between(-150, 150)),
      () => unit.face(between(-4, 4)),
      () => attacks.start(pick(['sword', 'spear', 'bow']), aim()),
      () => attacks.start(pick(['sword', 'slash', 'spell']), aim()),
      () => attacks.open('beam', aim()),
      () => attacks.start(pick(['bolt', 'ball', 'call']), aim()),
      () =>
        attacks.fire(pick(['bolt', 'ball', 'blast', 'sword', 'spell']), { ...aim(), from: place(), multiplier: 0.5 }),
      () => health.applyStatus(pick(STATUSES).id),
      pick([
        () => health.statuses.remove(pick(STATUSES).id, 1),
        () => health.setStat(pick(['luck', 'speed', 'attack']), between(0, 3)),
        () => health.setResource('mana', between(0, 30)),
        () => (health.barrier = between(0, 9)),
        () => (unit.team = pick(TEAMS)),
      ]),
      () => health.isAlive || pick([() => unit.remove(), () => health.setCurrentHp(10)])(),
      pick([
        () => attacks.close(pick(['beam', 'touch'])),
        () => attacks.cancel(),
        () => attacks.define(...(pick(UPGRADES) as [string, typeof SWORD])),
        () => (attacks.team = pick(['player', 'enemy', 'neutral'])),
        () => hurtbox[pick(['open', 'close'] as const)]('body'),
        () => health.applyStatus(pick(['chill', POISON])),
        () => health.push(between(-900, 900), between(-900, 900)),
        () => health.receiveDamage({ baseDamage: 9 }),
        () => (health.maxHp = between(5, 80)),
        () => unit.setPosition(place().x, place().y),
        () => unit.remove(),
      ]),
    ])();
  }
  combat.step();
}

/** The hash and the events of each tick to the end. */
function playOn(combat: Combat, until = TICKS): string[] {
  const log: string[] = [];
  const note = (event: object) => void log.push(JSON.stringify(event));
  combat.events.onAny(note);
  while (combat.tick < until) {
    playTick(combat);
    log.push(`${combat.tick} ${combat.snapshotHash()}`);
  }
  return [...log];
}

test('a restored fight gives the same hashes and events, in the same combat and in a fresh one', async () => {
  let allSaved = '';
  for (let seed = 1; seed <= 60; seed++) {
    const [combat, fresh] = [await createCombat(seed), await createCombat(0)];
    const savedAt = new RNGService(seed).randiRange('when', 1, TICKS - 30);
    while (combat.tick < savedAt) playTick(combat);
    const [json, hash] = [JSON.stringify(combat.snapshot()), combat.snapshotHash()];
    const expected = playOn(combat);
    for (const restored of [combat, fresh]) {
      restored.restore(JSON.parse(json));
      expect(restored.snapshotHash(), `seed ${seed}`).toBe(hash);
      expect(playOn(restored), `seed ${seed}`).toEqual(expected);
      restored.dispose();
    }
    allSaved += json;
  }

  // The fights must have reached the states that are hard to restore.
  const states = [
    /"frame":0,/,
    /"frame":1,/,
    /"struck":\[\[\d+,\d+/,
    /"projectile":"wisp"/,
    /"volley":0/,
    /"shooter":null/,
    /"definition":/,
    /"defined":\[\{/,
    /"closed":\["body"/,
    /"hp":0,/,
    /"hitStop":[1-9]/,
    /"teams":\[\[/,
    /"maxHp":null/,
    /"bases":\[\[/,
    /"resources":\[\["mana",[\d.]+,[1-9]/,
    /"barrier":[1-9]/,
    /"cooldowns":\[\[/,
    /"readyAt":/,
    /"id":"charm"/,
    /"id":"rage\.0\.0"/,
    /"isStanding":true/,
    /"bounces":[1-9]/,
    /"chains":[1-9]/,
    /"reflections":[1-9]/,
  ];
  expect(states.filter((state) => !state.test(allSaved))).toEqual([]);
});

test('a fight that is rolled back after each wrong guess keeps the hashes of one that never is', async () => {
  for (let seed = 1; seed <= 25; seed++) {
    const [plain, rolled] = [await createCombat(seed), await createCombat(seed)];
    const dice = new RNGService(seed).stream('network');
    const saves = [];
    while (plain.tick < TICKS) {
      playTick(plain);
      saves[rolled.tick] = rolled.save();
      // The wrong guess throws every later choice off.
      rolled.rng.stream('game').randf();
      for (let ahead = dice.randiRange(1, 4); ahead > 0; ahead--) playTick(rolled);
      const handles = rolled.units();
      const save = saves[Math.max(0, plain.tick - dice.randiRange(1, 8))];
      rolled.load(save);
      const kept = handles.filter((unit) => !unit.isRemoved);
      expect(kept.every((unit) => rolled.unit(unit.id) === unit)).toBe(true);
      while (rolled.tick < plain.tick) playTick(rolled);
      expect(rolled.snapshotHash(), `seed ${seed}, tick ${plain.tick}`).toBe(plain.snapshotHash());
    }
    for (const combat of [plain, rolled]) combat.dispose();
  }
});

test('any save, earlier or later or from an undone past, loads with its own units and goes on as it did', async () => {
  for (let seed = 1; seed <= 25; seed++) {
    const combat = await createCombat(seed);
    const dice = new RNGService(seed).stream('jumps');
    const visits = [];
    const play = () => {
      for (let i = 0; i < 12; i++) playTick(combat);
      return combat.snapshotHash();
    };
    for (let jump = 0; jump < 20; jump++) {
      combat.rng.stream('game').randf();
      visits.push({ save: combat.save(), units: combat.units(), hash: play() });
      const { save, units, hash } = visits[dice.randiRange(0, jump)];
      combat.load(save);
      expect(combat.units().map((unit) => units.indexOf(unit))).toEqual([...units.keys()]);
      expect(play(), `seed ${seed}, jump ${jump}`).toBe(hash);
    }
    combat.dispose();
  }
});

// A failure here is a fault in the code: never write the file again.
test('a stored snapshot of version 1 goes on to its own hash, and a newer one is refused', async () => {
  const { snapshot, lastHash } = JSON.parse(readFileSync('tests/fixtures/records/combat-v1.json', 'utf8'));
  const combat = await createCombat(0);
  combat.restore(snapshot);
  expect(playOn(combat).at(-1)).toBe(`${TICKS} ${lastHash}`);
  expect(() => combat.restore({ ...snapshot, version: 2 })).toThrow(expect.objectContaining({ code: 'NEWER_FORMAT' }));
});
