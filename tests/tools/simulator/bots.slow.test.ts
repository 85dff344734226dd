import { createRun } from 'excalibur-scabbard/core';
import { basePack, tallowPack } from 'excalibur-scabbard/packs';
import { afterAll, describe, expect, test } from 'vitest';
import { createBot, playRun, SKILL_NAMES } from '../../../tools/simulator/bots/index.js';
import tuning from '../../../tools/simulator/bots/tuning.json' with { type: 'json' };

const card = (id, fields) => ({ id, displayName: id, strength: 1, roles: ['CONTINUATION'], ...fields });
const triangle = [
  { x: 0, y: -12 },
  { x: 36, y: 0 },
  { x: 0, y: 12 },
];

/** Nothing of Tallow's: a maze to cross, a polygon to dodge, and a knight who can only shoot. */
const otherGame = {
  manifest: { id: 'other', version: '1.0.0', dependencies: ['base'] },
  attacks: [
    {
      id: 'peck',
      windupTicks: 40,
      activeTicks: 4,
      recoveryTicks: 30,
      boxes: [{ shape: { kind: 'polygon', points: triangle } }],
    },
    { id: 'shoot', windupTicks: 6, activeTicks: 1, recoveryTicks: 12, projectiles: [{ projectile: 'pellet' }] },
  ],
  projectiles: [{ id: 'pellet', radius: 4, speed: 400, lifeTicks: 30, maxHits: 1 }],
  loadouts: [{ id: 'gunner', displayName: 'Gunner', combo: ['shoot'], heavyAttack: 'shoot' }],
  enemies: [
    {
      id: 'hen',
      displayName: 'Hen',
      maxHp: 60,
      attack: 5,
      speed: 60,
      radius: 8,
      poise: 9,
      moves: [{ attack: 'peck', maxRange: 30 }],
    },
    { id: 'egg', displayName: 'Egg', behaviour: 'stationary', maxHp: 10, radius: 8 },
  ],
  sacrifices: [
    card('big', { costMaxHpMultiplier: 0.3, rewardAdditive: 0.6 }),
    card('fair', { costMaxHpMultiplier: 0.95, rewardAdditive: 0.5 }),
    card('small', { costMaxHpMultiplier: 0.99, rewardAdditive: 0.01, tags: ['tiny'] }),
  ],
  arenas: [{ id: 'maze', tiles: ['P.#....', '..#.#..', '..#.#..', '....#..'], spawnClearance: 170 }],
  stages: [
    { kind: 'sacrifice', id: 'shrine' },
    {
      kind: 'wave',
      id: 'coop',
      arena: 'maze',
      spawns: [
        { enemy: 'egg', count: 2 },
        { enemy: 'hen', count: 2, liveAtMost: 0 },
      ],
    },
  ],
};

const runOf = (pack) => createRun({ packs: [basePack, pack] });
const [other, tallow, twin] = [await runOf(otherGame), await runOf(tallowPack), await runOf(tallowPack)];
afterAll(() => [other, tallow, twin].forEach((run) => run.dispose()));

describe('on packs that they have never met', () => {
  test.each(SKILL_NAMES)('the %s bot finds its way and wins, with a blade or a gun', (skill) => {
    for (const loadoutId of [undefined, 'gunner']) {
      for (const seed of [1, 2]) {
        const result = playRun(other, createBot({ skill, cards: 'cautious', seed }), {
          seed,
          loadoutId,
          tickLimit: 6000,
        });
        expect(result).toMatchObject({ outcome: 'victory', stageId: 'coop', ticks: other.tick });
      }
    }
  });

  test('a bot walks past its ally to the foe', async () => {
    const enemies = [...otherGame.enemies, { ...otherGame.enemies[1], id: 'chick', team: 'player' }];
    const stages = otherGame.stages.map((stage) =>
      stage.kind === 'wave' ? { ...stage, spawns: [{ enemy: 'chick', count: 6 }, ...stage.spawns] } : stage,
    );
    const run = await runOf({ ...otherGame, enemies, stages });
    const { outcome } = playRun(run, createBot({ cards: 'cautious', seed: 1 }), { seed: 1, tickLimit: 6000 });
    run.dispose();
    expect(outcome).toBe('victory');
  });

  test.each([
    ['greedy', 'big'],
    ['balanced', 'fair'],
    ['cautious', 'small'],
    ['build:tiny', 'small'],
    ['build:absent', 'fair'],
  ])('the %s strategy takes the %s card', (cards, taken) => {
    const { altars } = playRun(other, createBot({ cards, seed: 1 }), { seed: 1, tickLimit: 1 });
    expect(altars).toEqual([{ offered: expect.arrayContaining(['big', 'fair', 'small']), taken }]);
  });

  test('the random strategy takes any card', () => {
    other.startRun(1);
    const taken = Array.from({ length: 30 }, (_, seed) => createBot({ cards: 'random', seed }).chooseCard(other));
    expect(new Set(taken).size).toBe(3);
  });

  test.each(SKILL_NAMES)('the %s bot does not react to a wind-up sooner than a person could', (skill) => {
    const soonest = Math.floor(tuning.skills[skill].reactionTicks * (1 - tuning.sight.reactionSpread));
    const movesBeside = (seed, isWindingUp) => {
      other.startRun(seed);
      other.confirmSacrifice('small');
      other.spawnEnemyAt({ x: other.player.x, y: other.player.y + 20 }, 'hen');
      const hen = other.liveEnemies[0];
      const bot = createBot({ skill, seed });
      if (isWindingUp) hen.startAttack('peck');
      else hen.acquireTarget(undefined);
      // The knight is kept still, so that both runs show the bot the same room but for the wind-up.
      return Array.from({ length: 40 }, () => {
        const { move, held } = bot.input(other);
        other.step();
        return JSON.stringify({ move, held });
      });
    };
    const reactions = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => {
      const calm = movesBeside(seed, false);
      return movesBeside(seed, true).findIndex((move, tick) => move !== calm[tick]);
    });
    const seen = reactions.filter((tick) => tick >= 0);
    expect(seen).not.toEqual([]);
    expect(Math.min(...seen)).toBeGreaterThanOrEqual(soonest);
  });
});

