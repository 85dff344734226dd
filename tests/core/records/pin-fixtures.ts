// `npm run pin-replay` records the pinned replay again, after RULES_VERSION has gone up, and writes the fixture of any
// format version that has none. With `-- --unreleased` it rewrites all that belong to the present version numbers.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { Recorder, SaveSlot } from 'excalibur-scabbard/core';
import { createProvingRun, LOADOUT, playUntil, SEED } from './proving-ground.js';

const isUnreleased = process.argv.includes('--unreleased');
const fileOf = (name) => new URL(`../../fixtures/records/${name}`, import.meta.url);

function write(name, record) {
  writeFileSync(fileOf(name), `${JSON.stringify(record, null, 1)}\n`);
  console.log(`Wrote ${name}`);
}

function keepFormat(kind, record) {
  const name = `${kind}-v${record.formatVersion}.json`;
  if (isUnreleased || !existsSync(fileOf(name))) write(name, record);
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

const pinned = existsSync(fileOf('pinned.json')) && JSON.parse(readFileSync(fileOf('pinned.json'), 'utf8'));
if (!isUnreleased && pinned.rulesVersion === replay.rulesVersion && pinned.head !== replay.head) {
  console.error('The hashes have changed. Raise RULES_VERSION in core/records/provenance.ts, and run this again.');
  process.exit(1);
}
write('pinned.json', replay);
keepFormat('save', save);
keepFormat('replay', replay);
