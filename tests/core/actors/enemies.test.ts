import fc from 'fast-check';
import { BossActor } from 'excalibur-scabbard/core';
import { describe, expect, it } from 'vitest';
import { BRAWLER, CLAW, card, DUMMY, near, SANDBOX, START, startTestRun } from '../../support/packs.js';

const ATTACK = { pressed: ['attack'], aim: 0 };
const ARROW = { id: 'arrow', radius: 2, speed: 300, lifeTicks: 120, maxHits: 1 };
const SHOOT = {
  id: 'shoot',
  windupTicks: 24,
  activeTicks: 1,
  recoveryTicks: 30,
  projectiles: [{ projectile: 'arrow' }],
};
const ARCHER = {
  ...BRAWLER,
  id: 'archer',
  behaviour: 'ranged',
  keepDistance: 150,
  restTicks: 60,
  moves: [{ attack: 'shoot', maxRange: 200 }],
};
const inRoom = (tiles) => ({ arenas: [{ id: 'maze', tiles }], stages: [{ ...SANDBOX, arena: 'maze' }] });

describe('an enemy', () => {
  it('goes through its states in order, each by changeState', async () => {
    const { spawn, until, events } = await startTestRun({
      enemies: [{ ...BRAWLER, id: 'slow', spawnTicks: 5, restTicks: 5 }],
    });
    const enemy = spawn('slow', near(80));
    const seen = [enemy.state];
    const changeState = enemy.changeState.bind(enemy);
    enemy.changeState = (next) => {
      if (next !== enemy.state) seen.push(next);
      changeState(next);
    };
    until(() => events('hit_taken').length > 0 && enemy.state === 'CHASE');
    enemy.die();
    expect(seen).toEqual(['IDLE', 'CHASE', 'WINDUP', 'ATTACK', 'RECOVER', 'CHASE', 'DEAD']);
  });

  it('dies once, and is inert from then on', async () => {
    const { run, spawn, wait, events } = await startTestRun();
    const enemy = spawn('brawler', near(24));
    const deaths = [];
    enemy.on('died', (death) => deaths.push(death));
    wait(CLAW.windupTicks - 1);
    enemy.receiveDamage({ baseDamage: 500, sourceId: 'trap' });
    expect(enemy.receiveDamage({ baseDamage: 500 }).rejected).toBe('dead');
    enemy.die('again');
    enemy.changeState('CHASE');
    wait(60);
    expect(deaths).toEqual([{ actorId: enemy.actorId, sourceId: 'trap' }]);
    expect(events('enemy_died')).toHaveLength(1);
    expect([enemy.state, run.liveEnemies.length, run.state.currentHp]).toEqual(['DEAD', 0, 100]);
  });

  it('is interrupted by a blow that beats its poise, and by no other', async () => {
    const { run, spawn, until, events } = await startTestRun({ enemies: [{ ...BRAWLER, id: 'stout', poise: 1 }] });
    const pair = [spawn('brawler', near(26, -12)), spawn('stout', near(26, 12))];
    run.step(ATTACK);
    until(() => events('hit_dealt').length === 2);
    expect(pair.map((enemy) => enemy.state)).toEqual(['HURT', 'WINDUP']);
  });

  it('is knocked back less, the heavier it is', async () => {
    const flight = async (mass) => {
      const { run, spawn, wait } = await startTestRun({ enemies: [{ ...DUMMY, id: 'sack', mass }] });
      const sack = spawn('sack', near(36));
      run.step(ATTACK);
      wait(60);
      return sack.x - near(36).x;
    };
    const [light, heavy] = [await flight(1), await flight(2)];
    expect(heavy).toBeGreaterThan(2);
    expect(light / heavy).toBeCloseTo(2, 0);
  });

  it('with a shield is safe from the front only', async () => {
    const warden = { ...DUMMY, id: 'warden', turnRate: 0, guard: { arc: 2, damageMultiplier: 0.1 } };
    const { run, spawn, wait } = await startTestRun({ enemies: [warden] });
    const pair = [spawn('warden', near(30, -12)), spawn('warden', near(30, 12))];
    pair[1].face(0);
    run.step(ATTACK);
    wait(30);
    expect(pair.map((enemy) => enemy.currentHp)).toEqual([999, 990]);
  });

  it('finds the player in any room where there is a way', async () => {
    const tile = fc.constantFrom('.', '.', '#');
    const tilesOf = fc.array(fc.string({ unit: tile, minLength: 11, maxLength: 11 }), { minLength: 7, maxLength: 7 });
    await fc.assert(
      fc.asyncProperty(tilesOf, fc.nat(), async (rows, seed) => {
        const tiles = rows.map((row, i) => (i === 3 ? `P${row.slice(1)}` : row));
        const { run, until, events } = await startTestRun(
          {
            arenas: [{ id: 'maze', tiles, spawnClearance: 999 }],
            stages: [{ ...SANDBOX, arena: 'maze', spawns: [{ enemy: 'brawler' }] }],
          },
          { seed },
        );
        until(() => events('hit_taken').length > 0);
        expect(run.state.currentHp).toBeLessThan(100);
      }),
      { seed: 3, numRuns: 40 },
    );
  });

  it('summons up to its limit, and never into a wall', async () => {
    const call = { id: 'call', activeTicks: 1, summons: [{ enemy: 'dummy', count: 4, distance: 70, limit: 6 }] };
    const cantor = { ...DUMMY, id: 'cantor', moves: [{ attack: 'call', maxRange: 999 }] };
    const { run, spawn, wait } = await startTestRun({ attacks: [call], enemies: [cantor] });
    spawn('cantor', { x: 20, y: 20 });
    wait(60);
    expect(run.liveEnemies).toHaveLength(7);
    expect(run.liveEnemies.every(({ x, y }) => x > 0 && y > 0)).toBe(true);
  });

  it("follows a game's own behaviour, with its memory and params", async () => {
    const drift = (enemy) => {
      enemy.memory.ticks = (enemy.memory.ticks ?? 0) + 1;
      enemy.move(enemy.config.params.pace, 0);
    };
    const enemies = [{ ...DUMMY, id: 'leaf', behaviour: 'drift', params: { pace: 60 } }];
    const { spawn, wait } = await startTestRun({ enemies }, { behaviours: { drift } });
    const leaf = spawn('leaf', near(50));
    wait(10);
    expect([leaf.x, leaf.memory.ticks]).toEqual([near(60).x, 10]);
  });

  it('with a behaviour that nobody registered is refused before the run', async () => {
    await expect(startTestRun({ enemies: [{ ...DUMMY, id: 'leaf', behaviour: 'drift' }] })).rejects.toThrow(
      /enemies\.leaf\.behaviour.*melee, ranged, stationary.*"drift"/,
    );
  });

  it('is an elite about once in 400 / imbalance spawns', async () => {
    const { run, wait } = await startTestRun({
      sacrifices: [card('mad', { imbalanceFlat: 100 })],
      stages: [{ ...SANDBOX, spawns: [{ enemy: 'dummy', count: 400 }] }],
    });
    run.debugApplySacrifice('mad');
    wait(1);
    const elites = run.liveEnemies.filter((enemy) => enemy.isElite);
    expect(elites.length).toBeGreaterThan(75);
    expect(elites.length).toBeLessThan(125);
    expect(elites[0].maxHp).toBeCloseTo(2200);
  });
});

