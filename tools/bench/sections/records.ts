import { createRun, Recorder, TICK_RATE, verifyReplay } from 'excalibur-scabbard/core';
import { basePack, tallowPack } from 'excalibur-scabbard/packs';
import { createBot, playRun } from '../../simulator/bots/index.js';
import { ArenaHorde } from '../arena/arena-horde.js';
import { type Build, THIS_BUILD } from '../builds.js';
import { formatNumber } from '../report/markdown.js';
import type { Row, Section } from '../section.js';
import { interleave, Timings } from '../timing.js';

const ENEMIES = 1000;
const SNAPSHOTS = 120;
const TICKS_BETWEEN_SNAPSHOTS = 5;
const VERIFICATIONS = 3;
const SEED = 1;

async function timeSnapshots(build: Build) {
  const arena = await ArenaHorde.start(ENEMIES, build);
  const { run } = arena;
  const [both, hashes] = [new Timings(), new Timings()];
  let tick = 0;
  const measure = () => {
    for (let i = 0; i < TICKS_BETWEEN_SNAPSHOTS; i++) arena.tick(++tick);
    both.time(() => run.restore(run.snapshot()));
    hashes.time(() => run.snapshotHash());
  };
  return { run, both, hashes, measure };
}

async function measureSnapshots(release: Build | undefined): Promise<Row[]> {
  const [own, released] = [await timeSnapshots(THIS_BUILD), release && (await timeSnapshots(release))];
  // In long turns, so that each build pays for collecting its own garbage.
  interleave(SNAPSHOTS, released ? [own.measure, released.measure] : [own.measure]);
  const size = `${formatNumber(JSON.stringify(own.run.snapshot()).length / 1000)} kB as JSON`;
  for (const each of [own, released]) each?.run.dispose();
  const figures = (key: 'both' | 'hashes') => ({
    p50: own[key].p50,
    gain: released && released[key].p50 / own[key].p50,
  });
  return [
    { name: 'Snapshot plus restore, 1,000 enemies', ...figures('both'), note: size },
    { name: 'Snapshot hash, 1,000 enemies', ...figures('hashes') },
  ];
}

async function measureReplay(): Promise<Row> {
  const run = await createRun({ packs: [basePack, tallowPack] });
  const recorder = new Recorder(run);
  playRun(run, createBot({ skill: 'strong', seed: SEED }), { seed: SEED });
  const replay = recorder.replay()!;
  run.dispose();

  const judge = await createRun({ packs: [basePack, tallowPack] });
  const timings = new Timings();
  for (let round = 0; round < VERIFICATIONS; round++) {
    const { verdict, message } = timings.time(() => verifyReplay(replay, judge));
    if (verdict !== 'verified') throw new Error(`The benchmark's replay did not verify: ${message}`);
  }
  judge.dispose();
  const seconds = replay.ticks / TICK_RATE;
  const speed = formatNumber((1000 * seconds) / timings.p50);
  const size = formatNumber(JSON.stringify(replay).length / 1000);
  return {
    name: `Verifying a bot's run of Tallow, ${formatNumber(seconds / 60, 1)} minutes long`,
    p50: timings.p50,
    note: `${speed} times real time; ${size} kB as JSON`,
  };
}

export const recordsSection: Section = async ({ release, progress }) => {
  progress('Snapshots and replays');
  const columns = [
    { key: 'name', heading: 'Work' },
    { key: 'p50', heading: 'p50 ms', digits: 1 },
    ...(release ? [{ key: 'gain', heading: 'The release ÷ this', digits: 2, suffix: '×' }] : []),
    { key: 'note', heading: 'Notes' },
  ];
  return [
    {
      id: 'records',
      title: 'Snapshots and replays',
      columns,
      rows: [...(await measureSnapshots(release)), await measureReplay()],
    },
  ];
};
