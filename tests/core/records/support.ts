import { createHash } from 'node:crypto';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Recorder, SaveSlot } from 'excalibur-scabbard/core';
import { FileStorage } from 'excalibur-scabbard/node';
import { onTestFinished } from 'vitest';
import { createProvingRun, LOADOUT, playUntil, SEED } from './proving-ground.js';

export const fixture = (name) => readFileSync(new URL(`../../fixtures/records/${name}`, import.meta.url), 'utf8');
export const viaJson = (value) => JSON.parse(JSON.stringify(value));
export const codesOf = ({ notices }) => notices.map(({ code }) => code);

/** A run in `boot` that is disposed with the test. */
export async function newRun(options = {}) {
  const run = await createProvingRun(options);
  onTestFinished(() => run.dispose());
  return run;
}

/** A recorded run that the bot has played until the condition holds. */
export async function playedRun(isDone, options = {}) {
  const run = await newRun(options);
  const recorder = new Recorder(run);
  run.startRun(SEED, false, LOADOUT);
  playUntil(run, () => isDone(run));
  return { run, recorder };
}

export const atTick = (tick) => (run) => run.tick >= tick;
export const atStage = (id) => (run) => run.stage.id === id;

/** A folder that is removed with the test, in which the save is called `game.json`. */
export function newFolder() {
  const path = mkdtempSync(join(tmpdir(), 'scabbard-saves-'));
  onTestFinished(() => rmSync(path, { recursive: true }));
  return {
    path,
    slot: ({ registry }, options = {}) =>
      new SaveSlot({ storage: new FileStorage(path), name: 'game.json', registry, ...options }),
    names: () => readdirSync(path).sort(),
    bytes: (name = 'game.json') => readFileSync(join(path, name)),
    text: (name = 'game.json') => readFileSync(join(path, name), 'utf8'),
    put: (content, name = 'game.json') => writeFileSync(join(path, name), content),
  };
}

const sortKeys = (_, value) =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** The hash as docs/saves.md defines it, worked out without the product's code. */
export const documentedHash = (value) =>
  createHash('sha256').update(JSON.stringify(value, sortKeys)).digest('hex').slice(0, 16);

/** An edited save or replay, with a checksum that fits again. */
export function resealed(record, edit) {
  const { checksum: _, ...fields } = viaJson(record);
  edit?.(fields);
  return { ...fields, checksum: documentedHash(fields) };
}
