import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, it, onTestFinished } from 'vitest';
import { clientOf } from '../../support/host-client.js';
import { scratch } from '../../support/pit.js';

async function serve(at) {
  const options = ['--port', '0', '--save', at('save.json'), '--pack', at('base.json'), '--pack', at('pit.json')];
  const args = ['--import', 'tsx', 'tools/cli/main.ts', 'serve', '--json', ...options];
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  const closed = once(child, 'close');
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await closed;
  });
  return clientOf(JSON.parse((await once(child.stdout, 'data'))[0]).port);
}

it('of two hosts on one save that get an action at once, exactly one appends it, in each of 60 rounds', async () => {
  const at = scratch();
  const hosts = [await serve(at), await serve(at)];
  for (let round = 0; round < 60; round++) {
    const turn = await hosts[0].next();
    const answers = await Promise.all(hosts.map(({ post }, seed) => post('reset', { ...turn, seed })));
    expect(answers.map(({ json }) => String(json.verdict ?? json.code)).sort()).toEqual(['APPEND', 'SAVE_CONFLICT']);
    // Sent again, it finds both hosts at the winner's head.
    const { head } = answers.find(({ json }) => json.ok).json;
    for (const { post } of hosts) expect((await post('reset', turn)).json).toMatchObject({ verdict: 'HOLD', head });
  }
});
