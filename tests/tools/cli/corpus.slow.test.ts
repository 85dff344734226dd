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
async function serve(save) {
  const args = ['--import', 'tsx', 'tools/cli/main.ts', 'serve', '--port', '0', '--save', save, '--json'];
  const host = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(host, 'exit');
  const stop = () => (host.kill(), exited);
  onTestFinished(stop);
  const { value: firstLine } = await createInterface(host.stdout)[Symbol.asyncIterator]().next();
  const opening = JSON.parse(firstLine);
  return { opening, stop, ...clientOf(opening.port) };
}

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
