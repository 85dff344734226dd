import { Recorder, SyncTest, verifyReplay } from 'excalibur-scabbard/core';
import { expect, test } from 'vitest';
import { botMove, LOADOUT, provingPacks, SEED } from './proving-ground.js';
import { atTick, newRun, playedRun } from './support.js';

/** The first desync in a second of a fight against one enemy that has this behaviour. */
async function desyncOf(behaviour) {
  const packs = provingPacks((pack) => {
    pack.enemies[0].behaviour = 'suspect';
    pack.stages[0].spawns = [{ enemy: 'mite' }];
  });
  const run = await newRun({ packs, behaviours: { suspect: behaviour } });
  const sync = new SyncTest(run);
  run.startRun(SEED);
  while (run.tick < 60) {
    run.step();
    const hash = run.snapshotHash();
    const desync = sync.check();
    expect(run.snapshotHash()).toBe(hash);
    if (desync) return desync;
  }
  return undefined;
}

test('a counter in a closure is caught, and the field is named', async () => {
  let calls = 0;
  const desync = await desyncOf((enemy) => enemy.move(++calls, 0));
  const path = 'now.encounter.fight.enemies[0].fighter.x';
  expect(desync).toMatchObject({ tick: 2, fields: [{ path, actorId: 'mite#1' }] });
  expect(desync.message).toContain(
    `${path} (mite#1) was ${String(desync.fields[0].first)}, then ${String(desync.fields[0].second)}`,
  );
});

test('notes kept beside the enemy are caught', async () => {
  const ages = new WeakMap();
  const desync = await desyncOf((enemy) => {
    ages.set(enemy, (ages.get(enemy) ?? 0) + 1);
    enemy.move(0, ages.get(enemy));
  });
  expect(desync.fields[0].path).toBe('now.encounter.fight.enemies[0].fighter.y');
});

test('memory that JSON cannot hold is caught', async () => {
  const desync = await desyncOf(({ memory }) => {
    memory.nearest ??= Infinity;
    memory.isFirst = memory.nearest === Infinity && memory.isFirst === undefined;
    memory.seen = memory.seen instanceof Set || !memory.seen ? new Set() : 'lost';
  });
  expect(desync.fields[0]).toMatchObject({ path: expect.stringMatching(/memory\.seen$/), second: 'lost' });
});

test('a behaviour that keeps its notes in memory passes', async () => {
  const desync = await desyncOf((enemy) => {
    enemy.memory.age = (enemy.memory.age ?? 0) + 1;
    enemy.move(enemy.memory.age, enemy.random.randf());
  });
  expect(desync).toBeUndefined();
});

test('anything but a run is refused', () => {
  expect(() => new SyncTest({})).toThrow('must be a RunCoordinator');
});

test('a change that bypasses dispatch is caught', async () => {
  const { run } = await playedRun(atTick(20));
  const sync = new SyncTest(run);
  run.liveEnemies[0].die();
  run.step();
  expect(sync.check().fields.map(({ path }) => path)).toContain('now.encounter.fight.enemies.length');
});

test('checking changes neither the events nor the recording, also when it is done only now and then', async () => {
  const [plain, checked] = [await newRun(), await newRun()];
  const [recorder, sync] = [new Recorder(checked), new SyncTest(checked, { ticks: 3 })];
  const logs = [plain, checked].map((run) => {
    const log = [];
    run.events.onAny((event) => log.push(event));
    run.startRun(SEED, false, LOADOUT);
    while (run.tick < 200) {
      botMove(run);
      if (run === checked && run.tick % 7 === 0) expect(sync.check()).toBeUndefined();
    }
    return log;
  });
  expect(logs[1]).toEqual(logs[0]);
  expect(verifyReplay(recorder.replay(), plain)).toMatchObject({ verdict: 'verified', ticks: 200 });
});
