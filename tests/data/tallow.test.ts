// The rules that Tallow's content keeps to, so that it stays fair and readable as it is tuned.
import { createRegistry, drawOffer, RNGService, RunState, SacrificeService } from 'excalibur-scabbard/core';
import { basePack, descentPack, tallowPack } from 'excalibur-scabbard/packs';
import { describe, expect, test } from 'vitest';

const registry = createRegistry([basePack, tallowPack]);
const { player, stages, balance } = registry;
const all = (kind) => [...registry[kind].values()];
const fights = stages.filter(({ kind }) => kind !== 'sacrifice');

const attacksOf = (moves) => moves.flatMap(({ attack, followUps }) => [attack, ...followUps]);
const attacksOfPhase = ({ moves, opener }) => [...attacksOf(moves), ...(opener ? [opener] : [])];
const enemyAttacks = [
  ...new Set([
    ...all('enemies').flatMap(({ moves }) => attacksOf(moves)),
    ...all('bosses').flatMap(({ phases }) => phases.flatMap(attacksOfPhase)),
  ]),
].map((id) => registry.attacks.get(id));
const enemyProjectiles = [...enemyAttacks, ...all('enemies').flatMap(({ onDeath }) => onDeath ?? [])]
  .flatMap(({ projectiles }) => projectiles)
  .map(({ projectile }) => registry.projectiles.get(projectile));

describe('feel', () => {
  test('every enemy wind-up lasts 24 ticks or more, and its aim is fixed for the last 10', () => {
    for (const { id, windupTicks, trackTicks, boxes } of enemyAttacks) {
      expect(windupTicks, id).toBeGreaterThanOrEqual(24);
      if (boxes.length > 0) expect(windupTicks - trackTicks, id).toBeGreaterThanOrEqual(10);
    }
  });

  test('every mark on the ground warns for 24 ticks or more, and long enough to walk off it', () => {
    const zones = enemyProjectiles.filter(({ speed }) => speed === 0);
    expect(zones).not.toEqual([]);
    for (const { id, armTicks, radius } of zones) {
      expect(armTicks, id).toBeGreaterThanOrEqual(24);
      expect(armTicks, id).toBeGreaterThanOrEqual(15 + (60 * (radius + player.hurtRadius)) / player.speed);
    }
  });

  test('a lingering pool neither staggers nor grants invulnerability against other blows', () => {
    const pools = enemyProjectiles.filter(({ repeatTicks }) => repeatTicks > 0);
    expect(pools).not.toEqual([]);
    expect(pools.filter(({ givesGrace, stagger }) => givesGrace || stagger > 0)).toEqual([]);
  });

  test('every swing and every staggering shot stops time for 3 to 6 ticks', () => {
    const blows = [
      ...all('attacks').filter(({ boxes }) => boxes.length > 0),
      ...all('projectiles').filter(({ stagger }) => stagger),
    ];
    const stops = [player.block.parryHitStopTicks, ...blows.map(({ hitStopTicks }) => hitStopTicks)];
    expect([Math.min(...stops), Math.max(...stops)]).toEqual([3, 6]);
  });

  test('a press is kept for 6 to 8 ticks', () => {
    expect([6, 7, 8]).toContain(player.inputBufferTicks);
  });

  test('no light combo costs stamina, and each ends in its only finisher', () => {
    for (const { combo = player.combo } of all('loadouts')) {
      const blows = combo.map((id) => registry.attacks.get(id));
      expect(blows.filter(({ staminaCost }) => staminaCost > 0)).toEqual([]);
      expect(blows.findIndex(({ tags }) => tags.includes('finisher'))).toBe(combo.length - 1);
    }
  });

  test('whatever deals damage has a name for the result screen', () => {
    const nameless = ['attacks', 'projectiles', 'statuses'].flatMap(all).filter(({ displayName }) => !displayName);
    expect(nameless).toEqual([]);
  });
});

