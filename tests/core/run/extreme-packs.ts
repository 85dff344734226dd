// Builds a pack from a seed, with each field at or near an end of its range, and plays it. It is a program of its own,
// so that a test can bound its heap. Usage: extreme-packs.ts <seed>
import { createRun, RNGService } from 'excalibur-scabbard/core';
import frozenBase from '../../support/fixtures/base.json' with { type: 'json' };

const TICKS = 4;

function packOf(seed) {
  const random = new RNGService(seed).stream('pack');
  const one = (...choices) => choices[random.randiRange(0, choices.length - 1)];
  const list = (length, make) => Array.from({ length }, (_, i) => make(i));
  const [statuses, kinds] = [one(1, 200), one(1, 3, 2000)];
  const status = () => `s${random.randiRange(0, statuses - 1)}`;
  const size = () => one(0.5, 8, 8, 300, 10_000);
  const inflicts = () => list(one(0, 8), () => ({ status: status(), stacks: one(1, 1000) }));
  const impact = () => ({ skillMultiplier: one(0, 1e-6, 1000), knockback: one(0, 10_000), inflicts: inflicts() });
  const corner = (i) => ({ x: 9000 * Math.cos((i * Math.PI) / 32), y: 9000 * Math.sin((i * Math.PI) / 32) });
  const shape = () =>
    one(
      { kind: 'circle', radius: size() },
      { kind: 'box', width: size(), height: size() },
      { kind: 'capsule', radius: size(), length: one(0, 10_000) },
      { kind: 'polygon', points: list(64, corner) },
    );
  const volleys = () =>
    list(one(0, 1, 8), () => ({
      projectile: one('p0', 'p1'),
      count: one(1, 256),
      repeats: one(1, 256),
      spread: one(0, 0.1, 100),
      at: one('self', 'target'),
      distance: one(0, 50, 10_000),
    }));
  const summons = (enemy) => list(one(0, 8), () => ({ enemy, count: 256, distance: one(0, 10_000), limit: 10_000 }));
  const attack = (id) => ({
    id,
    ...impact(),
    activeTicks: one(1, 1_000_000),
    boxes: list(one(0, 1, 8), () => ({ shape: shape(), offset: { x: one(0, 10_000), y: 0 } })),
    arc: one(0, 100),
    lunge: one(0, 10_000),
    projectiles: volleys(),
    summons: summons('e0'),
  });
  const opcode = () =>
    one(
      { op: 'deal_damage', skillMultiplier: one(0, 1000) },
      { op: 'burst', at: one('player', 'target'), radius: size(), ...impact() },
      { op: 'projectile', projectile: one('p0', 'p1'), at: one('player', 'target'), count: one(1, 64), spread: 0.1 },
      { op: 'apply_status', status: status(), to: 'player', stacks: 1000 },
      { op: 'add_modifier', amount: one(-1, 100), durationTicks: 1_000_000 },
    );
  const trigger = (i) => ({
    on: i === 0 ? 'stage_start' : one('hit', 'hit', 'crit', 'kill', 'hurt'),
    when: { chance: one(0, 1, 1) },
    do: list(one(1, 8), i === 0 ? () => ({ op: 'projectile', projectile: 'p0', count: 64 }) : opcode),
  });
  const cards = list(one(1, 16), (i) => ({
    id: `c${i}`,
    displayName: 'Card',
    strength: 5,
    roles: ['CONTINUATION'],
    costMaxStaminaMultiplier: 0.99,
    rewardGenericMore: true,
    rewardAttackSpeedMultiplier: one(1, 10),
    triggers: list(one(1, 16), trigger),
  }));
  const [side, pillars] = [one(1, 40, 512), one(1e9, 2, 7)];
  const mark = (x, y) => (x + y === 0 ? 'P' : x % pillars === pillars - 1 && y % pillars === pillars - 1 ? '#' : '.');

  return {
    manifest: { id: 'extreme', version: '1.0.0', dependencies: { base: '*' } },
    balance: {
      start: { maxHp: 1e9, attack: one(1, 1e9), critRate: one(0, 1) },
      triggers: { depthLimit: one(1, 16), perTickLimit: one(256, 10_000) },
      hitStop: { maxTicks: 0 },
    },
    statuses: list(statuses, (i) => ({
      id: `s${i}`,
      durationTicks: 1_000_000,
      maxStacks: one(1, 1000),
      periodTicks: 1,
      baseDamage: one(0, 1e-6),
      modifiers: { speed: one(0, 100), vulnerability: one(-1, 0, 100), damage: one(0, 100) },
    })),
    projectiles: list(2, (i) => ({
      id: `p${i}`,
      ...impact(),
      radius: size(),
      speed: one(0, 100, 10_000),
      turnRate: one(0, 100),
      lifeTicks: 1_000_000,
      repeatTicks: one(undefined, 1),
      stopsAtWalls: one(true, false),
    })),
    attacks: [attack('own'), attack('theirs')],
    enemies: list(kinds, (i) => ({
      id: `e${i}`,
      displayName: 'Enemy',
      maxHp: one(1, 1e9, 1e9),
      speed: one(0, 10_000),
      radius: Math.max(0.5, size() - i / kinds),
      hurtRadius: size(),
      mass: one(0.01, 10_000),
      pools: { all: one(0.001, 1000) },
      moves: [{ attack: 'theirs', maxRange: 10_000 }],
      onDeath: i < 3 ? { projectiles: volleys(), summons: i > 0 ? summons('e0') : [] } : undefined,
    })),
    sacrifices: cards,
    loadouts: [{ id: 'all', displayName: 'All', combo: ['own'], sacrifices: cards.map(({ id }) => id) }],
    arenas: [
      { id: 'room', tileSize: one(8, 32, 256), tiles: list(side, (y) => list(side, (x) => mark(x, y)).join('')) },
    ],
    stages: [{ id: 'wave', kind: 'wave', arena: 'room', spawns: [{ pool: 'all', count: one(2000, 100_000) }] }],
  };
}

async function play(seed) {
  const run = await createRun({ packs: [frozenBase, JSON.parse(JSON.stringify(packOf(seed)))] });
  const limits = new Set();
  let [events, mostEvents, mostWork] = [0, 0, 0];
  run.events.onAny(() => events++);
  run.events.on('limit_reached', ({ limit }) => limits.add(limit));
  run.startRun(seed, false, { loadoutId: 'all' });
  while (run.phase === 'wave' && run.tick < TICKS) {
    const before = run.services.work.total;
    events = 0;
    run.step({ pressed: ['attack'], move: { x: 1, y: 1 } });
    mostEvents = Math.max(mostEvents, events);
    mostWork = Math.max(mostWork, run.services.work.total - before);
  }
  const { tick } = run;
  run.dispose();
  return { tick, mostEvents, mostWork, limits: [...limits] };
}

console.log(JSON.stringify(await play(Number(process.argv[2]))));
