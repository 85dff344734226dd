// `npm run pin-replay` writes the fixture of any rules version or format version that has none. With `-- --unreleased`
// it records the newest rules version's replay again, which is right only while no release has that version.
import { existsSync, writeFileSync } from 'node:fs';
import { Recorder, SaveSlot } from 'excalibur-scabbard/core';
import { createProvingRun, LOADOUT, pinnedName, playUntil, SEED } from './proving-ground.js';

const isUnreleased = process.argv.includes('--unreleased');
const fileOf = (name) => new URL(`../../fixtures/records/${name}`, import.meta.url);

function write(name, record) {
  writeFileSync(fileOf(name), `${JSON.stringify(record, null, 1)}\n`);
  console.log(`Wrote ${name}`);
}

function keep(name, record) {
  if (!existsSync(fileOf(name))) write(name, record);
}

const run = await createProvingRun();
const recorder = new Recorder(run);
run.startRun(SEED, false, LOADOUT);
playUntil(run, () => run.stage.id === 'crypt' && run.liveEnemies.length >= 3 && run.encounter.projectiles.length > 0);

let save;
const storage = { read: async () => undefined, write: async (_, text) => Boolean((save = JSON.parse(text))) };
await new SaveSlot({ storage, name: 'save', registry: run.registry }).save({ run, recorder, profile: { wins: 3 } });

playUntil(run);
const replay = recorder.replay();
run.dispose();

(isUnreleased ? write : keep)(pinnedName(replay.rulesVersion), replay);
keep(`save-v${save.formatVersion}.json`, save);
keep(`replay-v${replay.formatVersion}.json`, replay);
