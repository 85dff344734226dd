// The released corpus through the command line, which must choose the bundled packs and the rules by itself.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { parseReplay, verifyReplay } from 'excalibur-scabbard/core';
import { expect, onTestFinished, test } from 'vitest';
import { answerTo } from '../../../tools/cli/program.js';
import { corpus, corpusJson, corpusPath, folderWith, replayFile, runFor, usesMod } from '../../support/corpus.js';
import { clientOf } from '../../support/host-client.js';

test.for(corpus.replays)('"replay" verifies $name to its hash', async (entry) => {
  const { ticks, outcome, hash, isUnassisted } = entry;
  const packs = usesMod(entry) ? ['--pack', corpusPath('mod-pack')] : [];
  const { fields } = await answerTo(['replay', corpusPath(replayFile(entry)), ...packs]);
  expect(fields).toMatchObject({ verdict: 'verified', differences: [], ticks, outcome, hash, isUnassisted });
});

test('"merge" gives the released figures for the released shards, and writes their report', async () => {
  const folder = folderWith('shards/shard-1-of-2.json', 'first.json');
  const [out, report] = [join(folder, 'sweep.json'), join(folder, 'report.html')];
  const shards = [corpusPath('shards/shard-2-of-2.json'), join(folder, 'first.json')];
  const { plan, summary } = corpusJson('shards/merged.json');

  const { fields } = await answerTo(['merge', ...shards, '--out', out, '--report', report]);
  expect(JSON.parse(JSON.stringify(fields))).toMatchObject({ plan, summary });
  expect((await answerTo(['merge', out])).fields.summary).toEqual(fields.summary);
  const page = readFileSync(report, 'utf8');
  for (const { seed } of summary.notableRuns) expect(page).toContain(String(seed));
  expect(page).toContain('The Threshold');
});

/** Starts "serve" in a process of its own, on a free port of loopback. */
async function serve(save, ...flags) {
  const args = ['--import', 'tsx', 'tools/cli/main.ts', 'serve', '--port', '0', '--save', save, '--json', ...flags];
  const host = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(host, 'exit');
  const stop = () => (host.kill(), exited);
  onTestFinished(stop);
  const { value: firstLine } = await createInterface(host.stdout)[Symbol.asyncIterator]().next();
  const opening = JSON.parse(firstLine);
  return { opening, stop, ...clientOf(opening.port) };
}

test('"serve" plays the Descent with a new save, and keeps its rank and its door through a restart', async () => {
  const save = join(folderWith('host/save.json', 'other.json'), 'host.json');
  const first = await serve(save, '--rank', 'midnight', '--seed', '1');
  await first.playUntil(({ phase }) => phase === 'sacrifice');
  const { doors } = (await first.state()).run;
  expect((await first.act({ type: 'choose_door', routeId: 'nowhere' })).reason).toBe('refused');
  expect((await first.act({ type: 'choose_door', routeId: doors[1] })).verdict).toBe('APPEND');
  expect((await first.send('/')).text).toContain('Go this way');
  await first.stop();

  const second = await serve(save);
  expect(second.opening).toMatchObject({ resumed: true, notices: [] });
  const { offer } = (await second.state()).run;
  await second.act({ type: 'confirm_sacrifice', cardId: offer[0].id });
  const { run } = await second.state();
  expect(run).toMatchObject({ rankId: 'midnight', routeId: doors[1], enemies: [] });
  expect(run.props).not.toEqual([]);
});

test('the released mod pack plays with the Descent, and the recording says which bundled packs to load', async () => {
  const record = join(folderWith('host/save.json', 'other.json'), 'run.json');
  const mod = ['--pack', corpusPath('mod-pack')];
  const idsOf = ({ packs }) => packs.map(({ id }) => id).sort();
  for (const [flags, ids] of [
    [
      ['--rank', 'nightfall', '--door', 'den'],
      ['base', 'descent', 'hive', 'tallow'],
    ],
    [['--no-descent'], ['base', 'hive', 'tallow']],
  ]) {
    const { fields } = await answerTo(['play', '--tick-limit', '3000', '--record', record, ...mod, ...flags]);
    expect(idsOf(fields)).toEqual(ids);
    const replayed = await answerTo(['replay', record, ...mod]);
    expect(replayed.fields).toMatchObject({ verdict: 'verified', hash: fields.hash, isUnassisted: true });
  }
});

const positionOf = ({ epoch, head, run: { tick, phase, hash } }) => ({ epoch, head, tick, phase, hash });

test('"serve" goes on from the released save, with its journal, its lounge and one whole replay', async () => {
  const { at, lounge, actions, after } = corpusJson('host/expected.json');
  const save = join(folderWith('host/save.json', 'host.json'), 'host.json');
  const half = Math.floor(actions.length / 2);
  const actOn = async (host, list) => {
    expect(host.opening).toMatchObject({ resumed: true, notices: [] });
    expect(host.opening.backup).toBeUndefined();
    for (const action of list) expect((await host.act(action)).verdict).toBe('APPEND');
  };

  const first = await serve(save);
  expect(positionOf(await first.state())).toEqual(at);
  await actOn(first, actions.slice(0, half));
  await first.stop();

  // This time the save is one that today's host wrote.
  const second = await serve(save);
  await actOn(second, actions.slice(half));
  expect(positionOf(await second.state())).toEqual(after);
  expect(JSON.parse(readFileSync(save, 'utf8')).state.profile.data.lounge).toMatchObject(lounge);
  const replay = parseReplay((await second.send('/api/replay')).text);
  expect(verifyReplay(replay, await runFor({ packs: [] }))).toMatchObject({
    verdict: 'verified',
    isUnassisted: true,
    hash: after.hash,
  });
});
