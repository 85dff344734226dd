// A run, a save and a replay in plain Node: `npm run example:headless -- [seed] [folder]`.
import { mkdtempSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  createRun,
  parseReplay,
  Recorder,
  SaveSlot,
  seedFromText,
  TICK_RATE,
  verifyReplay,
} from 'excalibur-scabbard/core';
import { FileStorage, writeWholeFile } from 'excalibur-scabbard/node';
import { basePack, tallowPack } from 'excalibur-scabbard/packs';
import { play } from './bot.js';

const SAVE_AT = 10 * TICK_RATE;
const GIVE_UP_AT = 20 * 60 * TICK_RATE;

const [seed = '7', folder = mkdtempSync(join(tmpdir(), 'scabbard-headless-'))] = process.argv.slice(2);
const packs = [basePack, tallowPack];

/** What a program does each time it starts. */
async function open() {
  const run = await createRun({ packs });
  const recorder = new Recorder(run);
  const slot = new SaveSlot({ storage: new FileStorage(folder), name: 'run.save.json', registry: run.registry });
  for (const { message } of (await slot.load()).notices) console.warn(message.replace(/\p{Cc}+/gu, ' '));
  return { run, recorder, slot };
}

// 1. Play a while and save. Then play on, to have an ending to compare with.
const first = await open();
first.run.startRun(seedFromText(seed));
play(first.run, SAVE_AT);
await first.slot.save({ run: first.run, recorder: first.recorder });
console.log(`Saved at tick ${first.run.tick} in ${folder}`);
play(first.run, GIVE_UP_AT);
console.log(`Never stopped: ${first.run.state.runStatus} at tick ${first.run.tick}, hash ${first.run.snapshotHash()}`);
first.run.dispose();

// 2. Start afresh, continue from the save, and write the replay of the whole run.
const second = await open();
second.slot.resume(second.run, second.recorder);
play(second.run, GIVE_UP_AT);
console.log(
  `Continued:     ${second.run.state.runStatus} at tick ${second.run.tick}, hash ${second.run.snapshotHash()}`,
);
const replayFile = join(folder, 'run.replay.json');
writeWholeFile(replayFile, JSON.stringify(second.recorder.replay()));
second.run.dispose();

// 3. Check the file, as a server would check a score.
const text = readFileSync(replayFile, 'utf8');
const judge = await createRun({ packs });
const { verdict, message, outcome, ticks, hash } = verifyReplay(parseReplay(text), judge);
judge.dispose();
console.log(`Replayed:      ${outcome ?? 'active'} at tick ${ticks}, hash ${hash}`);
console.log(`The replay has ${text.length} bytes, and is ${verdict}. ${message}`);
process.exitCode = verdict === 'verified' ? 0 : 1;
