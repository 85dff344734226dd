// @vitest-environment happy-dom
import { Recorder, ReplayPlayer, servicesOf } from 'excalibur-scabbard';
import { expect, test } from 'vitest';
import { botInput, LOADOUT, provingPacks, SEED } from './proving-ground.js';
import { startGame } from '../../engine-plugin/support.js';

test("a run that the plugin stepped at 144 Hz can be watched at 20 Hz on the plugin's own run", async () => {
  const { engine, scabbard, scene, frames } = await startGame({ plugin: { packs: provingPacks() } });
  const { run } = servicesOf(engine);
  const recorder = new Recorder(run);
  const attachment = scabbard.attach(scene);
  attachment.input = () => botInput(run);
  run.startRun(SEED, false, LOADOUT);
  frames(360, 1000 / 144);
  const [ticks, hash] = [run.tick, run.snapshotHash()];

  const player = new ReplayPlayer(recorder.replay(), run);
  attachment.stepper = () => player.update();
  frames(60, 1000 / 20);
  expect(ticks).toBeGreaterThan(140);
  expect([player.tick, player.divergence, run.snapshotHash()]).toEqual([ticks, undefined, hash]);
});