describe('projectiles', () => {
  const archery = { projectiles: [ARROW], attacks: [SHOOT], enemies: [ARCHER] };
  const turret = (projectile, volley = {}, attack = {}) => ({
    projectiles: [{ ...ARROW, ...projectile }],
    attacks: [{ ...SHOOT, projectiles: [{ projectile: 'arrow', ...volley }], ...attack }],
    enemies: [{ ...ARCHER, behaviour: 'stationary', restTicks: 9999 }],
  });

  it('come from an archer who keeps its distance', async () => {
    const { spawn, wait, events } = await startTestRun(archery);
    const archer = spawn('archer', near(40));
    wait(400);
    expect(archer.distanceTo(START)).toBeGreaterThan(125);
    expect(events('hit_taken')[0]).toMatchObject({ cause: 'shoot', sourceId: archer.actorId });
    expect(events('projectile_ended')[0].reason).toBe('hit');
  });

  it('are not loosed at a player who is out of sight', async () => {
    const { spawn, wait, events } = await startTestRun({ ...turret({}), ...inRoom(['P.#..', '.....']) });
    expect(() => spawn('archer', { x: 80, y: 16 })).toThrow(/not on open floor/);
    spawn('archer', { x: 140, y: 16 });
    const seer = spawn('archer', { x: 48, y: 48 });
    wait(100);
    expect(events('attack_started')).toMatchObject([{ actorId: seer.actorId }]);
  });

  it('end at a wall when they miss', async () => {
    const { spawn, wait, events, run } = await startTestRun(turret({}));
    spawn('archer', near(150));
    wait(200, { move: { x: 0, y: 1 } });
    expect(events('projectile_ended')).toMatchObject([{ reason: 'wall' }]);
    expect([run.state.currentHp, run.encounter.projectiles.length]).toEqual([100, 0]);
  });

  it('home in on a player who steps aside', async () => {
    const { spawn, wait, events } = await startTestRun(turret({ turnRate: 8 }));
    spawn('archer', near(150));
    wait(40, { move: { x: 0, y: 1 } });
    wait(100);
    expect(events('hit_taken')).toHaveLength(1);
  });

  it('as a zone, wait under the player and then hit once a period', async () => {
    const zone = { speed: 0, radius: 20, armTicks: 30, lifeTicks: 150, repeatTicks: 50, maxHits: undefined };
    const { spawn, wait, events } = await startTestRun(turret(zone, { at: 'target' }));
    spawn('archer', near(150));
    wait(300);
    const launch = events('projectile_launched')[0];
    expect(launch).toMatchObject(START);
    expect(events('hit_taken').map(({ tick }) => tick - launch.tick)).toEqual([30, 80, 130]);
  });

  it('that give no grace hit as often as they repeat', async () => {
    const hitsOf = async (givesGrace) => {
      const pool = { speed: 0, radius: 20, lifeTicks: 30, repeatTicks: 10, maxHits: undefined, givesGrace };
      const { spawn, wait, events } = await startTestRun(turret(pool, { at: 'target' }));
      spawn('archer', near(150));
      wait(100);
      return events('hit_taken').length;
    };
    expect([await hitsOf(true), await hitsOf(false)]).toEqual([1, 3]);
  });

  it('fire each repeat of a volley once, however short the attack', async () => {
    for (const activeTicks of [1, 7, 40]) {
      const { spawn, wait, events } = await startTestRun(
        turret({}, { count: 3, spread: 1, repeats: 5 }, { activeTicks }),
      );
      spawn('archer', near(150));
      wait(100);
      expect(events('projectile_launched')).toHaveLength(15);
    }
  });

  it('burst from the dead', async () => {
    const bloat = { ...DUMMY, id: 'bloat', attack: 22, onDeath: { projectiles: [{ projectile: 'arrow' }] } };
    const { run, spawn, wait } = await startTestRun({ projectiles: [ARROW], enemies: [bloat] });
    spawn('bloat', near(60)).die();
    wait(30);
    expect(run.state.currentHp).toBeCloseTo(80);
  });
});

