// @vitest-environment happy-dom
import { createRun, Recorder } from 'excalibur-scabbard/core';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { ENCODINGS } from '../../support/encodings.js';
import { card } from '../../support/packs.js';
import { CRYPT, openTallow } from '../support.js';

beforeEach(() => localStorage.clear());

test.each(ENCODINGS)('a mod and a replay in %s are read', async (_, encode) => {
  const fileOf = (value) => new File([new Uint8Array(encode(JSON.stringify(value)))], 'chosen.json');
  const mod = { manifest: { id: 'mod', version: '1.0.0' }, sacrifices: [card('epee', { displayName: 'Épée' })] };
  await (await openTallow()).shelf.add([fileOf(mod)]);
  const { run, model, actions } = await openTallow();
  expect(run.registry.sacrifices.get('epee').displayName).toBe('Épée');

  const played = await createRun({ packs: [...CRYPT, mod] });
  onTestFinished(() => played.dispose());
  const recorder = new Recorder(played);
  played.startRun(99);
  played.step();
  actions.replay.import(fileOf(recorder.replay()));
  await vi.waitFor(() => expect([model.screen.value, run.state.runSeed]).toEqual(['replay', 99]), 30_000);
});
