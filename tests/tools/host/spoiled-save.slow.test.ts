import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { expect, it, onTestFinished, vi } from 'vitest';
import { startHost } from '../../../tools/host/server.js';
import { resealed } from '../../core/records/support.js';
import { ENCODINGS } from '../../support/encodings.js';
import { clientOf } from '../../support/host-client.js';
import { frozenBase } from '../../support/packs.js';
import { pitPack, scratch } from '../../support/pit.js';

const STEP = { type: 'step', ticks: 10 };

async function serve(at = scratch()) {
  const host = await startHost({ packs: [frozenBase, pitPack()], port: 0, save: at('save.json'), seed: 1 });
  onTestFinished(() => host.close());
  return { host, at, ...clientOf(host.port) };
}

async function tenTicksIn() {
  const log = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  const served = await serve();
  await served.playUntil(({ phase }) => phase === 'wave');
  await served.act(STEP);
  return { ...served, log, saved: readFileSync(served.at('save.json'), 'utf8') };
}

it.each([
  ['cut short', (text) => text.slice(0, 200)],
  ['emptied', () => ''],
  ['robbed of its run', (text) => JSON.stringify(resealed(JSON.parse(text), ({ state }) => (state.run = null)))],
])('a save that is %s is backed up, the run goes on, and the terminal and the page are told', async (_, spoil) => {
  const { host, at, act, send, log, saved } = await tenTicksIn();
  writeFileSync(at('save.json'), spoil(saved));
  const { verdict, state } = await act(STEP);
  expect([verdict, state.run.tick]).toEqual(['APPEND', 20]);
  expect(readFileSync(at('save.json.migration-backup'), 'utf8')).toBe(spoil(saved));
  expect(state.saveWarning).toMatch(/has kept its run.*save\.json\.migration-backup/);
  expect(log.mock.calls).toEqual([[state.saveWarning]]);
  expect((await send('/')).text).toMatch(/id="save-warning"[^<]*has kept its run/);

  await host.close();
  expect((await serve(at)).host).toMatchObject({ notices: [], state: { head: state.head, run: state.run } });
});

it('a save that is removed is written again by the next action, but not by stopping', async () => {
  const { host, at, act } = await tenTicksIn();
  rmSync(at('save.json'));
  expect((await act(STEP)).state).toMatchObject({ run: { tick: 20 }, saveWarning: expect.stringContaining('removed') });
  rmSync(at('save.json'));
  await host.close();
  expect(existsSync(at('save.json'))).toBe(false);
});

it('a save that is cut short after the last action is mended as the host stops', async () => {
  const { host, at, saved } = await tenTicksIn();
  writeFileSync(at('save.json'), saved.slice(0, 200));
  await host.close();
  expect((await serve(at)).host).toMatchObject({ resumed: true, state: { run: { tick: 10 } } });
});

it.each(ENCODINGS)('a request in %s is read', async (_, encode) => {
  const { send, next } = await serve();
  const body = encode(JSON.stringify({ ...(await next()), seed: 5 }));
  const { json } = await send('/api/reset', { method: 'POST', body });
  expect(json.state).toMatchObject({ run: { seed: 5 }, saveWarning: null });
});