describe('a boss', () => {
  const feints = ['a', 'b', 'c', 'd', 'roar'].map((id) => ({ id, windupTicks: 2, activeTicks: 1 }));
  const move = (attack, rest = {}) => ({ attack, maxRange: 999, ...rest });
  const bossRun = (phases) =>
    startTestRun({
      attacks: feints,
      bosses: [{ ...DUMMY, id: 'lord', phases }],
      stages: [{ id: 'lair', kind: 'boss', arena: 'hall', boss: 'lord' }],
    });
  const used = (events) => events('attack_started').map(({ attackId }) => attackId);

  it('varies its moves, and keeps to their ranges, cooldowns and follow-ups', async () => {
    const moves = [
      move('a'),
      move('b', { followUps: ['roar'] }),
      move('c', { cooldownTicks: 9999 }),
      move('d', { maxRange: 10 }),
    ];
    const { run, wait, events } = await bossRun([{ moves }]);
    wait(300);
    const order = used(events).join(' ');
    expect(run.boss).toBeInstanceOf(BossActor);
    expect(order).toMatch(/a b roar/);
    expect(order).not.toMatch(/\bd\b|\ba a\b|b [abc]|c.*c/);
  });

  it('changes phase once, with an opener and a grace, and its death wins the run', async () => {
    const { run, wait, events } = await bossRun([
      { moves: [move('a')] },
      { hpAtMost: 0.5, opener: 'roar', invulnerableTicks: 10, moves: [move('b')] },
    ]);
    wait(10);
    run.boss.receiveDamage({ baseDamage: 500 });
    wait(5);
    expect(run.boss.receiveDamage({ baseDamage: 500 }).rejected).toBe('invulnerable');
    run.boss.health.heal(500);
    wait(20);
    expect(used(events).join(' ')).toMatch(/^(a )+roar( b)+$/);
    expect(events('boss_phase_changed')).toMatchObject([{ phase: 1 }]);
    run.spawnEnemyAt(near(-99), 'dummy');
    run.boss.die();
    wait(1);
    expect([run.phase, run.state.runStatus, events('boss_died').length]).toEqual(['result', 'victory', 1]);
  });
});
