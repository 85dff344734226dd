import { parseReplay, Recorder, ReplayPlayer, RULES_VERSION, verifyReplay } from 'excalibur-scabbard/core';
import { describe, expect, test } from 'vitest';
import { card, DUMMY, HALL, SANDBOX, startTestRun } from '../../support/packs.js';
import { botMove, LOADOUT, pinnedName, playUntil, provingPacks, SEED } from './proving-ground.js';
import { codesOf, fixture, newFolder, newRun, resealed } from './support.js';

const pinned = (version) => parseReplay(fixture(pinnedName(version)));

test('two versions play side by side in one process, each to its own hash', async () => {
  const runs = [await newRun(), await newRun()];
  for (const [i, run] of runs.entries()) run.startRun(SEED, false, { ...LOADOUT, rulesVersion: i + 1 });
  while (runs.some(({ phase }) => phase !== 'result')) for (const run of runs) if (run.phase !== 'result') botMove(run);
  expect(runs.map((run) => run.snapshotHash())).toEqual([pinned(1).hash, pinned(2).hash]);
  expect(runs[0].tick).not.toBe(runs[1].tick);
});

test('a new run or a restart takes the newest rules, also after an old replay', async () => {
  const run = await newRun();
  const player = new ReplayPlayer(pinned(1), run);
  player.seek(300);
  player.seek(130);
  expect([run.rulesVersion, player.divergence]).toEqual([1, undefined]);
  run.restartRun();
  expect(run.rulesVersion).toBe(RULES_VERSION);
});

test('an old save keeps its rules through further saves, and ends with one whole replay of them', async () => {
  const folder = newFolder();
  folder.put(fixture('save-v1.json'));
  const resume = async () => {
    const run = await newRun();
    const [slot, recorder] = [folder.slot(run), new Recorder(run)];
    expect([codesOf(await slot.load()), slot.resume(run, recorder)]).toEqual([[], { ok: true, notices: [] }]);
    return { run, slot, recorder };
  };
  const first = await resume();
  botMove(first.run);
  await first.slot.save({ run: first.run, recorder: first.recorder });
  await first.slot.save({ profile: { wins: 4 } });
  expect(JSON.parse(folder.text()).rulesVersion).toBe(1);

  const { run, recorder } = await resume();
  playUntil(run);
  expect(recorder.replay()).toMatchObject({ rulesVersion: 1, start: null, hash: pinned(1).hash, head: pinned(1).head });
});

test('an old save keeps its rules when the packs have changed', async () => {
  const [run, folder] = [await newRun({ packs: provingPacks((pack) => pack.enemies[0].speed++) }), newFolder()];
  folder.put(fixture('save-v1.json'));
  const slot = folder.slot(run);
  expect(codesOf(await slot.load())).toEqual(['packs_changed', 'stage_restarted']);
  slot.resume(run);
  expect(run.rulesVersion).toBe(1);
});

test('a replay cannot claim other rules than it was played by', async () => {
  const claimed = resealed({ ...pinned(1), rulesVersion: 2 });
  expect(verifyReplay(claimed, await newRun()).verdict).toBe('diverged');
});

test('rules that do not exist are refused, and the run is as it was', async () => {
  const { run } = await startTestRun();
  const [hash, rulesVersion] = [run.snapshotHash(), RULES_VERSION + 1];
  expect(() => run.startRun(1, false, { rulesVersion })).toThrow(/rulesVersion/);
  expect(() => run.restore({ ...run.snapshot(), rulesVersion })).toThrow(
    expect.objectContaining({ code: 'NEWER_FORMAT' }),
  );
  expect(run.snapshotHash()).toBe(hash);
});

describe('the enemies and elites of a seed', () => {
  const enemies = [0, 1, 2, 3].map((i) => ({ ...DUMMY, id: `e${i}`, pools: { crypt: 1 } }));
  const spawns = [{ pool: 'crypt', count: 12, everyTicks: 10 }];
  const content = {
    enemies,
    arenas: [{ ...HALL, id: 'nave', spawnClearance: 300 }],
    bosses: [{ ...DUMMY, id: 'lord', phases: [{ moves: [{ attack: 'claw', maxRange: 0 }] }] }],
    sacrifices: [card('greed', { imbalanceFlat: 200 })],
    loadouts: [{ id: 'greedy', displayName: 'Greedy', sacrifices: ['greed'] }],
    stages: [
      { id: 'lair', kind: 'boss', arena: 'hall', boss: 'lord', spawns },
      { ...SANDBOX, arena: 'nave', spawns },
    ],
  };

  async function waveOf(rulesVersion, { move, bossTicks }) {
    const { run, wait, events } = await startTestRun(content);
    run.startRun(2, false, { loadoutId: 'greedy', rulesVersion });
    wait(bossTicks, { move });
    run.boss.die();
    wait(130, { move });
    const spawned = events('enemy_spawned').filter(({ stageId }) => stageId === 'sandbox');
    expect(spawned).toHaveLength(12);
    return spawned.map(({ enemyId, isElite }) => `${enemyId}${isElite ? '!' : ''}`);
  }

  test.each([
    ['the player moves', { move: { x: -1, y: 0.5 }, bossTicks: 130 }],
    ['soon the boss dies', { bossTicks: 25 }],
  ])('do not depend on how %s, as they did under rules 1', async (_, other) => {
    const still = { bossTicks: 130 };
    expect(await waveOf(2, other)).toEqual(await waveOf(2, still));
    expect(await waveOf(1, other)).not.toEqual(await waveOf(1, still));
  });
});