describe('the run', () => {
  test('is the first room and three floors of three waves and a boss, with an altar between fights', () => {
    const floor = ['wave', 'wave', 'wave', 'boss'];
    expect(fights[0].id).toBe('threshold');
    expect(stages.map(({ kind }) => kind).join()).toBe(['wave', ...floor, ...floor, ...floor].join(',sacrifice,'));
    expect(new Set(fights.map(({ arena }) => arena)).size).toBe(fights.length);
  });

  test("each floor has a name, rooms of its own theme, and waves that draw from that theme's pool", () => {
    for (const { floor, arena, kind, spawns } of fights.slice(1)) {
      const theme = ['ossuary', 'cistern', 'chandlery'][floor - 1];
      expect(registry.text(`floors.${floor}`)).toMatch(/^The /);
      expect(registry.arenas.get(arena).theme).toBe(theme);
      if (kind === 'wave') expect(spawns.map(({ pool }) => pool)).toContain(theme);
    }
  });

  test('a new kind of enemy first appears with no other kind in the room', () => {
    const met = new Set();
    for (const { id, spawns } of fights) {
      for (const [i, { enemy, pool, liveAtMost }] of spawns.entries()) {
        const kinds = enemy ? [enemy] : all('enemies').flatMap((each) => (each.pools[pool] ? each.id : []));
        if (kinds.every((kind) => met.has(kind))) continue;
        const isAlone = enemy && (i === 0 || liveAtMost === 0) && spawns[i + 1]?.liveAtMost !== undefined;
        expect(isAlone || (id === 'threshold' && liveAtMost === 0), `${enemy ?? pool} in ${id}`).toBe(true);
        met.add(enemy);
      }
    }
    expect(met.size).toBe(registry.enemies.size);
  });

  test.each(all('bosses'))(
    '$displayName has three attacks or more in each of two phases, and frees a companion',
    (boss) => {
      const [first, second] = boss.phases.map((phase) => new Set(attacksOfPhase(phase)));
      expect(boss.phases).toHaveLength(2);
      expect(Math.min(first.size, second.size)).toBeGreaterThanOrEqual(3);
      expect([...second].filter((id) => !first.has(id)).length).toBeGreaterThanOrEqual(2);
      expect(all('companions').find(({ freedBy }) => freedBy === boss.id).chapters).toHaveLength(3);
    },
  );

  test('meets six archetypes or more, and can begin with any of three loadouts', () => {
    const archetypes = ['chaser', 'archer', 'charger', 'shield', 'swarm', 'summoner'];
    expect(all('enemies').flatMap(({ tags }) => tags)).toEqual(expect.arrayContaining(archetypes));
    expect(new Set(all('loadouts').map(({ combo = player.combo }) => combo.join())).size).toBe(3);
  });

  test('draws on 36 cards or more, and on eight or more for each build', () => {
    expect(all('sacrifices').filter(({ baseWeight }) => baseWeight > 0).length).toBeGreaterThanOrEqual(36);
    for (const tag of ['blade', 'flame', 'wax', 'smoke']) {
      const cards = all('sacrifices').filter(({ tags, baseWeight }) => tags.includes(tag) && baseWeight > 0);
      expect(cards.length, tag).toBeGreaterThanOrEqual(8);
    }
  });

  test('every altar offers three cards, and twelve of them melt the knight', () => {
    const service = new SacrificeService(balance);
    for (let seed = 0; seed < 6; seed++) {
      const state = RunState.create(balance, seed);
      const stream = new RNGService(seed).stream('offers');
      for (let altar = 1; altar < fights.length; altar++) {
        const offer = drawOffer({ service, state, cards: all('sacrifices'), stream });
        expect(offer).toHaveLength(3);
        service.apply(state, offer.find((card) => card.costStructuralLocks.length > 0) ?? offer[seed % 3]);
      }
      expect(state.integrity).toBeLessThan(0.6);
    }
  });

  test('no two cards that lock dodge and block can be held together', () => {
    const locking = (lock) => all('sacrifices').filter(({ costStructuralLocks }) => costStructuralLocks.includes(lock));
    const pairs = locking('no_dodge').flatMap((a) => locking('no_block').map((b) => [a, b]));
    expect(pairs).not.toEqual([]);
    expect(pairs.filter(([a, b]) => !a.bannedWith.includes(b.id) && !b.bannedWith.includes(a.id))).toEqual([]);
  });

  test("every card is a loadout's own, or can be offered by the last altar", () => {
    const given = all('loadouts').flatMap(({ sacrifices }) => sacrifices);
    for (const { id, baseWeight, prerequisiteMinSacrifices } of all('sacrifices')) {
      expect(baseWeight > 0 && prerequisiteMinSacrifices < fights.length - 1, id).toBe(!given.includes(id));
    }
  });
});

describe.each([...all('arenas'), ...descentPack.arenas])('$displayName', ({ tiles, solid }) => {
  const isSolid = (x, y) => solid.includes(tiles[y]?.[x] ?? '#');
  const floor = tiles.flatMap((row, y) => row.split('').flatMap((_, x) => (isSolid(x, y) ? [] : [[x, y]])));
  const AROUND = [
    [1, 0],
    [1, 1],
    [0, 1],
    [-1, 1],
    [-1, 0],
    [-1, -1],
    [0, -1],
    [1, -1],
  ];

  test('has no gap one tile wide, which would trap a big body', () => {
    const squeezes = floor.filter(([x, y]) => {
      const walls = AROUND.map(([dx, dy]) => isSolid(x + dx, y + dy));
      const stretches = walls.filter((wall, i) => wall && !walls[(i + 1) % 8]).length;
      return stretches > 1 || (walls[0] && walls[4]) || (walls[2] && walls[6]);
    });
    expect(squeezes).toEqual([]);
  });

  test('is all one room', () => {
    const reached = new Set([floor[0].join()]);
    for (const tile of reached) {
      const [x, y] = tile.split(',').map(Number);
      for (const [dx, dy] of AROUND) if (!(dx && dy) && !isSolid(x + dx, y + dy)) reached.add(`${x + dx},${y + dy}`);
    }
    expect(reached.size).toBe(floor.length);
  });
});
