import { createRun, Recorder, verifyReplay } from 'excalibur-scabbard/core';
import { basePack, descentPack, tallowPack } from 'excalibur-scabbard/packs';
import { expect, onTestFinished, test } from 'vitest';
import { createBot, playRun } from '../../tools/simulator/bots/index.js';
import { seedOfRun } from '../../tools/simulator/sweep.js';

async function open() {
  const run = await createRun({ packs: [basePack, tallowPack, descentPack] });
  onTestFinished(() => run.dispose());
  return run;
}

test('ten seeds give at least seven different first floors, even through the first doors', async () => {
  const run = await open();
  const floors = Array.from({ length: 10 }, (_, seed) => {
    const rooms = [];
    run.startRun(seed);
    while (run.stage.floor === 1) {
      if (run.phase === 'sacrifice') run.confirmSacrifice(run.offeredSacrifice);
      if (rooms.at(-1) !== run.encounter.layout.id && run.stage.floor === 1) rooms.push(run.encounter.layout.id);
      for (const enemy of run.liveEnemies) if (!enemy.isNeutral) enemy.die();
      run.debugHeal();
      run.step();
    }
    expect(rooms).toHaveLength(5);
    return rooms.join();
  });
  expect(new Set(floors).size).toBeGreaterThanOrEqual(7);
});

/** All that a run meets, with the same choices at each altar. Summons are left out, since a fight decides them. */
async function meetings(seed, fight) {
  const run = await open();
  const met = [];
  const summonable = new Set(['moth', 'descent_wickling', 'descent_votive']);
  run.events.on('enemy_spawned', ({ enemyId, isElite }) => {
    if (run.phase === 'wave' && !summonable.has(enemyId)) met.push(`${enemyId}${isElite ? ' (elite)' : ''}`);
  });
  run.events.on('stage_started', () => met.push(run.encounter.layout.id));
  run.startRun(seed, false, { rankId: 'midnight' });
  for (let altar = 0; run.phase !== 'result'; ) {
    if (run.phase === 'sacrifice') {
      expect([run.doors.length, run.offeredSacrifices.length]).toEqual([2, 3]);
      met.push([...run.doors, ...run.offeredSacrifices].map(({ id }) => id).join());
      run.chooseDoor(run.doors[altar % 2]);
      run.confirmSacrifice(run.offeredSacrifices[altar++ % 3]);
    }
    run.debugHeal();
    fight(run);
  }
  expect(run.state.runStatus).toBe('victory');
  return met;
}

test('one seed and the same choices give the same rooms, enemies and offers in any fights', async () => {
  const seed = 2;
  const bot = createBot({ skill: 'strong', seed });
  const fought = await meetings(seed, (run) => run.step(bot.input(run)));
  const skipped = await meetings(seed, (run) => {
    for (const enemy of run.liveEnemies) if (!enemy.isNeutral) enemy.die();
    run.step();
  });
  expect(fought.length).toBeGreaterThan(150);
  expect(skipped).toEqual(fought);
});

test('a run among traps and allies replays, and goes on from a snapshot to the same hash', async () => {
  const [run, copy] = [await open(), await open()];
  const recorder = new Recorder(run);
  const bot = createBot({ skill: 'strong', seed: 3, door: 'traps' });
  const seen = new Set();
  run.startRun(3, false, { rankId: 'nightfall' });
  playRun(run, bot, { tickLimit: 9000 });
  expect(verifyReplay(recorder.replay(), copy)).toMatchObject({ verdict: 'verified', isUnassisted: true });

  for (const card of ['descent_votive_offering', 'descent_lost_wax', 'descent_glint']) run.debugApplySacrifice(card);
  for (const id of ['descent_spikes', 'descent_vent', 'descent_barrel']) run.spawnEnemyAt(run.player, id);
  run.events.on('enemy_spawned', ({ enemyId }) => seen.add(enemyId));
  for (let stretch = 0; stretch < 40; stretch++) {
    copy.restore(JSON.parse(JSON.stringify(run.snapshot())));
    const follow = ({ command }) => copy.dispatch(command);
    run.on('dispatched', follow);
    playRun(run, bot, { tickLimit: run.tick + 67 });
    run.off('dispatched', follow);
    expect(copy.snapshotHash()).toBe(run.snapshotHash());
  }
  expect([...seen]).toContain('descent_votive');
});

// The first runs of the sweeps in docs/balancing.md. So few can only show that the bands have not been left far behind.
test.for([
  ['weak', 4, 0, 0.1],
  ['middling', 8, 0.25, 0.55],
  ['strong', 4, 0.7, 1],
] as const)(
  'at the first rank, the %s bot stays in its band',
  { timeout: 600_000 },
  async ([skill, runs, low, high]) => {
    const run = await open();
    const seeds = Array.from({ length: runs }, (_, i) => seedOfRun(1, i));
    const outcomes = seeds.map((seed) => playRun(run, createBot({ skill, seed }), { seed }).outcome);
    const winRate = outcomes.filter((outcome) => outcome === 'victory').length / runs;
    expect(outcomes).not.toContain('timeout');
    expect(winRate).toBeGreaterThanOrEqual(low);
    expect(winRate).toBeLessThanOrEqual(high);
  },
);

test('a bot gets further at the first rank than at the third, and further there than at the last', async () => {
  const run = await open();
  const [first, third, last] = ['dusk', 'midnight', 'no_dawn'].map((rankId) => {
    const ends = [1, 2, 3, 4, 5].map((seed) => playRun(run, createBot({ skill: 'weak', seed }), { seed, rankId }));
    return ends.reduce((sum, { altars }) => sum + altars.length, 0);
  });
  expect(first).toBeGreaterThan(third);
  expect(third).toBeGreaterThan(last);
}, 300_000);
