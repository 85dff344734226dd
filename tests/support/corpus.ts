// The files that release 0.1.0 wrote, and what it gave for each. Their folder's README describes them.
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createRun, Recorder, SaveSlot } from 'excalibur-scabbard/core';
import { FileStorage, readPack } from 'excalibur-scabbard/node';
import { basePack, tallowPack } from 'excalibur-scabbard/packs';
import { expect, onTestFinished } from 'vitest';

export const corpusPath = (name = '') => fileURLToPath(new URL(`../fixtures/released/0.1.0/${name}`, import.meta.url));
export const corpusText = (name) => readFileSync(corpusPath(name), 'utf8');
export const corpusJson = (name) => JSON.parse(corpusText(name));

export const corpus = corpusJson('index.json');
export const usesMod = ({ packs }) => packs.includes('hive');
export const replayFile = ({ name }) => `replays/${name}.json`;
export const saveFile = ({ name }) => `saves/${name}.json`;

/** A run in `boot` with the packs that a replay or save names. It is disposed with the test. */
export async function runFor(entry) {
  const mods = usesMod(entry) ? [readPack(corpusPath('mod-pack'))] : [];
  const run = await createRun({ packs: [basePack, tallowPack, ...mods] });
  onTestFinished(() => run.dispose());
  return run;
}

/** A temporary folder with a copy of one file, so that no test writes among the fixtures. */
export function folderWith(file, copyName) {
  const folder = mkdtempSync(join(tmpdir(), 'scabbard-corpus-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync(corpusPath(file), join(folder, copyName));
  return folder;
}

/** The commands that the release was given after a save, one for each tick or card. */
export const commandsAfter = ({ name }) =>
  corpusJson(`saves/${name}.inputs.json`).flatMap(([count, command]) => Array.from({ length: count }, () => command));

/** Loads and resumes `game.json` in a folder, and gives the notices of both steps. */
export async function resumeFrom(folder, entry) {
  const run = await runFor(entry);
  const recorder = new Recorder(run);
  const slot = new SaveSlot({ storage: new FileStorage(folder), name: 'game.json', registry: run.registry });
  const loaded = await slot.load();
  const resumed = slot.resume(run, recorder);
  expect(resumed.ok).toBe(true);
  return { run, recorder, slot, profile: loaded.profile, notices: [...loaded.notices, ...resumed.notices] };
}

export function giveCommands(run, commands) {
  for (const command of commands) expect(run.dispatch(command)).toMatchObject({ ok: true });
}

/** Where a run stands, in the fields that the index has for a save. */
export const positionOf = (run) => ({ tick: run.tick, phase: run.phase, hash: run.snapshotHash() });