describe('playRun', () => {
  test('stops at the tick limit, and can take the run up again', () => {
    const bot = createBot({ cards: 'cautious', seed: 1 });
    expect(playRun(other, bot, { seed: 1, tickLimit: 50 })).toMatchObject({ outcome: 'timeout', ticks: 50 });
    expect(playRun(other, bot).outcome).toBe('victory');
  });

  test('names what is wrong with its options or the run', async () => {
    const bot = createBot({ seed: 1 });
    const unstarted = await runOf(otherGame);
    expect(() => playRun(unstarted, bot)).toThrow(/the run is in boot/);
    expect(() => bot.chooseCard(unstarted)).toThrow(/No card is on offer/);
    expect(() => playRun(other, bot, { seed: 1, tickLimit: Number.NaN })).toThrow(/tickLimit/);
    expect(() => createBot({ skill: 'godlike', seed: 1 })).toThrow(/weak, middling, strong.*"godlike"/);
    expect(() => createBot({ cards: 'build:', seed: 1 })).toThrow(/build:TAG/);
    expect(() => createBot({ cards: 'toString', seed: 1 })).toThrow(/"toString"/);
    unstarted.dispose();
  });
});

describe('in Tallow', () => {
  test('a bot plays a whole run, through every enemy, phase and room, and it melts the knight', () => {
    const [met, phases, rooms] = [new Set(), new Set(), new Set()];
    let [elites, crowd] = [0, 0];
    tallow.events.on('enemy_spawned', ({ enemyId, isElite }) => (met.add(enemyId), (elites += Number(isElite))));
    tallow.events.on('boss_phase_changed', ({ bossId }) => phases.add(bossId));

    const { outcome } = playRun(tallow, createBot({ skill: 'strong', cards: 'greedy', seed: 7 }), {
      seed: 7,
      onStep({ liveEnemies, stage, state }) {
        // So that the test does not rest on a lucky seed.
        if (state.hpRatio < 0.7) tallow.debugHeal();
        crowd = Math.max(crowd, liveEnemies.length);
        rooms.add(stage.id);
      },
    });
    tallow.events.removeAllListeners();

    expect(outcome).toBe('victory');
    const { enemies, bosses, stages } = tallow.registry;
    expect([met.size, phases.size, rooms.size]).toEqual([enemies.size + bosses.size, bosses.size, stages.length]);
    expect(elites).toBeGreaterThan(0);
    expect(crowd).toBeGreaterThanOrEqual(200);
    expect(tallow.state.integrity).toBeLessThan(0.6);
  });

  test('two bots with one seed play alike, and their inputs alone give the same hash on every tick', () => {
    const [steps, again] = [[], []];
    const playBoss = (run, record) => {
      run.on('dispatched', record);
      run.startRun(3);
      run.beginBoss();
      const { stageId } = playRun(run, createBot({ seed: 3 }), { tickLimit: 400 });
      run.off('dispatched', record);
      expect(stageId).toBe('open_grave');
    };
    playBoss(tallow, ({ command }) => steps.push({ command, hash: tallow.snapshotHash() }));
    playBoss(twin, ({ command }) => again.push(command));
    expect(again).toEqual(steps.map(({ command }) => command));
    expect(steps.findIndex(({ command, hash }) => !twin.dispatch(command).ok || twin.snapshotHash() !== hash)).toBe(-1);
  });

  const towardNearest = ({ player, liveEnemies, encounter }) => {
    const [enemy] = liveEnemies.toSorted((a, b) => a.distanceTo(player) - b.distanceTo(player));
    if (!enemy) return {};
    const { x, y } = encounter.pathfinder.waypoint(player, enemy);
    return { move: { x: x - player.x, y: y - player.y }, aim: Math.atan2(enemy.y - player.y, enemy.x - player.x) };
  };
  const { chooseCard } = createBot({ cards: 'balanced', seed: 0 });
  const masher = (run) => ({ ...towardNearest(run), pressed: ['attack'] });

  test.each([
    ['standing still', (run) => (run.stage.id === 'threshold' ? masher(run) : undefined)],
    [
      'mashing attack on the spot',
      (run) => (run.stage.id === 'threshold' ? masher(run) : { ...masher(run), move: undefined }),
    ],
    ['running at the nearest enemy and mashing attack', masher],
  ])('%s loses', (_, input) => {
    for (const [seed, loadoutId] of [...tallow.registry.loadouts.keys()].entries()) {
      expect(playRun(tallow, { input, chooseCard }, { seed, loadoutId }).outcome).toBe('defeat');
    }
  });
});
