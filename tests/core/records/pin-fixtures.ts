// `npm run pin-replay` writes each fixture that is missing: of a rules version, a format version or `descentPack`. With
// `-- --unreleased` it records the newest rules version's replay again, which is right only while no release has it.
import { existsSync, writeFileSync } from 'node:fs';
import { createRun, Recorder, SaveSlot } from 'excalibur-scabbard/core';
import { basePack, descentPack, tallowPack } from 'excalibur-scabbard/packs';
import { createBot, playRun } from '../../../tools/simulator/bots/index.js';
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

async function saveOf(run, recorder) {
  let save;
  const storage = { read: async () => undefined, write: async (_, text) => Boolean((save = JSON.parse(text))) };
  await new SaveSlot({ storage, name: 'save', registry: run.registry }).save({ run, recorder, profile: { wins: 3 } });
  return save;
}

async function pinRulesAndFormats() {
  const run = await createProvingRun();
  const recorder = new Recorder(run);
  run.startRun(SEED, false, LOADOUT);
  playUntil(run, () => run.stage.id === 'crypt' && run.liveEnemies.length >= 3 && run.encounter.projectiles.length > 0);
  const save = await saveOf(run, recorder);
  playUntil(run);
  const replay = recorder.replay();
  run.dispose();

  (isUnreleased ? write : keep)(pinnedName(replay.rulesVersion), replay);
  keep(`save-v${save.formatVersion}.json`, save);
  keep(`replay-v${replay.formatVersion}.json`, replay);
}

/** A bot's run above the first rank, saved in a fight among the props behind a door. */
async function pinDescent() {
  const run = await createRun({ packs: [basePack, tallowPack, descentPack] });
  const recorder = new Recorder(run);
  const bot = createBot({ skill: 'strong', seed: 3, door: 'traps' });
  const isAmongProps = () =>
    run.route && [true, false].every((is) => run.liveEnemies.some((each) => each.isNeutral === is));
  run.startRun(3, false, { rankId: 'nightfall' });
  while (run.phase !== 'result' && !(run.tick > 4000 && isAmongProps()))
    playRun(run, bot, { tickLimit: run.tick + 50 });
  const save = await saveOf(run, recorder);
  playRun(run, bot, { tickLimit: 12_000 });
  const replay = recorder.replay();
  run.dispose();

  keep(`descent-${descentPack.manifest.version}-save.json`, save);
  keep(`descent-${descentPack.manifest.version}-replay.json`, replay);
}

await pinRulesAndFormats();
await pinDescent();
