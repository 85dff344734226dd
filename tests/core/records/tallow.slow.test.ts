// Tallow's own cards, enemies and bosses, in random mixes. Set MIXES to try more.
import { createRun, RNGService } from 'excalibur-scabbard/core';
import { basePack, tallowPack } from 'excalibur-scabbard/packs';
import { expect, onTestFinished, test } from 'vitest';
import { botInput } from './proving-ground.js';
import { viaJson } from './support.js';

const MIXES = Number(process.env.MIXES ?? 3);

test.each([...Array(MIXES).keys()])('mix %i plays the same whether or not it is restored as it goes', async (seed) => {
  const runs = await Promise.all([0, 1].map(() => createRun({ packs: [basePack, tallowPack] })));
  onTestFinished(() => runs.forEach((run) => run.dispose()));
  const [whole, resumed] = runs;
  const random = new RNGService(seed).stream('mix');
  const pick = (items) => items[random.randiRange(0, items.length - 1)];
  const both = (command) => runs.forEach((run) => run.dispatch(command));
  const { sacrifices, enemies, loadouts, bosses } = whole.registry;

  both({ type: 'start_run', seed, loadoutId: pick([...loadouts.keys()]) });
  for (let i = 0; i < 12; i++) both({ type: 'debug_apply_sacrifice', cardId: pick([...sacrifices.keys()]) });
  const stages = whole.registry.stages.filter(({ kind }) => kind === 'boss');
  const lair = { ...viaJson(whole.snapshot()), stageId: stages[seed % bosses.size].id, phase: 'boss' };
  lair.now.encounter = null;
  for (const run of runs) run.restore(viaJson(lair));
  const { x, y } = whole.boss;
  for (const enemyId of enemies.keys()) both({ type: 'spawn_enemy', x, y, enemyId });

  while (whole.phase === 'boss' && whole.tick < 600) {
    const pressed = random.randf() < 0.03 ? [pick(whole.encounter.actions)] : undefined;
    const input = botInput(whole);
    both({ type: 'step', input: pressed ? { ...input, pressed } : input });
    both({ type: 'debug_heal' });
    if (random.randf() < 0.9) continue;
    const snapshot = viaJson(resumed.snapshot());
    expect(snapshot).toEqual(viaJson(whole.snapshot()));
    resumed.restore(snapshot);
  }
  expect(whole.tally.dealt.length).toBeGreaterThan(0);
  expect(resumed.snapshotHash()).toBe(whole.snapshotHash());
});
