// @vitest-environment happy-dom
import * as ex from 'excalibur';
import { expect, test } from 'vitest';
import { card, SANDBOX, testPacks } from '../support/packs.js';
import { addCrate } from './rigid-support.js';
import { startGame } from './support.js';

const fight = (id) => ({ ...SANDBOX, id, spawns: [{ enemy: 'dummy' }] });
const packs = testPacks({
  sacrifices: [card('mild')],
  stages: [fight('first'), { id: 'altar', kind: 'sacrifice' }, fight('second')],
});

/** The knight walks through a fight that ends while he is in full stride, waits at the altar, and walks on. */
async function play(hasCrates) {
  const { scabbard, scene, frames } = await startGame({ plugin: { packs } });
  const attachment = scabbard.attach(scene);
  const { run } = attachment;
  attachment.input = () => ({ move: { x: 1, y: 0.2 } });
  run.startRun(7);
  const { x, y } = run.player;
  const crate = hasCrates && addCrate(scene, { x: x + 24, y });
  const hashes = [];
  const wait = (count) => {
    frames(count);
    hashes.push(run.snapshotHash());
  };
  wait(30);
  const kicked = crate && crate.pos.x - x - 24;
  run.player.push(0, 200);
  for (const enemy of run.liveEnemies) enemy.die();
  wait(2);
  expect(run.phase).toBe('sacrifice');
  if (crate) crate.vel = ex.vec(0, 60);
  const before = crate && crate.pos.y;
  wait(10);
  const slid = crate && crate.pos.y - before;
  run.confirmSacrifice('mild');
  wait(30);
  return { hashes, kicked, slid };
}

test("rigid bodies move in a run's fights and at its altars, and leave its hash alone", async () => {
  const [bare, littered] = [await play(false), await play(true)];
  expect(littered.kicked).toBeGreaterThan(10);
  expect(littered.slid).toBeGreaterThan(5);
  expect(littered.hashes).toEqual(bare.hashes);
});
