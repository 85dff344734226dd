import { describe, expect, it } from 'vitest';
import { BRAWLER, DUMMY, near, SANDBOX, startTestRun } from '../../support/packs.js';

describe('an enemy too wide for a corridor', () => {
  const tiles = ['.....###########', '.....###########', '..P.............', '.....###########', '.....###########'];
  const OGRE = { ...DUMMY, id: 'ogre', radius: 30 };
  const inCellar = (spawns) => ({
    arenas: [{ id: 'cellar', tiles }],
    enemies: [OGRE, { ...DUMMY, id: 'egg', onDeath: { summons: [{ enemy: 'ogre', limit: 9 }] } }],
    stages: [{ ...SANDBOX, arena: 'cellar', spawns }],
  });
  const isInChamber = ({ x, y }) => x > 0 && x < 160 && y > 0 && y < 160;

  it('comes with its wave where there is room, and is not squeezed out through the wall', async () => {
    const { run, wait } = await startTestRun(inCellar([{ enemy: 'ogre' }]));
    for (let seed = 0; seed < 20; seed++) {
      run.startRun(seed);
      wait(2);
      expect(isInChamber(run.liveEnemies[0]), `seed ${seed}`).toBe(true);
    }
  });

  it('is summoned where there is room', async () => {
    const { run, spawn, wait } = await startTestRun(inCellar(SANDBOX.spawns));
    spawn('egg', { x: 450, y: 80 }).die();
    wait(2);
    expect(run.liveEnemies.map(isInChamber)).toEqual([true]);
  });
});

it('a pool is drawn from by weight', async () => {
  const enemies = [1, 0, 3].map((weight, i) => ({ ...DUMMY, id: `e${i}`, radius: 1, pools: { crypt: weight } }));
  const { run } = await startTestRun({ enemies, stages: [{ ...SANDBOX, spawns: [{ pool: 'crypt', count: 400 }] }] });
  run.step();
  const shares = enemies.map(({ id }) => run.liveEnemies.filter(({ enemyId }) => enemyId === id).length / 400);
  expect(shares).toEqual([expect.closeTo(0.25, 1), 0, expect.closeTo(0.75, 1)]);
});

it("a summon's limit counts the living, through deaths and a restore", async () => {
  const egg = { ...DUMMY, id: 'egg', onDeath: { summons: [{ enemy: 'dummy', count: 3, distance: 30, limit: 4 }] } };
  const { run, spawn } = await startTestRun({ enemies: [egg] });
  spawn('egg', near(90)).die();
  run.restore(run.snapshot());
  run.liveEnemies[0].die();
  spawn('egg', near(-90)).die();
  expect(run.liveEnemies).toHaveLength(4);
});

describe('a boss', () => {
  const phase = { moves: BRAWLER.moves, opener: 'claw', invulnerableTicks: 30 };
  const lair = (boss) => ({
    bosses: [{ ...DUMMY, id: 'lord', spawnTicks: 40, ...boss }],
    arenas: [{ id: 'cell', tiles: ['.....', '.PB..', '.....'] }],
    stages: [{ id: 'lair', kind: 'boss', arena: 'cell', boss: 'lord' }],
  });
  const openers = ({ events }) => events('attack_started').filter(({ actorId }) => actorId !== 'player');

  it('that is struck as it wakes still opens its first phase, and a restore changes nothing', async () => {
    const phases = [{ ...phase, moves: [{ attack: 'claw', maxRange: 0 }], behaviour: 'melee' }];
    const t = await startTestRun(lair({ poise: 0, hurtTicks: 5, speed: 30, phases }));
    t.run.step({ pressed: ['attack'], aim: 0 });
    t.wait(60);
    const saved = t.run.snapshot();
    t.wait(60);
    const hash = t.run.snapshotHash();
    expect([t.events('hit_dealt').length, openers(t).length]).toEqual([1, 1]);
    t.run.restore(saved);
    t.wait(60);
    expect(t.run.snapshotHash()).toBe(hash);
  });

  it('whose behaviour pauses in IDLE does not get its opener and its grace again', async () => {
    const behaviours = { pause: (enemy) => enemy.changeState('IDLE') };
    const t = await startTestRun(lair({ behaviour: 'pause', phases: [phase] }), { behaviours });
    t.wait(300);
    expect(openers(t)).toHaveLength(1);
  });
});
